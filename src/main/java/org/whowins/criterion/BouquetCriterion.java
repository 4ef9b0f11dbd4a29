package org.whowins.criterion;

/**
 * Who wins rooted partizan edge geography on a bouquet. The petals are the lengths of the unopened cycles, in any
 * order. The mover is {@code x} edges from being back at the root, and the opponent {@code y}.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a length below 1 or a negative distance.
 */
public final class BouquetCriterion {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private BouquetCriterion() {}

    /** The number of cycles of odd length. */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals);
    @   ensures \result == Petals.countOdd(petals);
    @ also public exceptional_behavior
    @   requires !Petals.areCycles(petals);
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static int oddCycles(int[] petals) {
        if (!Petals.areCycles(petals)) {
            throw new IllegalArgumentException("a cycle has at least one edge");
        }
        return Petals.countOdd(petals);
    }

    /** The classification: with both tokens on the root, the mover wins when the number of odd cycles is odd. */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals);
    @   ensures \result == (Petals.countOdd(petals) % 2 == 1);
    @ also public exceptional_behavior
    @   requires !Petals.areCycles(petals);
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static boolean firstPlayerWins(int[] petals) {
        return oddCycles(petals) % 2 == 1;
    }

    /**
     * The index of a shortest odd cycle, which is the one to open. Another odd cycle may lose.
     *
     * @throws IllegalArgumentException if the first player loses
     */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & Petals.countOdd(petals) % 2 == 1;
    @   ensures \result >= 0 & \result == Petals.shortestOdd(petals);
    @ also public exceptional_behavior
    @   requires !(Petals.areCycles(petals) & Petals.countOdd(petals) % 2 == 1);
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static int winningOpening(int[] petals) {
        if (!firstPlayerWins(petals)) {
            throw new IllegalArgumentException("a lost bouquet has no winning opening");
        }
        return Petals.shortestOdd(petals);
    }

    /*@ // D(S, y): y is odd, or the number of odd petals is odd, or some odd petal is shorter than y.
    @ public normal_behavior
    @   ensures \result == (y % 2 == 1 | Petals.countOdd(petals) % 2 == 1
    @       | (\exists int i; 0 <= i < petals.length; petals[i] % 2 != 0 && petals[i] < y));
    @ public static pure model boolean defense(int[] petals, int y) {
    @   return y % 2 == 1 | Petals.countOdd(petals) % 2 == 1
    @       | (\exists int i; 0 <= i < petals.length; petals[i] % 2 != 0 && petals[i] < y);
    @ }
    @*/

    /** Whether the mover wins from the root while the opponent is {@code y} edges from it. */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & y >= 0;
    @   ensures \result == defense(petals, y);
    @ also public exceptional_behavior
    @   requires !(Petals.areCycles(petals) & y >= 0);
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static boolean defenseWins(int[] petals, int y) {
        if (y < 0) {
            throw new IllegalArgumentException("a distance cannot be negative");
        }
        boolean oddCount = firstPlayerWins(petals);
        int shortest = Petals.shortestOdd(petals);
        return y % 2 == 1 || oddCount || (shortest >= 0 && petals[shortest] < y);
    }

    /** Whether the mover wins when the tokens are in different corridors: whoever is home first defends. */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & x >= 0 & y >= 0;
    @   ensures \result == (x <= y ? defense(petals, y - x) : !defense(petals, x - y - 1));
    @ also public exceptional_behavior
    @   requires !(Petals.areCycles(petals) & x >= 0 & y >= 0);
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static boolean raceWins(int[] petals, int x, int y) {
        if (x < 0 || y < 0) {
            throw new IllegalArgumentException("a distance cannot be negative");
        }
        return x <= y ? defenseWins(petals, y - x) : !defenseWins(petals, x - y - 1);
    }

    /** Whether the mover wins when the tokens face each other in one corridor, with {@code r} edges between. */
    /*@ public normal_behavior
    @   requires r >= 0;
    @   ensures \result == (r % 2 == 1);
    @ also public exceptional_behavior
    @   requires r < 0;
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static boolean headOnWins(int r) {
        if (r < 0) {
            throw new IllegalArgumentException("a distance cannot be negative");
        }
        return r % 2 == 1;
    }

    /**
     * Whether the first player wins when the root is not the centre. It lies on one more cycle than the petals list, {@code
     * a} edges from the centre one way round and {@code b} the other.
     */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & a >= 1 & b >= 1;
    @   ensures \result == defense(petals, a <= b ? b - a : a - b);
    @ also public exceptional_behavior
    @   requires !(Petals.areCycles(petals) & a >= 1 & b >= 1);
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static boolean offCentreWins(int[] petals, int a, int b) {
        if (a < 1 || b < 1) {
            throw new IllegalArgumentException("a root off the centre is at least one edge from it");
        }
        return defenseWins(petals, a <= b ? b - a : a - b);
    }

    /**
     * The length of the way to the centre on which the first player sets off: the shorter one.
     *
     * @throws IllegalArgumentException if the first player loses
     */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & a >= 1 & b >= 1 && offCentreWins(petals, a, b);
    @   ensures \result == (a <= b ? a : b);
    @ also public exceptional_behavior
    @   requires !(Petals.areCycles(petals) & a >= 1 & b >= 1 && offCentreWins(petals, a, b));
    @   signals_only IllegalArgumentException;
    @ pure
    @*/
    public static int winningWay(int[] petals, int a, int b) {
        if (!offCentreWins(petals, a, b)) {
            throw new IllegalArgumentException("a lost root has no winning way");
        }
        return a <= b ? a : b;
    }
}
