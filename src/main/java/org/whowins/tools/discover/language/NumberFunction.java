package org.whowins.tools.discover.language;

import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;

/**
 * A function of an {@code int} that is not negative. Terms have no operation for these, so each use becomes a word. In the
 * Java, {@code @} is the argument. It stands outside every lambda, so that a function can be applied to its own result.
 */
public enum NumberFunction {
    ONES(Family.BITS, "Integer.bitCount(@)", Integer::bitCount),
    TRAILING_ZEROS(Family.BITS, "Integer.numberOfTrailingZeros(@)", Integer::numberOfTrailingZeros),
    BIT_LENGTH(Family.BITS, "(32 - Integer.numberOfLeadingZeros(@))", x -> 32 - Integer.numberOfLeadingZeros(x)),
    LOWEST_BIT(Family.BITS, "Integer.lowestOneBit(@)", Integer::lowestOneBit),
    HIGHEST_BIT(Family.BITS, "Integer.highestOneBit(@)", Integer::highestOneBit),
    /** The argument times the golden ratio, rounded down. */
    GOLDEN(
            Family.CLASSICS,
            "IntStream.of(@).map(x_ -> (int) ((x_ + java.math.BigInteger.valueOf(5L * x_ * x_).sqrt().longValue()) / 2)).sum()",
            NumberTheory::timesGoldenRatio),
    /** Counted with their multiplicities. */
    PRIME_FACTORS(
            Family.CLASSICS,
            "IntStream.iterate(@, x_ -> x_ > 1, x_ -> x_ / " + NumberTheory.LEAST_FACTOR + ").map(x_ -> 1).sum()",
            NumberTheory::primeFactors),
    LEAST_FACTOR(
            Family.DIVISORS,
            "IntStream.of(@).map(x_ -> " + NumberTheory.LEAST_FACTOR + ").sum()",
            NumberTheory::leastFactor),
    PRIMES_UP_TO(
            Family.DIVISORS,
            "IntStream.rangeClosed(2, @).map(x_ -> " + NumberTheory.LEAST_FACTOR + " == x_ ? 1 : 0).sum()",
            NumberTheory::primesUpTo),
    SQUARE_ROOT(Family.DIVISORS, "(int) Math.sqrt(@)", x -> (int) Math.sqrt(x)),
    /** The greatest k with 1 + 2 + ... + k at most the argument. */
    TRIANGULAR_ROOT(Family.DIVISORS, "(int) (Math.sqrt(8.0 * (@) + 1) / 2 - 0.5)", x ->
            (int) (Math.sqrt(8.0 * x + 1) / 2 - 0.5));

    /** Each counts as so many symbols. */
    public static final int COST = 2;

    /** Beyond this, five times a square overflows a long. */
    private static final int LARGEST_GOLDEN = 1_300_000_000;

    /** Beyond this, the Java that counts primes takes minutes. */
    private static final int LARGEST_COUNTED = 10_000_000;

    private final Family family;
    private final String java;
    private final IntUnaryOperator meaning;

    NumberFunction(Family family, String java, IntUnaryOperator meaning) {
        this.family = family;
        this.java = java;
        this.meaning = meaning;
    }

    Family family() {
        return family;
    }

    public boolean takes(Interval argument) {
        return argument.isWithin(
                0,
                switch (this) {
                    case GOLDEN -> LARGEST_GOLDEN;
                    case PRIMES_UP_TO -> LARGEST_COUNTED;
                    default -> Integer.MAX_VALUE;
                });
    }

    public Interval range(Interval argument) {
        return switch (this) {
            case ONES, TRAILING_ZEROS, BIT_LENGTH, PRIME_FACTORS -> new Interval(0, Integer.SIZE);
            case LOWEST_BIT, HIGHEST_BIT, LEAST_FACTOR -> new Interval(Math.min(1, argument.low()), argument.high());
            case PRIMES_UP_TO -> new Interval(0, argument.high());
            case GOLDEN, SQUARE_ROOT, TRIANGULAR_ROOT ->
                new Interval(apply((int) argument.low()), apply((int) argument.high()));
        };
    }

    public int apply(int argument) {
        return meaning.applyAsInt(argument);
    }

    /** @param values a range that holds the argument's values, and which this function {@link #takes} */
    public Num of(Num argument, Interval values, Lexicon lexicon) {
        ToLongFunction<int[]> code = lexicon.code(argument);
        return lexicon.intWord(
                java.replace("@", lexicon.javaAsInt(argument)),
                range(values),
                row -> apply((int) code.applyAsLong(row)));
    }
}
