package org.whowins.core.model.row;

/** Steps through all rows of one length within a space's bounds, in {@link RowOrder}. It ignores the space's condition. */
final class RowWalk {
    private static final long NONE = Long.MAX_VALUE;

    private final RowSpace space;
    private final int firstOther;
    private final long low;
    private final long high;
    private final boolean ascending;

    private final long lightest;

    RowWalk(RowSpace space) {
        this.space = space;
        firstOther = space.firstOther();
        low = space.low();
        high = space.high();
        ascending = space.ascending();
        lightest = Math.abs((long) space.origin());
    }

    int[] first(int length) {
        return space.clamped(length, place -> 0);
    }

    /** The first row of this weight; null if there is none. */
    int[] first(int length, long weight) {
        int[] row = new int[length];
        return fill(row, 0, space.low(0), weight) ? row : null;
    }

    /** Null after the last. */
    int[] next(int[] before) {
        int[] row = before.clone();
        long weight = 0;
        for (int place = row.length - 1; place >= 0; place--) {
            weight += Math.abs((long) before[place]);
            if (fill(row, place, before[place] + 1L, weight)) {
                return row;
            }
        }
        return fill(row, 0, space.low(0), weight + 1) ? row : null;
    }

    /** From a place on, writes the first numbers that have this weight and begin with {@code atLeast} or more, if there are any. */
    private boolean fill(int[] row, int from, long atLeast, long weight) {
        long rest = weight;
        long floor = atLeast;
        for (int place = from; place < row.length; place++) {
            int after = row.length - place - 1;
            long least = place < firstOther
                    ? leastParameter(place, row.length, floor, rest)
                    : Math.min(leastNegative(floor, rest, after), leastNatural(floor, rest, after));
            if (least == NONE) {
                return false;
            }
            row[place] = (int) least;
            rest -= Math.abs(least);
            floor = place < firstOther ? space.low(place + 1) : ascending ? least : low;
        }
        return rest == 0;
    }

    /** The numbers after a parameter can have every weight from their least to their greatest. */
    private long leastParameter(int place, int length, long floor, long weight) {
        long leastSize = weight;
        long greatestSize = weight;
        for (int later = place + 1; later < length; later++) {
            leastSize -= Math.max(space.high(later), -(long) space.low(later));
            greatestSize -= Math.abs((long) space.origin(later));
        }
        long least = Math.max(floor, -greatestSize);
        least = Math.abs(least) < leastSize ? leastSize : least;
        return least <= Math.min(space.high(place), greatestSize) ? least : NONE;
    }

    /** The least number below 0 that leaves the numbers after it a weight that they can have. */
    private long leastNegative(long floor, long weight, int after) {
        long least = Math.max(floor, after * lightest - weight);
        long heaviestAfter = Math.max(high, ascending ? -least : -low);
        return least <= Math.min(-1, high) && weight + least <= after * heaviestAfter ? least : NONE;
    }

    /** The same from 0 on. */
    private long leastNatural(long floor, long weight, int after) {
        long heaviestAfter = ascending ? high : Math.max(high, -low);
        long least = Math.max(Math.max(0, floor), weight - after * heaviestAfter);
        long most = ascending ? Math.floorDiv(weight, after + 1) : weight - after * lightest;
        return least <= Math.min(high, most) ? least : NONE;
    }
}
