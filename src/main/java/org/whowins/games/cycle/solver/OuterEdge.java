package org.whowins.games.cycle.solver;

/**
 * What the sweep remembers for an edge whose weight is a digit of the block's index: the lanes where crossing it is
 * futile, because every lower weight leaves the opponent a won position. Blocks that differ only in this digit form a
 * line, and share that record. Once a more significant digit changes, the line is over and its record is reused.
 */
final class OuterEdge {
    private final long base;
    private final long[] everyLane;
    private final long[][] clockwise;
    private final long[][] counterclockwise;

    OuterEdge(Frame frame, int digit, long[] everyLane) {
        int lines = Math.toIntExact(frame.power(digit));
        this.everyLane = everyLane;
        base = frame.base;
        clockwise = new long[lines][frame.words];
        counterclockwise = new long[lines][frame.words];
    }

    int weight(long block) {
        return (int) (block / clockwise.length % base);
    }

    /** The lanes that no crossing in this direction wins. An edge of weight 0 cannot be crossed. */
    long[] futile(boolean goingClockwise, long block) {
        return weight(block) == 0 ? everyLane : record(goingClockwise, block);
    }

    /** Takes in the block's lost positions at the end where a crossing in this direction arrives. */
    void learn(boolean goingClockwise, long block, long[] lostOnArrival) {
        long[] before = futile(goingClockwise, block);
        long[] after = record(goingClockwise, block);
        for (int i = 0; i < after.length; i++) {
            after[i] = before[i] & ~lostOnArrival[i];
        }
    }

    private long[] record(boolean goingClockwise, long block) {
        return (goingClockwise ? clockwise : counterclockwise)[(int) (block % clockwise.length)];
    }
}
