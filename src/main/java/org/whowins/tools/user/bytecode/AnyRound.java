package org.whowins.tools.user.bytecode;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Unreadable;

/**
 * One round of a loop, run with an unknown in the place of everything that a round changes. It so stands for every round.
 *
 * @param numbers the unknown that each changing number has at the start of the round
 * @param arrays the same for each changing array of unknown length
 * @param back the state at the start of the next round, whose route says when there is one
 * @param exits the states that leave the loop in this round
 */
record AnyRound(
        Map<Place, Variable> numbers,
        Map<Value.Made, ListVariable> arrays,
        State back,
        List<State> exits,
        List<Event> events) {

    /** Each run may show more that changes, so it is repeated until one shows nothing new. */
    static AnyRound of(Loop loop) {
        Map<Place, Variable> numbers = new LinkedHashMap<>();
        Map<Value.Made, ListVariable> arrays = new LinkedHashMap<>();
        assignedLocals(loop).forEach(place -> numbers.put(place, new Variable(place.name(), place.range())));
        Machine machine = loop.machine();
        while (true) {
            State start = withUnknowns(loop.entry(), numbers, arrays);
            int mark = machine.log.mark();
            long began = machine.lists.now();
            Loop.Round round = loop.round(List.of(start.copy()));
            Unreadable.unless(round.back().size() == 1, "its paths hold different objects");
            AnyRound run = new AnyRound(
                    numbers,
                    arrays,
                    round.back().get(0),
                    machine.merged(loop.code(), round.exits()),
                    machine.log.takeSince(mark));
            int known = numbers.size() + arrays.size();
            run.requireSameReferences(loop, start);
            start.heap.forEach(
                    (object, before) -> run.addChanges(object, before, machine.lists.wasReadSince(object, began)));
            if (numbers.size() + arrays.size() == known) {
                return run;
            }
        }
    }

    private static List<Place> assignedLocals(Loop loop) {
        Code code = loop.code();
        int head = loop.entry().pc;
        return IntStream.range(0, code.locals())
                .filter(slot -> loop.entry().locals.get(slot) instanceof Value.Scalar && code.assigns(head, slot))
                .<Place>mapToObj(slot -> new Place.Local(
                        slot,
                        code.storesLong(head, slot) ? Interval.ALL : Interval.INT,
                        code.name(head, slot).orElse("k")))
                .toList();
    }

    private static State withUnknowns(State entry, Map<Place, Variable> numbers, Map<Value.Made, ListVariable> arrays) {
        State start = entry.copy();
        start.route = Route.ALL;
        numbers.forEach((place, unknown) -> place.set(start, unknown));
        arrays.forEach((array, unknown) -> start.heap.put(
                array, new Contents.Series(RowTerm.Open.of(row(entry, array).length(), unknown::at))));
        return start;
    }

    static RowTerm row(State state, Value.Made array) {
        return ((Contents.Series) state.heap.get(array)).row();
    }

    private void requireSameReferences(Loop loop, State start) {
        Unreadable.unless(back.stack.equals(start.stack), "it is inside an expression");
        for (int slot = 0; slot < start.locals.size(); slot++) {
            Value before = start.locals.get(slot);
            Unreadable.unless(
                    before instanceof Value.Scalar
                            || !loop.code().isLive(start.pc, slot)
                            || before.equals(back.locals.get(slot)),
                    "it passes an object from round to round");
        }
    }

    private void addChanges(Value.Made object, Contents before, boolean wasRead) {
        Contents after = back.heap.get(object);
        if (after.equals(before)) {
            return;
        }
        if (before instanceof Contents.Cells cells) {
            Contents.Cells changed = (Contents.Cells) after;
            Unreadable.unless(!object.type().isArray(), "it stores objects in an array");
            for (int at = 0; at < cells.values().size(); at++) {
                if (!cells.values().get(at).equals(changed.values().get(at))) {
                    Unreadable.unless(
                            cells.values().get(at) instanceof Value.Scalar, "it passes an object from round to round");
                    add(new Place.InField(object, at));
                }
            }
        } else if (before instanceof Contents.Series series && series.row() instanceof RowTerm.Fixed fixed) {
            IntStream.range(0, fixed.numbers().size())
                    .filter(at -> fixed.numbers().get(at) != row(back, object).at(Num.of(at)))
                    .forEach(at -> add(new Place.InArray(object, at)));
        } else if (before instanceof Contents.Series) {
            Interval entries = object.type() == long[].class ? Interval.ALL : Interval.INT;
            arrays.computeIfAbsent(object, array -> new ListVariable("v", new Variable("n", Interval.INT), entries));
        } else {
            Unreadable.unless(!wasRead, "it looks into a list that it adds to");
        }
    }

    private void add(Place place) {
        numbers.computeIfAbsent(place, absent -> new Variable(place.name(), place.range()));
    }

    /** The variables that stand for all the unknowns. */
    List<Variable> unknowns() {
        return Stream.concat(numbers.values().stream(), arrays.values().stream().map(ListVariable::length))
                .toList();
    }
}
