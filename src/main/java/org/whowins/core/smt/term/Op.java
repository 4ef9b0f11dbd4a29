package org.whowins.core.smt.term;

/** An operation on two whole numbers. A division by 0 gives 0, so that every term has a value. Bits are in two's complement. */
public enum Op {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Java's {@code /}, which rounds towards 0. */
    DIVIDE,
    /** Java's {@code %}, which has the sign of the dividend. */
    REMAINDER,
    FLOOR_DIVIDE,
    /** {@link Math#floorMod}, which has the sign of the divisor. */
    MODULO,
    MIN,
    MAX,
    XOR,
    AND,
    OR;

    /** @throws ArithmeticException if the result is beyond a {@code long} */
    public long apply(long a, long b) {
        return switch (this) {
            case ADD -> Math.addExact(a, b);
            case SUBTRACT -> Math.subtractExact(a, b);
            case MULTIPLY -> Math.multiplyExact(a, b);
            case DIVIDE -> b == 0 || b == -1 ? Math.multiplyExact(a, b) : a / b;
            case REMAINDER -> b == 0 ? 0 : a % b;
            case FLOOR_DIVIDE -> b == 0 || b == -1 ? Math.multiplyExact(a, b) : Math.floorDiv(a, b);
            case MODULO -> b == 0 ? 0 : Math.floorMod(a, b);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case XOR -> a ^ b;
            case AND -> a & b;
            case OR -> a | b;
        };
    }

    public boolean isBitwise() {
        return this == XOR || this == AND || this == OR;
    }

    public boolean divides() {
        return this == DIVIDE || this == FLOOR_DIVIDE || takesRemainder();
    }

    public boolean takesRemainder() {
        return this == REMAINDER || this == MODULO;
    }

    boolean commutes() {
        return this != SUBTRACT && !divides();
    }
}
