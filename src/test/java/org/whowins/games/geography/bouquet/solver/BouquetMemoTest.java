package org.whowins.games.geography.bouquet.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BouquetMemoTest {
    @Test
    void keepsPositionsApartThatDifferInAnyPartOfTheKeyWhileItGrows() {
        UsedEdges used = new UsedEdges(128);
        assertEquals(2, used.words.length);
        BouquetMemo memo = new BouquetMemo(used);
        for (boolean stored : new boolean[] {false, true}) {
            for (int key = 0; key < 1 << 12; key++) {
                used.words[0] = (long) (key & 7) << 61;
                used.words[1] = key >> 3 & 7;
                int mover = key >> 6 & 7;
                int opponent = key >> 9;
                byte verdict = Integer.bitCount(key) % 2 == 0 ? BouquetMemo.WON : BouquetMemo.LOST;
                assertEquals(stored ? verdict : BouquetMemo.UNKNOWN, memo.get(used, mover, opponent));
                if (!stored) {
                    memo.put(used, mover, opponent, verdict);
                }
            }
        }
        assertEquals(1 << 12, memo.size());
    }
}
