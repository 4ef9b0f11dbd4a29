package org.whowins.core.model.row;

import java.util.Arrays;

/** Steps through all rows of one length within a space's bounds, in {@link RowOrder}. It ignores the space's condition. */
final class RowWalk {
    private static final long NONE = Long.MAX_VALUE;

    private final long low;
    private final long high;
    private final boolean ascending;
    private final int origin;
    private final long lightest;

    RowWalk(RowSpace space) {
        low = space.low();
        high = space.high();
        ascending = space.ascending();
        origin = space.origin();
        lightest = Math.abs((long) origin);
    }

    int[] first(int length) {
        int[] row = new int[length];
        Arrays.fill(row, origin);
        return row;
    }

    /** The first row of this weight; null if there is none. */
    int[] first(int length, long weight) {
        int[] row = new int[length];
        return fill(row, 0, low, weight) ? row : null;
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
        return fill(row, 0, low, weight + 1) ? row : null;
    }

    /** From a place on, writes the first numbers that have this weight and begin with {@code atLeast} or more, if there are any. */
    private boolean fill(int[] row, int from, long atLeast, long weight) {
        long rest = weight;
        long floor = atLeast;
        for (int place = from; place < row.length; place++) {
            int after = row.length - place - 1;
            long least = Math.min(leastNegative(floor, rest, after), leastNatural(floor, rest, after));
            if (least == NONE) {
                return false;
            }
            row[place] = (int) least;
            rest -= Math.abs(least);
            floor = ascending ? least : low;
        }
        return rest == 0;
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
