package org.whowins.theorem;

import org.whowins.criterion.BouquetCriterion;
import org.whowins.criterion.Petals;

/**
 * The bouquet formulas name the winner of the corridor-and-petal model, for any number of petals of any lengths.
 *
 * <p>Each statement is a method that is proved to return true for all arguments that meet its {@code requires}. By
 * induction on the measure of the third, the first three give the theorem: the player to move can force a win exactly
 * when {@link #moverWins} says so. That covers head-on positions and the four cases of a race, where D is
 * {@code BouquetCriterion.defenseWins}. The next four statements read from it the defense, the root, and a root
 * off the centre.
 *
 * <pre>
 * x &lt;= y, y - x odd    the mover wins
 * x &lt;= y, y - x even   the mover wins exactly when D(S, y - x)
 * x &gt; y,  x - y even   the mover loses
 * x &gt; y,  x - y odd    the mover wins exactly when not D(S, x - y - 1)
 * </pre>
 *
 * <p>A call of a lemma is a hint to the prover. It changes nothing and is no part of the statement.
 */
public final class BouquetTheorem {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private BouquetTheorem() {}

    /** The formulas' verdict on a position. */
    /*@ public normal_behavior
    @   requires BouquetRules.isPosition(p);
    @   ensures \result == (p.headOn ? p.x % 2 == 1
    @       : p.x <= p.y ? BouquetCriterion.defense(p.petals, p.y - p.x)
    @       : !BouquetCriterion.defense(p.petals, p.x - p.y - 1));
    @ pure
    @*/
    public static boolean moverWins(BouquetPosition p) {
        return p.headOn ? BouquetCriterion.headOnWins(p.x) : BouquetCriterion.raceWins(p.petals, p.x, p.y);
    }

    /** Step when forced; enter the opponent's corridor when it is odd; else open a shortest odd petal. */
    /*@ public normal_behavior
    @   ensures \result == (p.headOn | p.x > 0 ? BouquetRules.STEP
    @       : p.y % 2 == 1 ? BouquetRules.ENTER : Petals.shortestOdd(p.petals));
    @ pure
    @*/
    public static int winningMove(BouquetPosition p) {
        if (p.headOn || p.x > 0) {
            return BouquetRules.STEP;
        }
        return p.y % 2 == 1 ? BouquetRules.ENTER : Petals.shortestOdd(p.petals);
    }

    /*@ public normal_behavior
    @   requires BouquetRules.isPosition(p);
    @   ensures \result;
    @ pure
    @*/
    public static boolean winningMoveIsLegalAndLeavesALoss(BouquetPosition p) {
        if (!moverWins(p)) {
            return true;
        }
        int move = winningMove(p);
        if (!BouquetRules.isLegal(p, move)) {
            return false;
        }
        BouquetPosition next = BouquetRules.play(p, move);
        BouquetLemmas.shortestOddOpeningWins(p.petals, p.y, move, next.petals);
        return !moverWins(next);
    }

    /*@ public normal_behavior
    @   requires BouquetRules.isPosition(p) & BouquetRules.isLegal(p, move);
    @   ensures \result;
    @ pure
    @*/
    public static boolean everyMoveFromALossLeavesAWin(BouquetPosition p, int move) {
        BouquetPosition next = BouquetRules.play(p, move);
        BouquetLemmas.everyOpeningLoses(p.petals, p.y, move, next.petals);
        return moverWins(p) || moverWins(next);
    }

    /** Play ends: a move leads to a position with fewer petals, or with as many and a smaller x + y. */
    /*@ public normal_behavior
    @   requires BouquetRules.isPosition(p) & BouquetRules.isLegal(p, move);
    @   ensures \result;
    @ pure
    @*/
    public static boolean everyMoveUsesUpAPetalOrACorridorEdge(BouquetPosition p, int move) {
        BouquetPosition next = BouquetRules.play(p, move);
        if (!BouquetRules.isPosition(next)) {
            return false;
        }
        boolean fewerPetals = next.petals.length < p.petals.length;
        boolean shorterCorridors = next.petals.length == p.petals.length && next.x - p.x < p.y - next.y;
        return fewerPetals || shorterCorridors;
    }

    /*@ public normal_behavior
    @   requires BouquetRules.isPosition(p) & !p.headOn & p.x == 0;
    @   ensures \result;
    @ pure
    @*/
    public static boolean defenseIsARaceFromTheRoot(BouquetPosition p) {
        return moverWins(p) == BouquetCriterion.defenseWins(p.petals, p.y);
    }

    /** The classification. The opening that the criterion names is the move of the first statement. */
    /*@ public normal_behavior
    @   requires BouquetRules.isPosition(p) & !p.headOn & p.x == 0 & p.y == 0;
    @   ensures \result;
    @ pure
    @*/
    public static boolean rootIsWonByAnOddNumberOfOddCycles(BouquetPosition p) {
        if (!BouquetCriterion.firstPlayerWins(p.petals)) {
            return !moverWins(p);
        }
        return moverWins(p) && winningMove(p) == BouquetCriterion.winningOpening(p.petals);
    }

    /** A root off the centre has two moves. If it is called won, the way that the criterion names leaves a loss. */
    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & a >= 1 & b >= 1;
    @   ensures \result;
    @ pure
    @*/
    public static boolean winningWayOffCentreLeavesALoss(int[] petals, int a, int b) {
        if (!BouquetCriterion.offCentreWins(petals, a, b)) {
            return true;
        }
        int way = BouquetCriterion.winningWay(petals, a, b);
        return (way == a | way == b) & !moverWins(BouquetRules.setOff(petals, way, way == a ? b : a));
    }

    /*@ public normal_behavior
    @   requires Petals.areCycles(petals) & a >= 1 & b >= 1;
    @   ensures \result;
    @ pure
    @*/
    public static boolean eitherWayFromALossOffCentreLeavesAWin(int[] petals, int a, int b, boolean alongA) {
        BouquetPosition next = BouquetRules.setOff(petals, alongA ? a : b, alongA ? b : a);
        return BouquetCriterion.offCentreWins(petals, a, b) | moverWins(next);
    }

    /*@ public normal_behavior
    @   requires Petals.areCycles(petals);
    @   ensures \result;
    @ pure
    @*/
    public static boolean oddCyclesCountsTheOddCycles(int[] petals) {
        int[] tally = OddCount.oddLengths(petals);
        return BouquetCriterion.oddCycles(petals) == (petals.length == 0 ? 0 : tally[petals.length - 1]);
    }
}
