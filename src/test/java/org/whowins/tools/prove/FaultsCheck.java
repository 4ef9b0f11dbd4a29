package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Faults and branches outside the moves, and far from the small positions. */
class FaultsCheck {
    @Test
    void anOverflowInStartIsNamed() {
        String answer = Trial.of(
                        Trial.ONE_PILE,
                        "",
                        "public int[] start(int[] w) { return new int[] {(int) (10_000_000_000L * w[0] % 7)}; }")
                .answer("false");
        assertTrue(answer.startsWith("INCONCLUSIVE: Game.java, line 4: a long overflows at ("), answer);
    }

    @Test
    void aLongThatOverflowsInAMoveIsNamed() {
        String answer = Trial.of(
                        Trial.ONE_PILE,
                        "if (w[0] > 0 && (long) w[0] * w[0] * w[0] > 0) next.add(new int[] {w[0] - 1});")
                .answer("s % 2 == 1");
        assertTrue(answer.startsWith("INCONCLUSIVE: Game.java, line 3: a long overflows at ("), answer);
    }

    @Test
    void eachLineThatOverflowsIsNamed() {
        Proof proof = Trial.of(
                        Trial.ONE_PILE,
                        "if (w[0] > 0) next.add(new int[] {less(w[0] + 2_000_000_000 - 2_000_000_000)});",
                        "static int less(int s) { return s + 2_000_000_000 - 2_000_000_001; }")
                .proves("s % 2 == 1");
        assertEquals(
                "[Game.java, line 3: an int overflows, Game.java, line 4: an int overflows]",
                proof.overflows().stream()
                        .map(words -> words.replaceFirst(" at \\(.*", ""))
                        .toList()
                        .toString());
    }

    @Test
    void aBranchOfWinsWhenStuckIsRun() {
        Proof proof = Trial.of(
                        Trial.ONE_PILE,
                        "",
                        "public boolean winsWhenStuck(int[] w) { return w[0] == 123_456_789 && w[0] % 2 == 0; }")
                .proves("false");
        assertEquals(
                "Compared[positions=1261, sides=3, sidesLeft=0]",
                proof.compared().toString());
    }

    @Test
    void largePositionsOfBothSignsAreRun() {
        Trial trial = Trial.of("tuples(-1_000_000_000, 1_000_000_000, \"s\")", "");
        assertEquals(
                "3 13",
                trial.given("s < -1_000_000").proves("false").compared().positions() + " "
                        + trial.given("s > 1_000_000")
                                .proves("false")
                                .compared()
                                .positions());
    }
}
