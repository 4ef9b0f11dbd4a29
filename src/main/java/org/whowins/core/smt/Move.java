package org.whowins.core.smt;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.model.Undecided;

/**
 * A move for every choice of whole numbers that meets the guard.
 *
 * @param place where it is written, for messages
 * @param first for each parameter, a value at which a move is likely if there is any; it may depend on those before it
 */
public record Move(String place, List<Term> first, Term guard, List<Term> next) {
    private static final int SMALL_BOX = 48;
    private static final long MOST_BOXES = 20_000_000;

    /** Without parameters: the move with these values for them. */
    public Move choosing(List<Term> values) {
        return new Move(
                place,
                List.of(),
                guard.with(Term.FIRST_PARAMETER, values),
                next.stream()
                        .map(term -> term.with(Term.FIRST_PARAMETER, values))
                        .toList());
    }

    /** Whether the first values make a move. */
    public Term firstIsLegal() {
        Term legal = guard;
        for (int index = first.size() - 1; index >= 0; index--) {
            legal = legal.with(Term.FIRST_PARAMETER + index, List.of(first.get(index)));
        }
        return legal;
    }

    public int[] after(long[] variables) {
        int[] row = new int[next.size()];
        for (int index = 0; index < row.length; index++) {
            row[index] = Math.toIntExact(next.get(index).at(variables));
        }
        return row;
    }

    /** Offers the variables of each choice with no parameter beyond the radius, until the visitor returns false. */
    public void choices(int[] row, long radius, Predicate<long[]> visitor) {
        Box box = new Box(row, radius, visitor);
        box.tighten();
        box.visit();
    }

    /** Whether a choice has a parameter from the radius to twice that, as one without a bound does. */
    public boolean reaches(int[] row, long radius) {
        for (int side = 0; side < 2 * first.size(); side++) {
            Box shell = new Box(row, 2 * radius, found -> false);
            (side % 2 == 0 ? shell.lows : shell.highs)[Term.FIRST_PARAMETER + side / 2] =
                    side % 2 == 0 ? radius : -radius;
            if (!shell.visit()) {
                return true;
            }
        }
        return false;
    }

    /** Ranges of the parameters, which are halved until the guard cannot hold in them or they are small. */
    private final class Box {
        private final long[] lows;
        private final long[] highs;
        private final long[] point;
        private final Predicate<long[]> visitor;
        private final int end = Term.FIRST_PARAMETER + first.size();
        private long boxes;

        Box(int[] row, long radius, Predicate<long[]> visitor) {
            this.visitor = visitor;
            point = Term.variablesOf(row);
            lows = point.clone();
            highs = point.clone();
            Arrays.fill(lows, Term.FIRST_PARAMETER, end, -radius);
            Arrays.fill(highs, Term.FIRST_PARAMETER, end, radius);
        }

        /** Cuts off from each side of each range what the guard rules out, in ever smaller slices. */
        void tighten() {
            for (int index = Term.FIRST_PARAMETER; index < end; index++) {
                for (long slice = Long.highestOneBit(highs[index] - lows[index]); slice > 0; slice /= 2) {
                    long low = lows[index];
                    long high = highs[index];
                    low += slice <= high - low && excludes(index, low, low + slice - 1) ? slice : 0;
                    high -= slice <= high - low && excludes(index, high - slice + 1, high) ? slice : 0;
                    lows[index] = low;
                    highs[index] = high;
                }
            }
        }

        private boolean excludes(int index, long low, long high) {
            lows[index] = low;
            highs[index] = high;
            return Interval.of(guard, lows, highs).high() == 0;
        }

        boolean visit() {
            if (++boxes > MOST_BOXES) {
                throw new Undecided(Undecided.Reason.TOO_LARGE, place + " has too many choices to list");
            }
            Interval holds = Interval.of(guard, lows, highs);
            if (holds.high() == 0) {
                return true;
            }
            int widest = Term.FIRST_PARAMETER;
            double volume = 1;
            for (int index = Term.FIRST_PARAMETER; index < end; index++) {
                volume *= highs[index] - lows[index] + 1;
                widest = highs[index] - lows[index] > highs[widest] - lows[widest] ? index : widest;
            }
            if (volume <= SMALL_BOX || holds.low() == 1) {
                return each(Term.FIRST_PARAMETER, holds.low() == 1);
            }
            long low = lows[widest];
            long high = highs[widest];
            highs[widest] = low + high >> 1;
            boolean goesOn = visit();
            lows[widest] = highs[widest] + 1;
            highs[widest] = high;
            goesOn = goesOn && visit();
            lows[widest] = low;
            return goesOn;
        }

        private boolean each(int index, boolean legal) {
            if (index == end) {
                return !legal && !guard.holds(point) || visitor.test(point);
            }
            for (point[index] = lows[index]; point[index] <= highs[index]; point[index]++) {
                if (!each(index + 1, legal)) {
                    return false;
                }
            }
            return true;
        }
    }
}
