package org.whowins.tools.discover;

import java.util.function.ToLongFunction;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Op;

/**
 * A number in a rule: as Java, and as code. Its range, over all starting positions, keeps the Java from overflowing or dividing
 * by 0.
 *
 * @param compound whether it needs brackets beside an operator
 */
record Quantity(String text, int cost, boolean compound, boolean isLong, Interval range, ToLongFunction<int[]> value) {
    static final long LONGEST = 4_000_000_000_000_000_000L;

    static Quantity of(String text, int cost, long low, long high, ToLongFunction<int[]> value) {
        return new Quantity(
                text, cost, false, Math.max(-low, high) > Integer.MAX_VALUE, new Interval(low, high), value);
    }

    static Quantity constant(long number) {
        return of(Long.toString(number), number <= 4 ? 1 : 2, number, number, row -> number);
    }

    String inner() {
        return compound ? "(" + text + ")" : text;
    }

    Quantity asLong() {
        return new Quantity(text, cost, compound, true, range, value);
    }

    /** How two numbers make one. A difference is a distance, so that nothing becomes negative by it. */
    enum Sign {
        ADD(Op.ADD, 1, "%s + %s"),
        DISTANCE(Op.SUBTRACT, 1, "Math.abs(%s - %s)"),
        REMAINDER(Op.REMAINDER, 1, "%s %% %s"),
        MULTIPLY(Op.MULTIPLY, 1, "%s * %s"),
        XOR(Op.XOR, 1, "%s ^ %s"),
        MIN(Op.MIN, 1, "Math.min(%s, %s)"),
        MAX(Op.MAX, 1, "Math.max(%s, %s)"),
        DIVIDE(Op.DIVIDE, 3, "%s / %s");

        final int cost;
        private final Op op;
        private final String form;

        Sign(Op op, int cost, String form) {
            this.op = op;
            this.cost = cost;
            this.form = form;
        }

        boolean divides() {
            return this == REMAINDER || this == DIVIDE;
        }

        Interval range(Interval a, Interval b) {
            Interval range = a.apply(op, b);
            return this == DISTANCE ? new Interval(0, range.size()) : range;
        }

        long apply(long a, long b) {
            return switch (this) {
                case ADD -> a + b;
                case DISTANCE -> Math.abs(a - b);
                case REMAINDER -> a % b;
                case MULTIPLY -> a * b;
                case XOR -> a ^ b;
                case MIN -> Math.min(a, b);
                case MAX -> Math.max(a, b);
                case DIVIDE -> a / b;
            };
        }

        Quantity of(Quantity a, Quantity b) {
            Interval range = range(a.range, b.range);
            boolean widened = !a.isLong && !b.isLong && range.size() > Integer.MAX_VALUE;
            boolean listed = form.contains(",");
            return new Quantity(
                    form.formatted(
                            (widened ? "(long) " : "") + (listed && !widened ? a.text : a.inner()),
                            listed ? b.text : b.inner()),
                    a.cost + b.cost + cost,
                    !form.startsWith("Math"),
                    a.isLong || b.isLong || widened,
                    range,
                    row -> apply(a.value.applyAsLong(row), b.value.applyAsLong(row)));
        }
    }
}
