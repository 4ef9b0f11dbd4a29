package org.whowins.core.shrink;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Shorter rows of numbers. Parity decides many games, so numbers leave in pairs as well as alone. */
public final class Drops {
    /** Families with a member for each pair of indices are offered only up to this length. */
    public static final int SHORT = 16;

    private Drops() {}

    /** The few blocks that are a large part of the row. */
    public static Candidates<int[]> wide(int[] row) {
        int widest = Integer.highestOneBit(row.length);
        return new Candidates<int[]>()
                .addAll(Span.halving(row.length, widest, widest / 4), block -> without(row, block::contains));
    }

    public static Candidates<int[]> narrow(int[] row) {
        int length = row.length;
        int ifShort = length <= SHORT ? length : 0;
        return new Candidates<int[]>()
                .addAll(
                        Span.halving(length, Integer.highestOneBit(length) / 8, 1),
                        block -> without(row, block::contains))
                .add(() -> without(row, index -> index == 0 || index == length - 1))
                .add(ifShort, index -> new int[] {row[index]})
                .add(ifShort * ifShort, pair -> without(row, index -> index == pair / length || index == pair % length))
                .add(ifShort - 2, from -> without(row, new Span(from, from + 3)::contains));
    }

    /** A block leaves, and the last numbers with room below the ceiling take over what it held. */
    public static Candidates<int[]> keepingTheSum(int[] row, int ceiling) {
        long room =
                (long) ceiling * row.length - Arrays.stream(row).asLongStream().sum();
        int widest = Integer.highestOneBit((int) Math.min(row.length, room / Math.max(1, ceiling)));
        return new Candidates<int[]>().addAll(Span.halving(row.length, Math.max(2, widest), 1), block -> {
            int[] rest = without(row, block::contains);
            long spare =
                    Arrays.stream(row, block.from(), block.to()).asLongStream().sum();
            for (int index = rest.length - 1; index >= 0; index--) {
                int taken = (int) Math.min(spare, ceiling - rest[index]);
                rest[index] += taken;
                spare -= taken;
            }
            return rest;
        });
    }

    public static int[] without(int[] row, IntPredicate dropped) {
        return IntStream.range(0, row.length)
                .filter(dropped.negate())
                .map(index -> row[index])
                .toArray();
    }
}
