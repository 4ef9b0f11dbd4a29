package org.whowins.tools.discover;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.spi.Positions;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;

class EvidenceTest {
    private static Evidence ofTakingOne(int high) {
        UserGame game = PlainGame.lowering(Positions.tuples(0, high, "s"), 0, (w, heap, taken) -> taken == 1);
        Examples examples = new Examples(game, Budget.unlimited());
        examples.withheld().clear();
        return new Evidence(game.space(), examples);
    }

    @Test
    void fittedPositionsAreNoEvidence() {
        Evidence evidence = ofTakingOne(1_000_000);
        IntStream.range(0, 100).forEach(s -> evidence.add(NumberRow.of(new int[] {s})));
        assertEquals(0, evidence.positions());
        assertTrue(evidence.shortfall(1).orElseThrow().contains("the solver reached 0"));
    }

    @Test
    void aMarginBeyondTheBoxIsEvidenceBeforeAnyAttack() {
        UserGame game = PlainGame.lowering(Positions.tuples(0, 1_000_000, "s"), 0, (w, heap, taken) -> taken == 1);
        assertEquals(
                Optional.empty(), new Evidence(game.space(), new Examples(game, Budget.unlimited())).shortfall(10));
    }

    @Test
    void aLongerGuessNeedsMorePositions() {
        Evidence evidence = ofTakingOne(1_000_000);
        IntStream.range(10_000, 10_040).forEach(s -> evidence.add(NumberRow.of(new int[] {s})));
        assertEquals(Optional.empty(), evidence.shortfall(5));
        assertTrue(evidence.shortfall(6).orElseThrow().contains("48 solved positions"));
    }

    @Test
    void nothingIsLackingOnceEveryPositionIsSolved() {
        Evidence evidence = ofTakingOne(9);
        assertEquals(10, evidence.positions());
        assertEquals(Optional.empty(), evidence.shortfall(100));
    }
}
