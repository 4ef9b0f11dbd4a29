package org.whowins.core.smt;

import java.util.List;

/** Bounds on a term's value while its variables range over intervals. Doubles hold these numbers exactly, and cannot overflow. */
public record Interval(double low, double high) {
    private static final Interval ANY = new Interval(-1e30, 1e30);
    private static final List<Interval> TRUTHS = List.of(new Interval(0, 0), new Interval(0, 1), new Interval(1, 1));

    static Interval of(Term term, long[] lows, long[] highs) {
        if (term.parts.length == 0) {
            return term.op == Op.VARIABLE
                    ? new Interval(lows[(int) term.value], highs[(int) term.value])
                    : new Interval(term.value, term.value);
        }
        Interval a = of(term.parts[0], lows, highs);
        if (term.op == Op.NOT) {
            return truth(a.high == 0, a.low == 0);
        }
        if (term.op == Op.AND && a.high == 0) {
            return a;
        }
        Interval b = of(term.parts[1], lows, highs);
        if (term.op == Op.IF) {
            Interval c = of(term.parts[2], lows, highs);
            return a.low == 1 ? b : a.high == 0 ? c : new Interval(Math.min(b.low, c.low), Math.max(b.high, c.high));
        }
        return a.apply(term.op, b);
    }

    public Interval apply(Op op, Interval b) {
        return switch (op) {
            case AND, MIN -> new Interval(Math.min(low, b.low), Math.min(high, b.high));
            case OR, MAX -> new Interval(Math.max(low, b.low), Math.max(high, b.high));
            case LESS -> truth(high < b.low, low < b.high);
            case EQUAL -> truth(low == b.high && high == b.low, low <= b.high && b.low <= high);
            case ADD -> new Interval(low + b.low, high + b.high);
            case SUBTRACT -> new Interval(low - b.high, high - b.low);
            case MULTIPLY ->
                new Interval(
                        Math.min(Math.min(low * b.low, low * b.high), Math.min(high * b.low, high * b.high)),
                        Math.max(Math.max(low * b.low, low * b.high), Math.max(high * b.low, high * b.high)));
            case DIVIDE, FLOOR_DIVIDE ->
                b.low < 1
                        ? new Interval(-size(), size())
                        : new Interval(
                                Math.floor(Math.min(low / b.low, low / b.high)),
                                Math.ceil(Math.max(high / b.low, high / b.high)));
            case REMAINDER, MODULO ->
                new Interval(op == Op.MODULO || low >= 0 ? 0 : -b.size(), Math.max(0, b.size() - 1));
            default ->
                Math.min(low, b.low) < 0
                        ? ANY
                        : new Interval(0, Math.scalb(2.0, Math.getExponent(Math.max(1, Math.max(high, b.high)))) - 1);
        };
    }

    /** The greatest distance from 0. */
    public double size() {
        return Math.max(-low, high);
    }

    private static Interval truth(boolean surely, boolean possibly) {
        return TRUTHS.get(surely ? 2 : possibly ? 1 : 0);
    }
}
