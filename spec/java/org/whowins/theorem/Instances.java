package org.whowins.theorem;

/**
 * Calls each statement with arguments. The prover must show at a call that the {@code requires} is met, so no statement
 * holds merely because its precondition is contradictory.
 */
final class Instances {
    /*@ private normal_behavior
    @   assignable \nothing;
    @*/
    private Instances() {}

    /*@ normal_behavior
    @   assignable \nothing;
    @*/
    static void ofTheCycleStatements() {
        int[] w = {2, 1, 3};
        CycleTheorem.winningMoveIsLegalAndLeavesALoss(w);
        CycleTheorem.eitherWinningDirectionIsLegalAndLeavesALoss(w, false);
        CycleTheorem.everyMoveFromALossLeavesAWin(w, true, 1);
        CycleTheorem.everyMoveLowersTheTotalWeight(w, false, 1);
    }

    /*@ normal_behavior
    @   assignable \nothing;
    @*/
    static void ofTheBouquetStatements() {
        int[] petals = {3, 4};
        BouquetPosition root = new BouquetPosition(petals, 0, 0, false);
        BouquetTheorem.winningMoveIsLegalAndLeavesALoss(root);
        BouquetTheorem.everyMoveFromALossLeavesAWin(root, 1);
        BouquetTheorem.everyMoveUsesUpAPetalOrACorridorEdge(root, 1);
        BouquetTheorem.defenseIsARaceFromTheRoot(root);
        BouquetTheorem.rootIsWonByAnOddNumberOfOddCycles(root);
        BouquetTheorem.winningWayOffCentreLeavesALoss(petals, 1, 2);
        BouquetTheorem.eitherWayFromALossOffCentreLeavesAWin(petals, 1, 2, true);
        BouquetTheorem.oddCyclesCountsTheOddCycles(petals);
    }
}
