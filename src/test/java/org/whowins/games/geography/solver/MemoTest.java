package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoTest {
    private static final long QUESTION = Memo.question(true, 1, 2);
    private static final int ENTRIES = 5000;

    /** Sets of two words, from index 1 on. Many share a word, so both must be compared. */
    private static long[] set(int index) {
        return new long[] {-1, index % 100 * 0x9E3779B97F4A7C15L, index / 100 + 1};
    }

    private static long remembered(Memo memo) {
        IntStream.range(0, ENTRIES).forEach(index -> memo.put(QUESTION, set(index), 1, index % 3 == 0));
        int known = 0;
        for (int index = 0; index < ENTRIES; index++) {
            int answer = memo.get(QUESTION, set(index), 1);
            assertTrue(answer == Memo.UNKNOWN || answer == (index % 3 == 0 ? 1 : 0), "entry " + index);
            assertEquals(Memo.UNKNOWN, memo.get(Memo.question(true, 2, 1), set(index), 1));
            assertEquals(Memo.UNKNOWN, memo.get(QUESTION, set(ENTRIES + index), 1));
            known += answer == Memo.UNKNOWN ? 0 : 1;
        }
        return known;
    }

    @Test
    void withRoomNearlyEveryAnswerIsKeptAndNoneIsWrong() {
        assertTrue(remembered(new Memo(2, 1 << 20)) > 0.9 * ENTRIES);
    }

    @Test
    void aFullMemoUsesItsBytesAndNoMore() {
        int bytes = 256 * 3 * Long.BYTES;
        assertEquals(256, remembered(new Memo(2, bytes)));
        assertEquals(128, remembered(new Memo(2, bytes - 1)));
    }

    @Test
    void aFullMemoKeepsTheSetWithTheMostEdges() {
        Memo memo = new Memo(2, 0);
        long[] everything = {-1, -1};
        memo.put(QUESTION, everything, 0, true);
        remembered(memo);
        assertEquals(1, memo.get(QUESTION, everything, 0));
    }

    @Test
    void differentQuestionsAreDifferentWords() {
        int[] numbers = {0, 1, 2, (1 << 30) - 1};
        Set<Long> words = new HashSet<>(Set.of(0L));
        for (int one : numbers) {
            for (int other : numbers) {
                assertTrue(
                        words.add(Memo.question(true, one, other) | 1) && words.add(Memo.question(true, one, other)));
                assertTrue(words.add(Memo.question(false, one, other)));
            }
        }
    }
}
