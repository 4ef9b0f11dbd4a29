package org.whowins.tools.prove;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.whowins.core.model.Counts;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** A position whose numbers are unknown. */
public sealed interface AnyPosition {
    RowTerm row();

    /** Its variables. A list's length stands for its entries too. */
    List<Variable> variables();

    /** Moves a point to a position of this kind. */
    Point at(Point point, long[] numbers);

    /** Makes of a term about this position the same term about another. */
    Substitution as(RowTerm other);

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

    /** One of a known length. */
    record OfLength(List<Variable> variables) implements AnyPosition {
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
        public String label() {
            return String.valueOf(variables.size());
        }

        @Override
        public String describe() {
            return Counts.of(variables.size(), "number");
        }
    }
}
