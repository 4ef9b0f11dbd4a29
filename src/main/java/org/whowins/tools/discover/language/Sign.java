package org.whowins.tools.discover.language;

import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;

/** How two numbers make one. */
public enum Sign {
    ADD(Op.ADD, 1),
    /** The absolute difference, which spares the search both negative numbers and the two orders. */
    DISTANCE(Op.SUBTRACT, 1),
    REMAINDER(Op.REMAINDER, 1),
    MULTIPLY(Op.MULTIPLY, 1),
    XOR(Op.XOR, 1),
    MIN(Op.MIN, 1),
    MAX(Op.MAX, 1),
    /** Quotients fit small positions by accident more often than the others. */
    DIVIDE(Op.DIVIDE, 3);

    private final Op op;
    private final int cost;

    Sign(Op op, int cost) {
        this.op = op;
        this.cost = cost;
    }

    public int cost() {
        return cost;
    }

    public boolean divides() {
        return op.divides();
    }

    public Interval range(Interval a, Interval b) {
        Interval range = a.apply(op, b);
        return this == DISTANCE ? new Interval(0, range.size()) : range;
    }

    public long apply(int a, int b) {
        return switch (this) {
            case DISTANCE -> Math.abs((long) a - b);
            // The search spends most of its time here, and ints divide faster than longs.
            case REMAINDER -> a % b;
            default -> op.apply(a, b);
        };
    }

    public Num of(Num a, Num b) {
        return this == DISTANCE ? a.minus(b).abs() : a.apply(op, b);
    }
}
