package org.whowins.theorem;

/*@ model import org.whowins.criterion.Petals; @*/

/** What the theorems mean by the number of odd cycles: the last entry of an array that counts them one by one. */
public final class OddCount {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private OddCount() {}

    /** The running count of the odd lengths. The last entry is their number. */
    /*@ public normal_behavior
    @   ensures \fresh(\result) && Petals.isTally(petals, \result);
    @ pure
    @*/
    public static int[] oddLengths(int[] petals) {
        int[] tally = new int[petals.length];
        int count = 0;
        /*@ maintaining 0 <= count <= k <= petals.length;
        @ maintaining count == (k == 0 ? 0 : tally[k - 1]);
        @ maintaining (\forall int i; 0 <= i < k;
        @     tally[i] == (i == 0 ? 0 : tally[i - 1]) + (petals[i] % 2 != 0 ? 1 : 0) : petals[i]);
        @ loop_assigns k, count, tally[*];
        @ decreases petals.length - k;
        @*/
        for (int k = 0; k < petals.length; k++) {
            count += petals[k] % 2 != 0 ? 1 : 0;
            tally[k] = count;
        }
        return tally;
    }
}
