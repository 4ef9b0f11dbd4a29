package org.whowins.criterion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.cycle.Cycle;

class CycleCriterionTest {
    @Test
    void verdictAndMoveAgreeWithTheSolverUpToFiveEdges() {
        Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors, 10_000);
        int[] wins = new int[6];
        for (int length = 0; length < wins.length; length++) {
            for (int code = 0; code < 1 << 2 * length; code++) {
                int digits = code;
                int[] w =
                        IntStream.range(0, length).map(i -> digits >> 2 * i & 3).toArray();
                Cycle cycle = Cycle.of(w);
                assertEquals(solver.wins(cycle), CycleCriterion.firstPlayerWins(w), cycle::toString);
                if (solver.wins(cycle)) {
                    wins[length]++;
                    Crossing move = CycleCriterion.winningMove(w);
                    assertFalse(
                            solver.wins(cycle.after(new Cycle.Move(move.clockwise, move.reduceTo))), cycle::toString);
                }
            }
        }
        assertEquals(List.of(0, 3, 12, 42, 198, 645), IntStream.of(wins).boxed().toList());
    }

    @Test
    void theEmptyCycleLosesWhateverItsSummarySays() {
        assertFalse(CycleCriterion.firstPlayerWins(0, 1, 1, -2));
    }

    @Test
    void theLargestLengthAndWeightDoNotOverflow() {
        int most = Integer.MAX_VALUE;
        assertTrue(CycleCriterion.firstPlayerWins(most, most, 0, 0));
        assertFalse(CycleCriterion.firstPlayerWins(most, 0, 0, most - 1));
        assertEquals(most - 1, CycleCriterion.winningMove(new int[] {most, most - 1}).reduceTo);
    }

    @Test
    void theMinimumIsFoundAtItsFirstAndLastIndex() {
        Minimum min = Minimum.of(new int[] {4, 4, 2, 3, 2, 2, 7});
        assertEquals(List.of(2, 2, 5), List.of(min.weight, min.first, min.last));
    }

    @Test
    void argumentsOutsideTheGameAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> Minimum.of(new int[0]));
        assertThrows(IllegalArgumentException.class, () -> CycleCriterion.firstPlayerWins(new int[] {1, -1}));
        assertThrows(IllegalArgumentException.class, () -> CycleCriterion.winningMove(new int[] {1, -1}));
        assertThrows(IllegalArgumentException.class, () -> CycleCriterion.winningMove(new int[] {1, 1}));
        assertThrows(IllegalArgumentException.class, () -> CycleCriterion.winningMove(new int[0]));
    }
}
