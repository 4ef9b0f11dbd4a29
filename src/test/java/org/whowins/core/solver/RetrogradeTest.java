package org.whowins.core.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.bouquet.Bouquet;

class RetrogradeTest {
    private static final Rules<Integer> COUNT_DOWN = heap -> heap == 0 ? List.of() : List.of(heap - 1);
    private static final Rules<Integer> TAKE_UP_TO_THREE = heap -> IntStream.rangeClosed(1, Math.min(3, heap))
            .mapToObj(taken -> heap - taken)
            .toList();

    @Test
    void theSubtractionGameIsLostAtMultiplesOfFour() {
        Retrograde<Integer> solver = new Retrograde<>(TAKE_UP_TO_THREE);
        for (int heap = 40; heap >= 0; heap--) {
            assertEquals(heap % 4 != 0, solver.wins(heap));
        }
        assertEquals(41, solver.solved());
        assertEquals(
                List.of(
                        "The first player leaves 4.",
                        "The second player leaves 1.",
                        "The first player leaves 0.",
                        "The second player has no move, and loses."),
                solver.line(6, heap -> "leaves " + heap));
    }

    @Test
    void playFarLongerThanTheStackIsDeepIsSolved() {
        assertTrue(new Retrograde<>(COUNT_DOWN).wins(300_001));
    }

    @Test
    void theLimitCountsSolvedAndOpenPositions() {
        Retrograde<Integer> solver = new Retrograde<>(COUNT_DOWN, 10);
        assertFalse(solver.wins(4));
        assertTrue(solver.wins(9));
        assertTrue(solver.wins(9));
        assertThrows(Undecided.class, () -> solver.wins(10));
        assertThrows(Undecided.class, () -> new Retrograde<>(COUNT_DOWN, 10).wins(10));
    }

    @Test
    void aCycleEdgeMayBeLoweredByMoreThanOne() {
        Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);
        assertTrue(solver.wins(Cycle.of(2)));
        assertFalse(solver.wins(Cycle.of(4, 4)));
        assertFalse(solver.wins(Cycle.of()));
    }

    @Test
    void onTwoTrianglesAndAPentagonOpeningThePentagonLoses() {
        Geography rules = new Geography(Bouquet.of(3, 3, 5).graph().graph());
        Retrograde<Geography.Position> solver = new Retrograde<>(rules);
        assertFalse(solver.wins(rules.after(Geography.Position.start(0), 0)));
        assertTrue(solver.wins(rules.after(Geography.Position.start(0), 6)));
    }
}
