package org.whowins.tools.prove.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What the file of a period says, whether or not there is a Lean to read it. */
class PeriodFileTest {
    private static String text(PeriodFinding.Proved period) {
        return new PeriodInLean(period).file().orElseThrow().text();
    }

    @Test
    void itOpensWithWhatIsClaimedAndOfWhichGame() {
        assertTrue(text(Periods.ofCode("0.77"))
                .contains("the octal game 0.77 repeat with period 12 from the heap 71 on."));
        assertTrue(text(Periods.ofPins()).contains("the octal game 0.07, which is the game of Pins, repeat with"));
    }

    @Test
    void itRecordsTheMovesOfSmallHeaps() {
        String text = text(Periods.ofCode("0.77"));
        assertTrue(text.contains("octal_solved 4 "));
        assertTrue(text.contains("[\n  [[]],\n  [[], [1]],\n  [[1], [1, 1], [2]],\n"));
        assertTrue(text.contains("[4, 4], [4, 5], [8], [9]]]\n"));
    }

    @Test
    void aTableThatTheKernelWouldNeedTooLongForGetsNoFile() {
        PeriodFinding.Proved kayles = Periods.ofCode("0.77");
        long perHeap = 2 * 4 + 3 + 2 * 16;
        assertEquals(kayles.json().get("positions").asLong() * perHeap, new PeriodInLean(kayles).kernelSteps());
        assertEquals(Optional.empty(), new PeriodInLean(Periods.ofCode("0.156")).file());
    }
}
