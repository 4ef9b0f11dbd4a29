package org.whowins.tools.search;

import java.util.function.IntPredicate;

/** What a search can be run on: Java's whole heap in bytes, and threads. One that would not fit is refused before it starts. */
public record Machine(long heap, int threads) {
    private static final double A_DAY = 86_400;
    /** The garbage collector needs room to work in. */
    private static final double USABLE = 0.8;

    private static final long RESERVED = 16 << 20;

    public static Machine current() {
        Runtime runtime = Runtime.getRuntime();
        return new Machine(runtime.maxMemory(), runtime.availableProcessors());
    }

    public boolean allows(Cost cost) {
        return heapFor(cost) <= heap && cost.seconds() <= A_DAY;
    }

    /** Why a cost is not allowed, as the rest of a sentence that begins with the search. */
    public String objection(Cost cost) {
        if (Double.isInfinite(cost.seconds())) {
            return "has too many positions to count";
        }
        if (cost.seconds() > A_DAY) {
            return "would take about " + Cost.time(cost.seconds()) + ", and the limit is " + Cost.time(A_DAY);
        }
        // Some collectors report a tenth less than -Xmx gave them.
        long gibibytes = (long) Math.ceil(heapFor(cost) * 1.125 / (1 << 30));
        return "needs a heap of " + Cost.memory(heapFor(cost)) + ", and Java has " + Cost.memory(heap) + " ('java -Xmx"
                + gibibytes + "g -jar ...' would give it enough)";
    }

    private static double heapFor(Cost cost) {
        return cost.bytes() / USABLE + RESERVED;
    }

    /** The largest size from {@code least} to below {@code tooLarge} that fits; {@code least - 1} if none does. */
    public static int largest(int least, int tooLarge, IntPredicate fits) {
        long low = least - 1L;
        long high = tooLarge;
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (fits.test((int) middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (int) low;
    }
}
