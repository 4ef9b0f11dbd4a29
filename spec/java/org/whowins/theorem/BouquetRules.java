package org.whowins.theorem;

import org.whowins.criterion.Petals;

/**
 * The moves of the corridor-and-petal model. The players swap roles after each, and one with no legal move loses.
 *
 * <pre>
 * from                 move              to
 * (S, x, y), x &gt; 0     STEP              (S, y, x - 1)
 * (S, 0, y)            index of d in S   (S - d, y, d - 1)
 * (S, 0, y), y &gt; 0     ENTER             head-on, y - 1
 * head-on, x &gt; 0       STEP              head-on, x - 1
 * </pre>
 */
public final class BouquetRules {
    /** The forced step along a corridor. */
    public static final int STEP = -1;

    /** From the root into the opponent's corridor, at its far end. It is the least move. */
    public static final int ENTER = -2;

    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private BouquetRules() {}

    /*@ public normal_behavior
    @   ensures \result == (Petals.areCycles(p.petals) & p.x >= 0 & p.y >= 0);
    @ pure
    @*/
    public static boolean isPosition(BouquetPosition p) {
        return Petals.areCycles(p.petals) && p.x >= 0 && p.y >= 0;
    }

    /*@ public normal_behavior
    @   ensures \result == (p.headOn | p.x > 0
    @       ? move == STEP & p.x > 0
    @       : (move == ENTER & p.y > 0) | 0 <= move < p.petals.length);
    @ pure
    @*/
    public static boolean isLegal(BouquetPosition p, int move) {
        if (p.headOn || p.x > 0) {
            return move == STEP && p.x > 0;
        }
        return move == ENTER ? p.y > 0 : 0 <= move && move < p.petals.length;
    }

    /*@ public normal_behavior
    @   requires isPosition(p) & isLegal(p, move);
    @   ensures \result.headOn == (p.headOn | move == ENTER);
    @   ensures p.headOn ==> \result.x == p.x - 1 & \result.y == 0;
    @   ensures move == ENTER ==> \result.x == p.y - 1 & \result.y == 0;
    @   ensures move == STEP & !p.headOn ==> \result.x == p.y & \result.y == p.x - 1;
    @   ensures move < 0 ==> \result.petals == p.petals;
    @   ensures move >= 0 ==> \result.x == p.y & \result.y == p.petals[move] - 1;
    @   ensures move >= 0 ==> isWithout(p.petals, move, \result.petals);
    @ also public exceptional_behavior
    @   requires !(isPosition(p) & isLegal(p, move));
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static BouquetPosition play(BouquetPosition p, int move) {
        if (!isPosition(p) || !isLegal(p, move)) {
            throw new IllegalArgumentException("the position or the move is not legal");
        }
        if (p.headOn) {
            return new BouquetPosition(p.petals, p.x - 1, 0, true);
        }
        if (move == STEP) {
            return new BouquetPosition(p.petals, p.y, p.x - 1, false);
        }
        if (move == ENTER) {
            return new BouquetPosition(p.petals, p.y - 1, 0, true);
        }
        return new BouquetPosition(without(p.petals, move), p.y, p.petals[move] - 1, false);
    }

    /**
     * The position after the first move from a root that is not the centre. Two ways lead from it to the centre, which is
     * the model's root. The first player takes one, and leaves the other to the second.
     */
    /*@ public normal_behavior
    @   requires taken >= 1;
    @   ensures \result.petals == petals & \result.x == left & \result.y == taken - 1 & !\result.headOn;
    @ also public exceptional_behavior
    @   requires taken < 1;
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static BouquetPosition setOff(int[] petals, int taken, int left) {
        if (taken < 1) {
            throw new IllegalArgumentException("a way to the centre has at least one edge");
        }
        return new BouquetPosition(petals, left, taken - 1, false);
    }

    /*@ // The rest are the petals without the one at the index that was opened.
    @ public normal_behavior
    @   ensures \result == (rest.length == petals.length - 1
    @       && (\forall int i; 0 <= i < rest.length; rest[i] == petals[i < opened ? i : i + 1] : rest[i]));
    @ public static pure model boolean isWithout(int[] petals, int opened, int[] rest) {
    @   return rest.length == petals.length - 1
    @       && (\forall int i; 0 <= i < rest.length; rest[i] == petals[i < opened ? i : i + 1] : rest[i]);
    @ }
    @*/

    /*@ private normal_behavior
    @   requires petals.length > 0;
    @   ensures isWithout(petals, opened, \result);
    @ pure
    @*/
    private static int[] without(int[] petals, int opened) {
        int[] rest = new int[petals.length - 1];
        /*@ maintaining 0 <= k <= rest.length;
        @ maintaining (\forall int i; 0 <= i < k; rest[i] == petals[i < opened ? i : i + 1] : rest[i]);
        @ loop_assigns k, rest[*];
        @ decreases rest.length - k;
        @*/
        for (int k = 0; k < rest.length; k++) {
            rest[k] = petals[k < opened ? k : k + 1];
        }
        return rest;
    }
}
