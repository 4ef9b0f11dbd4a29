package org.whowins.core.shrink;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Rows of the same length with lower numbers, none below 0. */
public final class Lowerings {
    private Lowerings() {}

    /** Equal numbers stay equal. Lowering one of two tied minima alone would move the minimum and change the winner. */
    public static Candidates<int[]> together(int[] row) {
        Candidates<int[]> lower = new Candidates<>();
        if (row.length == 0) {
            return lower;
        }
        int[] levels = Arrays.stream(row).distinct().sorted().toArray();
        int min = levels[0];
        lower.add(() -> new int[row.length])
                .add(() -> map(row, value -> value == min ? 0 : 1))
                .add(() -> map(row, value -> Arrays.binarySearch(levels, value)))
                .add(() -> map(row, value -> Arrays.binarySearch(levels, value) + Math.min(1, min)))
                .add(() -> map(row, value -> min))
                .add(() -> map(row, value -> value == min ? min : min + 1))
                .add(() -> map(row, value -> Arrays.binarySearch(levels, value) + min))
                .add(() -> map(row, value -> value % 2));
        int[] cuts = cuts(min);
        return lower.add(cuts.length, cut -> map(row, value -> value - cuts[cut]));
    }

    /** A block falls to 0, to the minimum or to just above it. */
    public static Candidates<int[]> inBlocks(int[] row) {
        int min = Arrays.stream(row).min().orElse(0);
        Candidates<int[]> lower = new Candidates<>();
        for (int width = Integer.highestOneBit(row.length); width > 2; width /= 2) {
            for (long cap : min == 0 ? new long[] {0, 1} : new long[] {0, min, min + 1L}) {
                lower.addAll(Span.ofWidth(width, row.length), block -> capped(row, block, cap));
            }
        }
        return lower;
    }

    /** A copy in which no number of the block is above the cap. */
    public static int[] capped(int[] row, Span block, long cap) {
        int[] capped = row.clone();
        for (int index = block.from(); index < block.to(); index++) {
            capped[index] = (int) Math.min(cap, row[index]);
        }
        return capped;
    }

    /** All numbers of one value fall, and then each number alone. */
    public static Candidates<int[]> oneByOne(int[] row) {
        Candidates<int[]> lower = new Candidates<>();
        for (int level : Arrays.stream(row).distinct().toArray()) {
            int[] cuts = cuts(level);
            lower.add(cuts.length, cut -> map(row, value -> value == level ? level - cuts[cut] : value));
        }
        for (int index = 0; index < row.length; index++) {
            int at = index;
            int[] cuts = cuts(row[at]);
            lower.add(cuts.length, cut -> plus(row, at, -cuts[cut]));
        }
        return lower;
    }

    /** Two numbers fall by one each, or one gives to a later one that has room below the ceiling. */
    public static Candidates<int[]> inPairs(int[] row, int ceiling) {
        Candidates<int[]> lower = new Candidates<>();
        int[] roomy = IntStream.range(0, row.length)
                .filter(index -> row[index] < ceiling)
                .toArray();
        for (int index = 0; index < row.length; index++) {
            int giver = index;
            if (row[giver] == 0) {
                continue;
            }
            for (int next = roomy.length - 1; next >= Math.max(0, roomy.length - Drops.SHORT); next--) {
                int taker = roomy[next];
                int[] gifts = cuts(taker > giver ? Math.min(row[giver], ceiling - row[taker]) : 0);
                lower.add(gifts.length, gift -> plus(plus(row, giver, -gifts[gift]), taker, gifts[gift]));
            }
            lower.add(Math.min(Drops.SHORT, row.length - 1 - giver), gap -> {
                int other = giver + 1 + gap;
                return plus(plus(row, giver, -1), other, -Math.min(1, row[other]));
            });
        }
        return lower;
    }

    /** What to take from a number, the most first: nearly all of it, then powers of two, which keep its parity. */
    public static int[] cuts(int value) {
        IntStream powers = IntStream.iterate(Integer.highestOneBit(value), cut -> cut > 0, cut -> cut / 2);
        return IntStream.concat(IntStream.of(value, value - 1, value - 2), powers)
                .filter(cut -> cut > 0)
                .distinct()
                .toArray();
    }

    private static int[] plus(int[] row, int index, int amount) {
        int[] changed = row.clone();
        changed[index] += amount;
        return changed;
    }

    private static int[] map(int[] row, IntUnaryOperator change) {
        return Arrays.stream(row).map(change).toArray();
    }
}
