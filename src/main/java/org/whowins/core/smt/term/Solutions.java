package org.whowins.core.smt.term;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * All the values of some variables at which a condition holds, while the others keep their values at a point. No radius is
 * guessed: a range is left out only where the condition cannot hold in it.
 */
public final class Solutions {
    /** A range this narrow is quicker to go through than to halve. */
    private static final int NARROW = 48;

    /** A variable that cannot be shown to stay nearer to 0 counts as unbounded. */
    private static final long FAR = 1L << 61;

    private static final long MOST_BOXES = 20_000_000;

    /** The values cannot all be listed. */
    public static final class TooMany extends ArithmeticException {
        private static final long serialVersionUID = 1L;

        private final boolean unbounded;

        private TooMany(boolean unbounded) {
            super(unbounded ? "a variable has no bound" : "there are too many values to try");
            this.unbounded = unbounded;
        }

        public boolean isUnbounded() {
            return unbounded;
        }
    }

    private final Point point;
    private final List<Variable> variables;
    private final Truth condition;
    private final long mostBoxes;
    private final Ranges ranges;
    private final List<Bounds> bounds;

    public Solutions(Point point, List<Variable> variables, Truth condition) {
        this(point, variables, condition, MOST_BOXES);
    }

    /** @param mostBoxes how many ranges one search may look at, before it gives up with {@link TooMany} */
    public Solutions(Point point, List<Variable> variables, Truth condition, long mostBoxes) {
        this.mostBoxes = mostBoxes;
        this.point = point;
        this.variables = variables;
        this.condition = condition;
        ranges = new Ranges(point, variables);
        bounds = variables.stream()
                .map(variable -> Bounds.of(variable, condition))
                .toList();
    }

    /** An interval for each variable that holds all its values; none if there is surely no solution. */
    public List<Interval> hull() {
        Interval[] box = new Search(() -> true).tightened(declared());
        return box == null ? List.of() : List.of(box);
    }

    private Interval[] declared() {
        return variables.stream().map(Variable::range).toArray(Interval[]::new);
    }

    public boolean exist() {
        return !each(() -> false);
    }

    /**
     * Moves the point to each solution and calls the visitor, until that returns false.
     *
     * @return whether the visitor wanted all
     * @throws TooMany if they cannot all be listed
     */
    public boolean each(BooleanSupplier visitor) {
        return new Search(visitor).visit(declared());
    }

    private final class Search {
        private final BooleanSupplier visitor;
        private long boxes;

        Search(BooleanSupplier visitor) {
            this.visitor = visitor;
        }

        boolean visit(Interval[] wide) {
            if (++boxes > mostBoxes) {
                throw new TooMany(false);
            }
            Interval[] box = tightened(wide);
            if (box == null) {
                return true;
            }
            ranges.moveTo(box);
            Interval holds = ranges.of(condition).get();
            if (holds.high() == 0) {
                return true;
            }
            int[] open = IntStream.range(0, box.length)
                    .filter(place -> !box[place].isPoint())
                    .toArray();
            int narrowest = -1;
            for (int place : open) {
                narrowest = narrowest < 0 || box[place].width() < box[narrowest].width() ? place : narrowest;
            }
            boolean plain = narrowest < 0
                    || open.length == 1
                            && (box[narrowest].width() <= NARROW || holds.low() == 1 && box[narrowest].isBounded());
            return plain ? goThrough(box, 0) : halves(box, narrowest);
        }

        /** Null if it is empty. One variable's bound may depend on another's, so each gets as many turns as there are. */
        private Interval[] tightened(Interval[] wide) {
            Interval[] box = wide.clone();
            for (int turn = 0; turn < box.length * box.length; turn++) {
                int place = turn % box.length;
                ranges.moveTo(box.clone());
                box[place] = box[place].meet(new Interval(
                        bounds.get(place)
                                .low()
                                .map(low -> ranges.of(low).get().low())
                                .orElse(Long.MIN_VALUE),
                        bounds.get(place)
                                .high()
                                .map(high -> ranges.of(high).get().high())
                                .orElse(Long.MAX_VALUE)));
                if (box[place].isEmpty()) {
                    return null;
                }
            }
            return box;
        }

        /** The far half of an endless range comes first, so that it is refused before the near one is listed. */
        private boolean halves(Interval[] box, int place) {
            long low = box[place].low();
            long high = box[place].high();
            if (!box[place].isBounded() && (low > FAR || high < -FAR)) {
                throw new TooMany(true);
            }
            boolean upwards = high == Long.MAX_VALUE && low != Long.MIN_VALUE;
            long cut = box[place].isBounded()
                    ? (low >> 1) + (high >> 1) + (low & high & 1)
                    : upwards ? FAR : high == Long.MAX_VALUE ? 0 : -FAR - 1;
            Interval[] lower = box.clone();
            Interval[] upper = box.clone();
            lower[place] = new Interval(low, cut);
            upper[place] = new Interval(cut + 1, high);
            return upwards ? visit(upper) && visit(lower) : visit(lower) && visit(upper);
        }

        private boolean goThrough(Interval[] box, int place) {
            if (place == box.length) {
                return !point.holds(condition) || visitor.getAsBoolean();
            }
            for (long value = box[place].low(); value <= box[place].high(); value++) {
                point.set(variables.get(place), value);
                if (!goThrough(box, place + 1)) {
                    return false;
                }
            }
            return true;
        }
    }
}
