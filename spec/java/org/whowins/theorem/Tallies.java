package org.whowins.theorem;

/**
 * What the theorems mean by a sum: the last entry of an array in which each entry adds one term to the entry before.
 * OpenJML does not check that a recursive definition ends, so there is none.
 */
public final class Tallies {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private Tallies() {}

    /** The running total of the weights. The last entry is the total weight. */
    /*@ public normal_behavior
    @   ensures \fresh(\result) && \result.length == w.length;
    @   ensures (\forall int i; 0 <= i < w.length; \result[i] == (i == 0 ? 0 : \result[i - 1]) + w[i] : w[i]);
    @ pure
    @*/
    public static long[] weights(int[] w) {
        long[] totals = new long[w.length];
        long total = 0;
        /*@ maintaining 0 <= k <= w.length;
        @ maintaining total == (k == 0 ? 0 : totals[k - 1]);
        @ maintaining -2147483648L * k <= total <= 2147483647L * k;
        @ maintaining (\forall int i; 0 <= i < k; totals[i] == (i == 0 ? 0 : totals[i - 1]) + w[i] : w[i]);
        @ loop_assigns k, total, totals[*];
        @ decreases w.length - k;
        @*/
        for (int k = 0; k < w.length; k++) {
            // OpenJML knows that an array element is in the range of int only once it is an operand of int arithmetic.
            total += w[k] + 0;
            totals[k] = total;
        }
        return totals;
    }
}
