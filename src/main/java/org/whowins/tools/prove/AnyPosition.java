package org.whowins.tools.prove;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.lists.OrderFree;

/** A position whose numbers are unknown. */
public sealed interface AnyPosition {
    RowTerm row();

    /** Its variables. A list's length stands for its entries too. */
    List<Variable> variables();

    /** Moves a point to a position of this kind. */
    Point at(Point point, long[] numbers);

    /** Makes of a term about this position the same term about another. */
    Rewriter as(RowTerm other);

    /** That its numbers are ascending, as far as a proof may rely on that. */
    Truth isAscending();

    /** What tells the conditions on it from those on others. */
    String label();

    String describe();

    default Point at(Point point, int[] numbers) {
        long[] wide = new long[numbers.length];
        Arrays.setAll(wide, place -> numbers[place]);
        return at(point, wide);
    }

    /** The variables of a term that are not this position's. */
    default List<Variable> others(Term term) {
        return term.variables().stream()
                .filter(variable -> !variables().contains(variable))
                .toList();
    }

    /** That a test holds of each of its numbers. */
    default Truth each(Function<Num, Truth> test) {
        return row().all(test);
    }

    /** That it is in the form in which the game gets it. */
    default Truth isArranged(Shape shape) {
        return shape instanceof Shape.Multiset ? isAscending() : Truth.TRUE;
    }

    /** One of any length. */
    record OfAnyLength(ListVariable list) implements AnyPosition {
        @Override
        public RowTerm.Open row() {
            return list.whole();
        }

        @Override
        public List<Variable> variables() {
            return List.of(list.length());
        }

        @Override
        public Point at(Point point, long[] numbers) {
            return point.set(list, numbers);
        }

        @Override
        public Rewriter as(RowTerm other) {
            return other instanceof RowTerm.Filtered filtered
                    ? new OrderFree(list, filtered)
                    : new Substitution().put(list, other);
        }

        @Override
        public Truth isAscending() {
            return Truth.TRUE;
        }

        @Override
        public String label() {
            return "all";
        }

        @Override
        public String describe() {
            return "any length";
        }
    }

    /**
     * One of a known length.
     *
     * @param parameters how many of the variables stand before those that are counted and sorted
     */
    record OfLength(List<Variable> variables, int parameters) implements AnyPosition {
        public OfLength(List<Variable> variables) {
            this(variables, 0);
        }

        @Override
        public RowTerm.Fixed row() {
            return new RowTerm.Fixed(List.copyOf(variables));
        }

        @Override
        public Point at(Point point, long[] numbers) {
            for (int place = 0; place < numbers.length; place++) {
                point.set(variables.get(place), numbers[place]);
            }
            return point;
        }

        @Override
        public Substitution as(RowTerm other) {
            return new Substitution().putAll(variables, ((RowTerm.Fixed) other).numbers());
        }

        @Override
        public Truth isAscending() {
            return Truth.all(IntStream.range(parameters + 1, variables.size())
                    .mapToObj(at -> variables.get(at - 1).atMost(variables.get(at))));
        }

        @Override
        public String label() {
            return String.valueOf(variables.size());
        }

        @Override
        public String describe() {
            return Counts.of(variables.size() - parameters, "number");
        }
    }
}
