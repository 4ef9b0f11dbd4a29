package org.whowins.games.cycle.solver;

/**
 * Plays out the moves across one edge whose weight varies within a block. Lowering the weight by one moves down by
 * {@code stride} lanes; the lanes that differ only in this weight form a line.
 *
 * <p>On entry a bit marks a candidate: a position that no move across the token's other edge wins. A candidate is lost
 * unless its line holds a lost position of lower weight at the edge's far end. So the lowest candidates of a line, at
 * either end, are lost; and an end without one of those has no lost position in that line at all. The lowest
 * candidates thus decide the whole line, and no iteration is needed.
 */
final class InnerEdge {
    private final int stride;
    /** The lanes where the edge's weight is positive. */
    private final long[] positive;
    /** How often a distance must be doubled to span the positive weights of a line within one word. */
    private final int doublings;

    /** For a stride of a word or more: the lanes at or above a lost one, moved up by the stride's whole words and one. */
    private final long[] nearReach;

    private final long[] farReach;

    InnerEdge(Frame frame, int digit) {
        stride = (int) frame.power(digit);
        positive = frame.stripes(stride, stride * frame.base);
        doublings = 64 - Long.numberOfLeadingZeros(Math.min(63 / stride, frame.base - 2));
        nearReach = new long[stride < 64 ? 0 : frame.words + stride / 64 + 1];
        farReach = nearReach.clone();
    }

    /** Turns the candidates at the edge's two ends into the lost positions. For a loop both are the same array. */
    void settle(long[] near, long[] far) {
        if (nearReach.length == 0) {
            settleWithinWords(near, far);
        } else {
            settleAcrossWords(near, far);
        }
    }

    private void settleWithinWords(long[] near, long[] far) {
        long nearCarry = 0;
        long farCarry = 0;
        for (int i = 0; i < near.length; i++) {
            long open = positive[i];
            long a = near[i];
            long b = far[i];
            long lowest = ~spread((a | b) << stride | nearCarry | farCarry, open);
            long aboveNear = spread((a & lowest) << stride | nearCarry, open);
            long aboveFar = spread((b & lowest) << stride | farCarry, open);
            near[i] = a & ~aboveFar;
            far[i] = b & ~aboveNear;
            nearCarry = (aboveNear | a & lowest) >>> -stride;
            farCarry = (aboveFar | b & lowest) >>> -stride;
        }
    }

    /** The open lanes among the seeds, and all that lie above them in their lines, as far as the word goes. */
    private long spread(long seeds, long open) {
        long reached = seeds & open;
        if (stride == 1) {
            // A carry runs through adjacent open lanes and stops at the next line's weight 0.
            return (~(open + reached) | reached) & open;
        }
        // Any other stride is at least a line's length, so a word holds at most 8 lanes of a line: three doublings.
        long passable = open;
        if (doublings > 0) {
            reached |= reached << stride & passable;
        }
        if (doublings > 1) {
            passable &= passable << stride;
            reached |= reached << 2 * stride & passable;
        }
        if (doublings > 2) {
            passable &= passable << 2 * stride;
            reached |= reached << 4 * stride & passable;
        }
        return reached;
    }

    private void settleAcrossWords(long[] near, long[] far) {
        int lead = nearReach.length - near.length;
        for (int i = 0; i < near.length; i++) {
            long aboveNear = raised(nearReach, i) & positive[i];
            long aboveFar = raised(farReach, i) & positive[i];
            long lostNear = near[i] & ~aboveFar;
            long lostFar = far[i] & ~aboveNear;
            near[i] = lostNear;
            far[i] = lostFar;
            nearReach[i + lead] = aboveNear | lostNear;
            farReach[i + lead] = aboveFar | lostFar;
        }
    }

    /** Word {@code i} of the reach, one weight up. Java shifts modulo 64, so the second shift is made in two parts. */
    private long raised(long[] reach, int i) {
        return reach[i + 1] << stride | reach[i] >>> 1 >>> ~stride;
    }
}
