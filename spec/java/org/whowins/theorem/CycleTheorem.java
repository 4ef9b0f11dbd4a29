package org.whowins.theorem;

import org.whowins.criterion.Crossing;
import org.whowins.criterion.CycleCriterion;
import org.whowins.criterion.Minimum;

/**
 * The criterion names the winner of the cycle game, for every length and all weights.
 *
 * <p>Each statement is a method that is proved to return true for all arguments that meet its {@code requires}. A
 * position is an array with no negative weight. By induction on the total weight, the statements give the
 * theorem: the player to move can force a win exactly when {@code CycleCriterion.firstPlayerWins} says so. A position
 * with no legal move is called lost, by the first statement.
 *
 * <p>A call of a lemma is a hint to the prover. It changes nothing and is no part of the statement.
 */
public final class CycleTheorem {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private CycleTheorem() {}

    /*@ public normal_behavior
    @   requires CycleCriterion.isPosition(w);
    @   ensures \result;
    @ pure
    @*/
    public static boolean winningMoveIsLegalAndLeavesALoss(int[] w) {
        if (!CycleCriterion.firstPlayerWins(w)) {
            return true;
        }
        Crossing move = CycleCriterion.winningMove(w);
        if (!CycleRules.isLegal(w, move.clockwise, move.reduceTo)) {
            return false;
        }
        int[] next = CycleRules.play(w, move.clockwise, move.reduceTo);
        CycleLemmas.minimumShifts(w, move.clockwise, next);
        return !CycleCriterion.firstPlayerWins(next);
    }

    /** The criterion's move is clockwise where both directions win. This covers the other one too. */
    /*@ public normal_behavior
    @   requires CycleCriterion.isPosition(w) & w.length > 0;
    @   ensures \result;
    @ pure
    @*/
    public static boolean eitherWinningDirectionIsLegalAndLeavesALoss(int[] w, boolean clockwise) {
        Minimum min = Minimum.of(w);
        boolean oddWithoutZero = min.weight > 0 && w.length % 2 == 1;
        int edgesToTheMinimum = clockwise ? min.first : w.length - 1 - min.last;
        if (!oddWithoutZero && edgesToTheMinimum % 2 == 0) {
            return true;
        }
        int v = oddWithoutZero ? 0 : min.weight;
        if (!CycleRules.isLegal(w, clockwise, v)) {
            return false;
        }
        int[] next = CycleRules.play(w, clockwise, v);
        CycleLemmas.minimumShifts(w, clockwise, next);
        return !CycleCriterion.firstPlayerWins(next);
    }

    /*@ public normal_behavior
    @   requires CycleCriterion.isPosition(w) && CycleRules.isLegal(w, clockwise, v);
    @   ensures \result;
    @ pure
    @*/
    public static boolean everyMoveFromALossLeavesAWin(int[] w, boolean clockwise, int v) {
        int[] next = CycleRules.play(w, clockwise, v);
        CycleLemmas.minimumShifts(w, clockwise, next);
        return CycleCriterion.firstPlayerWins(w) || CycleCriterion.firstPlayerWins(next);
    }

    /** Play ends: a move leads to a position (the assertion), whose total weight is less and not negative. */
    /*@ public normal_behavior
    @   requires CycleCriterion.isPosition(w) && CycleRules.isLegal(w, clockwise, v);
    @   ensures \result;
    @ pure
    @*/
    public static boolean everyMoveLowersTheTotalWeight(int[] w, boolean clockwise, int v) {
        int[] next = CycleRules.play(w, clockwise, v);
        /*@ assert CycleCriterion.isPosition(next); @*/
        long[] before = Tallies.weights(w);
        long[] after = Tallies.weights(next);
        CycleLemmas.totalsShift(w, clockwise, next, before, after);
        int end = w.length - 1;
        return 0 <= after[end] && after[end] < before[end];
    }
}
