package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.api.WhoWinsAssertions;
import org.whowins.spi.HeapGame;
import org.whowins.spi.Positions;

/** What needs neither the compiler nor a prover. */
class HeapGameTest {
    private record TakeAtMost(int most) implements HeapGame {
        @Override
        public Positions positions() {
            return Positions.multisets(1, 1000);
        }

        @Override
        public void moves(int heap, Options to) {
            for (int taken = 1; taken <= most; taken++) {
                to.leave(heap - taken);
            }
        }
    }

    @Test
    void solveListsEveryWinningMoveOfSmallHeaps() {
        assertEquals(
                "{\"firstPlayerWins\":true,\"winningMoves\":[[2,2]],\"grundy\":1}",
                Run.of("solve", "0.77", "3", "2", "--json").out().strip());
    }

    @Test
    void solveSaysThatItsListOfMovesIsCut() {
        JsonNode answer = Run.of("solve", "0.77", "1000000000", "--json").json();

        assertEquals(1, answer.get("grundy").asInt());
        assertTrue(answer.get("winningMovesCut").asBoolean());
    }

    @Test
    void theTableGivesTheValuesFromTheEmptyHeap() {
        JsonNode table = Run.of("table", ".77", "--max", "12", "--json").json();

        assertEquals("[0,1,2,3,1,4,3,2,1,4,2,6,4]", table.get("grundy").toString());
        assertEquals(12, table.get("positions").asInt());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.78", "1.77", "00.7", "."})
    void aNumberThatIsNoCodeIsRefused(String word) {
        Run run = Run.of("solve", word, "5");

        assertEquals(2, run.exit());
        assertTrue(run.err().contains("an octal code has 0 or 4 before its point"), run.err());
    }

    @Test
    void theApiRefutesARuleForAHeapGame() {
        AssertionError refuted = assertThrows(
                AssertionError.class,
                () -> WhoWinsAssertions.assertGameCriterion(
                        new TakeAtMost(1), heaps -> Arrays.stream(heaps).anyMatch(heap -> heap % 2 == 1)));

        assertTrue(refuted.getMessage().contains("(1,1)"), refuted.getMessage());
    }

    @Test
    void theApiNamesTheLineOfABadMove() {
        AssertionError fault = assertThrows(
                AssertionError.class, () -> WhoWinsAssertions.assertGameCriterion(new TakeAtMost(2), heaps -> true));

        assertTrue(
                fault.getMessage().matches("HeapGameTest.java, line \\d+: .*the heap 1 leaves a negative heap, -1"),
                fault.getMessage());
    }
}
