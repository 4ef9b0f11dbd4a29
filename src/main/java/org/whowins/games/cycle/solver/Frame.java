package org.whowins.games.cycle.solver;

import java.util.Arrays;

/**
 * How the positions of one length are cut into blocks. The inner edges 0, 2, 4, ... take every weight within a block,
 * and their weights are the digits of a position's lane. The weights of the outer edges are the digits of the block's
 * index. A frame is only arithmetic, so it can be asked about sizes that would never fit.
 */
public final class Frame {
    /** Long enough for vector instructions to pay, and short enough for a block to stay in the first-level cache. */
    private static final int WANTED_LANES = 4096;

    final int edges;
    /** How many weights an edge can have. */
    final long base;

    final int innerEdges;
    final int outerEdges;
    final long lanes;
    final int words;
    final long blocks;

    /** @throws ArithmeticException if a long cannot count the positions */
    public Frame(int edges, int maxWeight) {
        this(edges, maxWeight, WANTED_LANES);
    }

    Frame(int edges, int maxWeight, int wantedLanes) {
        if (edges < 0 || maxWeight < 0) {
            throw new IllegalArgumentException("no cycle has " + edges + " edges of weight up to " + maxWeight);
        }
        this.edges = edges;
        base = maxWeight + 1L;
        // An edge whose weight is always 0 is never crossed, and needs no digit.
        int digits = maxWeight == 0 ? 0 : edges;
        int disjoint = digits == 1 ? 1 : digits / 2;
        int inner = 0;
        while (inner < disjoint && power(inner) < wantedLanes) {
            inner++;
        }
        innerEdges = inner;
        outerEdges = digits - inner;
        lanes = power(inner);
        words = (int) ((lanes + 63) / 64);
        blocks = power(digits) / lanes;
    }

    public long positions() {
        return blocks * lanes;
    }

    public long blocks() {
        return blocks;
    }

    /** The positions in one block. */
    public long lanes() {
        return lanes;
    }

    /** How many edges have one weight throughout a block. */
    public int outerEdges() {
        return outerEdges;
    }

    /** The memory that one bit for each lane takes, with the array's header and a reference to it. */
    public long blockBytes() {
        return 8L * words + 24;
    }

    /** The vertices where a token can come to stand. */
    int places() {
        return Math.max(1, innerEdges + outerEdges);
    }

    /** The outer edge whose weight is this digit of a block's index, least significant first. */
    int outerEdge(int digit) {
        return Math.min(2 * digit + 1, digit + innerEdges);
    }

    /** A slab is the blocks that share their most significant digit. */
    long slabs() {
        return Math.min(base, blocks);
    }

    long power(int exponent) {
        long power = 1;
        for (int i = 0; i < exponent; i++) {
            power = Math.multiplyExact(power, base);
        }
        return power;
    }

    /** A bit for each lane, clear in the first {@code gap} lanes of every {@code period} and past the last lane. */
    long[] stripes(long gap, long period) {
        long[] bits = new long[words];
        Arrays.fill(bits, -1L);
        bits[words - 1] >>>= -lanes;
        for (long start = 0; start < lanes; start += period) {
            for (long lane = start; lane < start + gap; lane++) {
                bits[(int) (lane / 64)] &= ~(1L << lane);
            }
        }
        return bits;
    }
}
