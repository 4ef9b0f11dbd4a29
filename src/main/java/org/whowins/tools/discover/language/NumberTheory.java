package org.whowins.tools.discover.language;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;

/** The functions of a number that no library has in the form needed. */
final class NumberTheory {
    /** {@link #leastFactor} of {@code x_} as Java. */
    static final String LEAST_FACTOR =
            "IntStream.rangeClosed(2, (int) Math.sqrt(x_)).filter(d_ -> x_ % d_ == 0).findFirst().orElse(x_)";

    /** Below this, a double is precise enough for a product with the golden ratio. */
    private static final int EXACT_IN_A_DOUBLE = 1 << 20;

    /** Made when it is first needed. */
    private static final class SmallPrimes {
        static final int BOUND = 1 << 16;
        static final int[] ALL =
                IntStream.range(2, BOUND).filter(NumberTheory::isPrime).toArray();
    }

    private NumberTheory() {}

    /** The least prime factor. Of 0 and 1 it is the number itself. */
    static int leastFactor(int number) {
        for (int divisor = 2; (long) divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) {
                return divisor;
            }
        }
        return number;
    }

    private static boolean isPrime(int number) {
        return number > 1 && leastFactor(number) == number;
    }

    static int primeFactors(int number) {
        return number < 2 ? 0 : Primes.primeFactors(number).size();
    }

    static int primesUpTo(int number) {
        int found = Arrays.binarySearch(SmallPrimes.ALL, number);
        int small = found >= 0 ? found + 1 : -found - 1;
        return number < SmallPrimes.BOUND
                ? small
                : small
                        + (int) IntStream.rangeClosed(SmallPrimes.BOUND, number)
                                .filter(NumberTheory::isPrime)
                                .count();
    }

    static int timesGoldenRatio(int number) {
        return number < EXACT_IN_A_DOUBLE
                ? (int) (number * (1 + Math.sqrt(5)) / 2)
                : (int) ((number
                                + BigInteger.valueOf(5L * number * number)
                                        .sqrt()
                                        .longValue())
                        / 2);
    }

    static boolean isFibonacci(int number) {
        long fibonacci = 1;
        long next = 2;
        while (fibonacci < number) {
            long after = fibonacci + next;
            fibonacci = next;
            next = after;
        }
        return fibonacci == number;
    }
}
