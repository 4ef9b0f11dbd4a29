package org.whowins.tools.user.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Unreadable;

/** What the heap holds for one object. Contents are never changed, only replaced. */
sealed interface Contents {
    /** This where the test holds, and the other, of the same object, elsewhere; empty if they cannot be merged. */
    Optional<Contents> merged(Truth test, Contents other);

    Contents rewritten(Rewriter rewriter);

    /** Those of its parts that may refer to other objects. */
    List<Value> values();

    /**
     * The fields of an object, or the elements of an array of references.
     *
     * @param viewed whether a list shows this array, so that a change to it would not be followed
     */
    record Cells(List<Value> values, boolean viewed) implements Contents {
        Cells(List<Value> values) {
            this(values, false);
        }

        Cells with(int at, Value value) {
            Unreadable.unless(!viewed, "it changes an array behind Arrays.asList");
            List<Value> changed = new ArrayList<>(values);
            changed.set(at, value);
            return new Cells(changed);
        }

        @Override
        public Optional<Contents> merged(Truth test, Contents other) {
            Cells theirs = (Cells) other;
            return Value.merged(test, values, theirs.values).map(both -> new Cells(both, viewed || theirs.viewed));
        }

        @Override
        public Cells rewritten(Rewriter rewriter) {
            return new Cells(
                    values.stream().map(value -> value.rewritten(rewriter::of)).toList(), viewed);
        }
    }

    /** An array of primitives. */
    record Series(RowTerm row) implements Contents {
        @Override
        public Optional<Contents> merged(Truth test, Contents other) {
            RowTerm theirs = ((Series) other).row;
            return Optional.of(new Series(row.mapped((at, mine) -> test.choose(mine, theirs.at(at)))));
        }

        @Override
        public Series rewritten(Rewriter rewriter) {
            return new Series(row.rewritten(rewriter));
        }

        @Override
        public List<Value> values() {
            return List.of();
        }
    }

    /**
     * An element of a collection, for each value of the counters that meets the guard.
     *
     * @param time orders the items, and tells one item on two paths
     */
    record Item(long time, String place, List<Variable> counters, Truth guard, Value value) {
        Item when(Truth other) {
            return new Item(time, place, counters, other, value);
        }

        Item rewritten(Rewriter rewriter) {
            return new Item(time, place, counters, rewriter.of(guard), value.rewritten(rewriter::of));
        }
    }

    /** A list or a set, to which items are only ever added. */
    record Items(List<Item> items) implements Contents {
        @Override
        public Optional<Contents> merged(Truth test, Contents other) {
            Map<Long, Item> theirs = new HashMap<>();
            ((Items) other).items.forEach(item -> theirs.put(item.time, item));
            Map<Long, Item> both = new TreeMap<>();
            for (Item mine : items) {
                Item same = theirs.remove(mine.time);
                if (same != null && !same.value.equals(mine.value)) {
                    return Optional.empty();
                }
                both.put(mine.time, mine.when(test.choose(mine.guard, same == null ? Truth.FALSE : same.guard)));
            }
            theirs.forEach((time, item) -> both.put(time, item.when(test.not().and(item.guard))));
            return Optional.of(new Items(List.copyOf(both.values())));
        }

        @Override
        public Items rewritten(Rewriter rewriter) {
            return new Items(
                    items.stream().map(item -> item.rewritten(rewriter)).toList());
        }

        @Override
        public List<Value> values() {
            return items.stream().map(Item::value).toList();
        }
    }
}
