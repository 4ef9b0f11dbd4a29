package org.whowins.core.solver.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.spi.HeapGame;

/**
 * The Grundy values of the heaps from 0 up, found one after another by the method of rare values. A heap's value is the
 * least that no move reaches. The few splits with a {@link RareHeaps rare heap} give all the odd values that splits
 * reach. The other splits are looked at only until every even value below the first missing odd one has turned up,
 * which is soon unless the heap is itself rare.
 */
final class GrundyTable {
    /** Splits are marked in blocks, which double from the first size to the last, between looks at the least missing value. */
    private static final int FIRST_BLOCK = 32;

    private static final int LAST_BLOCK = 512;

    private final HeapMoves moves;
    private final Marker marker = new Marker();
    private final List<Splits> splits = new ArrayList<>();

    private int[] values = new int[1];
    private int size = 1;

    /** A power of two above every value, and so above every xor of values. */
    private int valueBound = 1;

    /** For each value up to the bound, the last heap from which a move reached it. */
    private int[] reachedFrom = new int[2];

    private RareHeaps rare = RareHeaps.none();
    private int colouredAt;
    private long work;

    GrundyTable(HeapMoves moves) {
        this.moves = moves;
    }

    /** The number of values, which is also the first heap without one. */
    int size() {
        return size;
    }

    int capacity() {
        return values.length;
    }

    /** About how many moves have been looked at. */
    long work() {
        return work;
    }

    int value(int heap) {
        return values[heap];
    }

    Optional<Period> shortestPeriod(Predicate<Period> convincing) {
        return Period.shortest(values, size, convincing);
    }

    Optional<Period> seenPeriod() {
        return Period.seenIn(values, size);
    }

    void reserve(int capacity) {
        values = Arrays.copyOf(values, capacity);
    }

    /** Adds the next heap's value, for which there must be room. */
    void solveNext() {
        splits.clear();
        moves.from(size, marker);
        int value = splits.isEmpty() ? leastUnreached(0) : leastUnreachedBySplits();
        if (value == valueBound) {
            valueBound *= 2;
            reachedFrom = new int[valueBound + 1];
        }
        rare.offer(size, value);
        values[size++] = value;
        work++;
    }

    private int leastUnreachedBySplits() {
        if (size / 2 >= colouredAt) {
            rare = RareHeaps.among(values, size, valueBound);
            colouredAt = size;
        }
        int lastPart = 0;
        for (Splits some : splits) {
            work += rare.markSplits(some, values, reachedFrom, size);
            lastPart = Math.max(lastPart, some.lastPart());
        }
        int least = leastUnreached(0);
        int part = 1;
        for (int block = FIRST_BLOCK;
                part <= lastPart && !needsRareHeap(least);
                block = Math.min(2 * block, LAST_BLOCK)) {
            for (Splits some : splits) {
                markBlock(some, part, block);
            }
            part += block;
            least = leastUnreached(least);
        }
        return least;
    }

    private boolean needsRareHeap(int value) {
        for (Splits some : splits) {
            if (!rare.isOdd(some.total(), value)) {
                return false;
            }
        }
        return true;
    }

    private void markBlock(Splits some, int firstPart, int block) {
        int end = Math.min(firstPart + block, some.lastPart() + 1);
        for (int part = firstPart; part < end; part++) {
            reachedFrom[values[part] ^ values[some.total() - part]] = size;
        }
        work += Math.max(1, end - firstPart);
    }

    private int leastUnreached(int from) {
        int value = from;
        while (reachedFrom[value] == size) {
            value++;
        }
        return value;
    }

    /** Marks the value of each single move at once, and keeps the splits for later. */
    private final class Marker implements HeapGame.Options {
        @Override
        public void leave(int... heaps) {
            int value = 0;
            for (int heap : heaps) {
                value ^= values[heap];
            }
            reachedFrom[value] = size;
            work++;
        }

        @Override
        public void split(int total) {
            keep(Splits.all(total));
        }

        @Override
        public void splitUnequally(int total) {
            keep(Splits.unequal(total));
        }

        private void keep(Splits some) {
            if (!some.isEmpty()) {
                splits.add(some);
            }
        }
    }
}
