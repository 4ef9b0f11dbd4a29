package org.whowins.tools.discover.language;

import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;

/** A property of a number that is not negative. */
public enum NumberProperty {
    EVEN(Optional.empty()),
    POWER_OF_TWO(Optional.of(Family.BITS)),
    SQUARE(Optional.of(Family.PRODUCTS)),
    PRIME(Optional.of(Family.CLASSICS)),
    FIBONACCI(Optional.of(Family.CLASSICS));

    /** So many Fibonacci numbers reach beyond every int. */
    private static final String FIBONACCI_NUMBERS =
            "Stream.iterate(new long[] {1, 2}, f_ -> new long[] {f_[1], f_[0] + f_[1]}).limit(50)";

    private final Optional<Family> family;

    NumberProperty(Optional<Family> family) {
        this.family = family;
    }

    boolean isAmong(Set<Family> families) {
        return family.map(families::contains).orElse(true);
    }

    public int cost() {
        return this == EVEN ? 1 : 3;
    }

    public boolean takes(Interval argument) {
        return this == EVEN || argument.isWithin(0, Integer.MAX_VALUE);
    }

    public boolean holds(int number) {
        return switch (this) {
            case EVEN -> number % 2 == 0;
            case POWER_OF_TWO -> Integer.bitCount(number) == 1;
            case SQUARE -> Math.sqrt(number) % 1 == 0;
            case PRIME -> NumberTheory.primeFactors(number) == 1;
            case FIBONACCI -> NumberTheory.isFibonacci(number);
        };
    }

    /** @param values a range that holds the argument's values, and which this property {@link #takes} */
    public Truth of(Num argument, Interval values, Lexicon lexicon) {
        return switch (this) {
            case EVEN -> argument.apply(Op.REMAINDER, Num.of(2)).is(Num.ZERO);
            case POWER_OF_TWO ->
                NumberFunction.ONES.of(argument, values, lexicon).is(Num.ONE);
            case SQUARE -> word("(Math.sqrt(@) % 1 == 0)", argument, lexicon);
            case PRIME -> word("java.math.BigInteger.valueOf(@).isProbablePrime(60)", argument, lexicon);
            case FIBONACCI -> word(FIBONACCI_NUMBERS + ".anyMatch(f_ -> f_[0] == (@))", argument, lexicon);
        };
    }

    private Truth word(String java, Num argument, Lexicon lexicon) {
        ToLongFunction<int[]> code = lexicon.code(argument);
        return lexicon.testWord(java.replace("@", lexicon.java(argument)), row -> holds((int) code.applyAsLong(row)));
    }
}
