package org.whowins.core.smt.term;

/**
 * The whole numbers from {@code low} to {@code high}. The ends of {@code long} stand for the infinities, and a bound beyond
 * &plusmn;2<sup>62</sup> is loosened, so that no operation overflows.
 */
public record Interval(long low, long high) {
    private static final long LARGEST = 1L << 62;

    public static final Interval ALL = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Interval INT = new Interval(Integer.MIN_VALUE, Integer.MAX_VALUE);

    public Interval {
        low = low < -LARGEST ? Long.MIN_VALUE : Math.min(low, LARGEST);
        high = high > LARGEST ? Long.MAX_VALUE : Math.max(high, -LARGEST);
    }

    public static Interval of(long point) {
        return new Interval(point, point);
    }

    public boolean isPoint() {
        return low == high;
    }

    public boolean isEmpty() {
        return low > high;
    }

    public boolean isBounded() {
        return low != Long.MIN_VALUE && high != Long.MAX_VALUE;
    }

    public boolean isWithin(long least, long most) {
        return isBounded() && least <= low && high <= most;
    }

    /** The greatest distance from 0. */
    public long size() {
        return Math.max(negated(low), high);
    }

    /** {@code high - low}. */
    public long width() {
        return minus(this).high;
    }

    public Interval hull(Interval other) {
        return new Interval(Math.min(low, other.low), Math.max(high, other.high));
    }

    public Interval meet(Interval other) {
        return new Interval(Math.max(low, other.low), Math.min(high, other.high));
    }

    /** Holds every result of the operation on a number of this and one of the other. */
    public Interval apply(Op op, Interval other) {
        if (isPoint() && other.isPoint() && op != Op.ADD && op != Op.SUBTRACT && op != Op.MULTIPLY) {
            return of(op.apply(low, other.low));
        }
        return switch (op) {
            case ADD -> plus(other);
            case SUBTRACT -> minus(other);
            case MULTIPLY -> times(other);
            case DIVIDE, FLOOR_DIVIDE -> quotient(op, other);
            case REMAINDER -> new Interval(-belowModulus(other.size()), belowModulus(other.size())).meet(hull(of(0)));
            case MODULO -> modulo(other);
            case MIN -> new Interval(Math.min(low, other.low), Math.min(high, other.high));
            case MAX -> new Interval(Math.max(low, other.low), Math.max(high, other.high));
            case XOR, AND, OR -> bits(op, other);
        };
    }

    private Interval plus(Interval other) {
        return new Interval(
                low == Long.MIN_VALUE || other.low == Long.MIN_VALUE ? Long.MIN_VALUE : sum(low, other.low),
                high == Long.MAX_VALUE || other.high == Long.MAX_VALUE ? Long.MAX_VALUE : sum(high, other.high));
    }

    private Interval minus(Interval other) {
        return plus(new Interval(negated(other.high), negated(other.low)));
    }

    private Interval times(Interval other) {
        return of(product(low, other.low))
                .hull(of(product(low, other.high)))
                .hull(of(product(high, other.low)))
                .hull(of(product(high, other.high)));
    }

    private Interval quotient(Op op, Interval divisor) {
        if (divisor.low < 1) {
            return new Interval(negated(size()), size());
        }
        return new Interval(
                low == Long.MIN_VALUE ? low : Math.min(op.apply(low, divisor.low), op.apply(low, divisor.high)),
                high == Long.MAX_VALUE ? high : Math.max(op.apply(high, divisor.low), op.apply(high, divisor.high)));
    }

    /** Within one period it rises with the number. A search so gets past an int that may wrap around, but does not. */
    private Interval modulo(Interval modulus) {
        boolean inOnePeriod = isBounded()
                && modulus.isPoint()
                && Op.FLOOR_DIVIDE.apply(low, modulus.low) == Op.FLOOR_DIVIDE.apply(high, modulus.low);
        return inOnePeriod
                ? new Interval(Op.MODULO.apply(low, modulus.low), Op.MODULO.apply(high, modulus.low))
                : new Interval(-belowModulus(negated(modulus.low)), belowModulus(modulus.high));
    }

    private Interval bits(Op op, Interval other) {
        if (op == Op.AND && (low >= 0 || other.low >= 0)) {
            return new Interval(
                    0, Math.min(low < 0 ? Long.MAX_VALUE : high, other.low < 0 ? Long.MAX_VALUE : other.high));
        }
        Interval both = hull(other);
        long widest = Math.max(both.high, ~both.low);
        long ones = widest == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(widest);
        return new Interval(both.low >= 0 ? 0 : ~ones, ones);
    }

    private static long belowModulus(long modulus) {
        return modulus == Long.MAX_VALUE ? modulus : Math.max(1, modulus) - 1;
    }

    private static long negated(long end) {
        return end == Long.MIN_VALUE ? Long.MAX_VALUE : end == Long.MAX_VALUE ? Long.MIN_VALUE : -end;
    }

    private static long sum(long a, long b) {
        return a == LARGEST && b == LARGEST ? Long.MAX_VALUE : a + b;
    }

    private static long product(long a, long b) {
        long wrapped = a * b;
        boolean fits = Math.multiplyHigh(a, b) == wrapped >> (Long.SIZE - 1);
        return fits ? wrapped : (a < 0) == (b < 0) ? Long.MAX_VALUE : Long.MIN_VALUE;
    }
}
