package org.whowins.core.smt.term;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/**
 * Values for variables, at which terms are evaluated. A term is compiled when it is first asked for, so one point that is
 * moved about is far quicker than many. A variable without a value is 0, and so is an entry outside its list.
 *
 * <p>Evaluation throws {@link ArithmeticException} beyond the range of a {@code long}.
 */
public final class Point {
    private static final int LONGEST_FOLD = 1 << 20;

    private static final class Cell implements LongSupplier {
        private long value;

        @Override
        public long getAsLong() {
            return value;
        }
    }

    private final Map<Variable, Cell> cells = new HashMap<>();
    private final Map<ListVariable, long[]> lists = new HashMap<>();
    private final Compiler compiler = new Compiler();

    /** Counts the changes, so that a remembered value knows whether it is current. */
    private long changes = 1;

    public Point set(Variable variable, long value) {
        set(cell(variable), value);
        return this;
    }

    public Point set(ListVariable list, long[] entries) {
        lists.put(list, entries);
        return set(list.length(), entries.length);
    }

    private void set(Cell cell, long value) {
        cell.value = value;
        changes++;
    }

    private Cell cell(Variable variable) {
        return cells.computeIfAbsent(variable, absent -> new Cell());
    }

    public long value(Num number) {
        return compiler.of(number).getAsLong();
    }

    public boolean holds(Truth truth) {
        return compiler.of(truth).getAsBoolean();
    }

    public long[] values(RowTerm row) {
        if (row instanceof RowTerm.Fixed fixed) {
            long[] values = new long[fixed.numbers().size()];
            for (int at = 0; at < values.length; at++) {
                values[at] = value(fixed.numbers().get(at));
            }
            return values;
        }
        RowTerm.Open whole = row instanceof RowTerm.Filtered filtered ? filtered.whole() : (RowTerm.Open) row;
        Truth kept = row instanceof RowTerm.Filtered filtered ? filtered.kept() : Truth.TRUE;
        return LongStream.range(0, counted(value(whole.length())))
                .filter(index -> set(whole.index(), index).holds(kept))
                .map(index -> value(whole.entry()))
                .toArray();
    }

    private static long counted(long rounds) {
        if (rounds > LONGEST_FOLD) {
            throw new ArithmeticException("a row of " + rounds + " numbers is too long to go through");
        }
        return rounds;
    }

    /** Computes a value once for each state of the point. */
    private final class Remembered implements LongSupplier {
        private final LongSupplier code;
        private long value;
        private long computedAt;

        Remembered(LongSupplier code) {
            this.code = code;
        }

        @Override
        public long getAsLong() {
            if (computedAt != changes) {
                value = code.getAsLong();
                computedAt = changes;
            }
            return value;
        }
    }

    private final class Compiler extends Visitor<LongSupplier, BooleanSupplier> {
        /** A smaller term is quicker to compute again than to remember. */
        private static final int WORTH_REMEMBERING = 12;

        @Override
        protected LongSupplier visit(Num number) {
            LongSupplier code = super.visit(number);
            return number.size() < WORTH_REMEMBERING && number.nesting() == 0 ? code : new Remembered(code);
        }

        @Override
        protected BooleanSupplier visit(Truth truth) {
            BooleanSupplier code = super.visit(truth);
            if (truth.size() < WORTH_REMEMBERING) {
                return code;
            }
            Remembered bit = new Remembered(() -> code.getAsBoolean() ? 1 : 0);
            return () -> bit.getAsLong() == 1;
        }

        @Override
        protected LongSupplier constant(long value) {
            return () -> value;
        }

        @Override
        protected LongSupplier variable(Variable variable) {
            return cell(variable);
        }

        @Override
        protected LongSupplier arithmetic(Num.Arithmetic step) {
            LongSupplier left = of(step.left());
            LongSupplier right = of(step.right());
            Op op = step.op();
            return () -> op.apply(left.getAsLong(), right.getAsLong());
        }

        @Override
        protected LongSupplier choice(Num.Choice choice) {
            BooleanSupplier test = of(choice.test());
            LongSupplier then = of(choice.then());
            LongSupplier otherwise = of(choice.otherwise());
            return () -> (test.getAsBoolean() ? then : otherwise).getAsLong();
        }

        @Override
        protected LongSupplier entry(Num.Entry entry) {
            LongSupplier index = of(entry.index());
            return () -> {
                long[] list = lists.get(entry.list());
                long at = index.getAsLong();
                return list != null && 0 <= at && at < list.length ? list[(int) at] : 0;
            };
        }

        @Override
        protected LongSupplier fold(Num.Fold fold) {
            Cell index = cell(fold.index());
            LongSupplier start = of(fold.start());
            LongSupplier from = of(fold.from());
            LongSupplier to = of(fold.to());
            LongSupplier body = of(fold.body());
            return () -> {
                long total = start.getAsLong();
                long at = from.getAsLong();
                long outer = index.value;
                for (long left = counted(to.getAsLong() - at); left > 0; left--) {
                    set(index, at++);
                    total = fold.op().apply(total, body.getAsLong());
                }
                set(index, outer);
                return total;
            };
        }

        @Override
        protected LongSupplier first(Num.First first) {
            Cell index = cell(first.index());
            LongSupplier from = of(first.from());
            LongSupplier to = of(first.to());
            BooleanSupplier test = of(first.test());
            return () -> {
                long begin = from.getAsLong();
                long end = to.getAsLong();
                long outer = index.value;
                long at = begin;
                for (set(index, at); at < end && !test.getAsBoolean(); set(index, ++at)) {
                    counted(at - begin);
                }
                set(index, outer);
                return at;
            };
        }

        @Override
        protected BooleanSupplier literal(boolean value) {
            return () -> value;
        }

        @Override
        protected BooleanSupplier not(Truth operand) {
            BooleanSupplier code = of(operand);
            return () -> !code.getAsBoolean();
        }

        @Override
        protected BooleanSupplier junction(Truth.Junction junction) {
            BooleanSupplier left = of(junction.left());
            BooleanSupplier right = of(junction.right());
            return junction.both()
                    ? () -> left.getAsBoolean() && right.getAsBoolean()
                    : () -> left.getAsBoolean() || right.getAsBoolean();
        }

        @Override
        protected BooleanSupplier comparison(Truth.Comparison comparison) {
            LongSupplier left = of(comparison.left());
            LongSupplier right = of(comparison.right());
            return comparison.relation() == Truth.Relation.LESS
                    ? () -> left.getAsLong() < right.getAsLong()
                    : () -> left.getAsLong() == right.getAsLong();
        }

        @Override
        protected BooleanSupplier forAll(Truth.ForAll all) {
            Solutions exceptions =
                    new Solutions(Point.this, all.variables(), all.body().not());
            return () -> !exceptions.exist();
        }
    }
}
