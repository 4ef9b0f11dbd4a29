package org.whowins.tools.discover.language;

/** Words that tend to be needed together. A search takes few families at a time, since a small vocabulary reaches deeper. */
public enum Family {
    /** The sum and the extremes of a tuple. Of a list, its ends, and counts and runs of the entries that are small or extreme. */
    COUNTS,
    /** A list's entries by rank, their multiplicities, and its rising and falling runs. */
    ORDER,
    /** Products, quotients and xor, and the lesser and the greater of two numbers. */
    PRODUCTS,
    /** The bits of a number, and of a list's columns. */
    BITS,
    /** The numbers that recur in the theory of games: primes, Fibonacci's, and the golden ratio. */
    CLASSICS,
    /** The divisors and roots of a number. */
    DIVISORS
}
