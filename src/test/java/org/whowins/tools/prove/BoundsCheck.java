package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which positions a proof speaks of. */
class BoundsCheck {
    private static String bounds(Trial trial, String rule) {
        return Trial.each(trial.proves(rule), Proof.Part::bounds);
    }

    @Test
    void aNumberMayChangeItsSign() {
        assertEquals(
                "s >= -1000000 && s <= 1000000 && s <= 1000000 && Math.abs(s) <= 1000000",
                bounds(Trial.of("tuples(5, 1_000_000, \"s\")", "if (w[0] > 0) next.add(new int[] {-w[0]});"), "s > 0"));
    }

    @Test
    void aNumberMayGatherTheOthers() {
        assertEquals(
                "a >= -2000000 && a <= 1000000 && b >= 5 && b <= 1000000 && a + b <= 2000000",
                bounds(
                        Trial.of(
                                "tuples(5, 1_000_000, \"a\", \"b\")",
                                "if (w[0] > 0) next.add(new int[] {-w[0] - w[1], 5});"),
                        "a > 0"));
    }

    @Test
    void numbersMayKeepTheirOrder() {
        Trial trial = Trial.of(
                "tuples(0, 999, \"s\")",
                "if (w[0] != w[1]) next.add(with(w, 0, w[0] + 1));",
                "public int[] start(int[] w) { return new int[] {0, w[0]}; }");
        assertEquals(
                "w[0] >= 0 && w[0] <= 999 && w[1] >= 0 && w[1] <= 999 && w[0] + w[1] <= 1998 && w[1] >= w[0]",
                bounds(trial.with("(w[1] - w[0]) % 2 == 1", null, Widening.NONE), "s % 2 == 1"));
    }

    @Test
    void onlyAListIsGuessedToKeepAZero() {
        String hop = "for (int i = 0; i < 2; i++) if (w[i] > 0) next.add(with(new int[2], 1 - i, w[i] - 1));";
        String start = "public int[] start(int[] w) { return new int[] {w[0], 0}; }";
        String zero = "w[0] == 0 || w[1] == 0";
        String inPlay = "(w[0] + w[1]) % 2 == 1";
        assertTrue(bounds(
                        Trial.of("lists(0, 9)", hop, start).ofLengths(1, 1).with(inPlay, null, Widening.NONE),
                        "sum % 2 == 1")
                .contains(zero));
        assertFalse(bounds(
                        Trial.of(
                                        "tuples(0, 9, \"s\")",
                                        hop.replace("if (w[i] > 0)", "if (w[i] > 0 && w[1 - i] == 0)"),
                                        start)
                                .with("(w[0] == 0 || w[1] == 0) && " + inPlay, null, Widening.NONE),
                        "s % 2 == 1")
                .contains(zero));
    }

    @Test
    void everyStartThatLeavesTheBoundsWidensThem() {
        Proof proof = Trial.of(
                        Trial.ONE_PILE,
                        "",
                        "public int[] start(int[] w) { return new int[] {w[0] == 70_000 ? -1 : w[0], w[0] == 80_000 ? -1 : 0}; }")
                .with("false", null, Widening.NONE)
                .proves("false");
        assertEquals(
                "opens-1: w[0] >= -1 && w[0] <= 1000000000 && w[1] >= -1 && w[1] <= 0 && w[0] + w[1] <= 2000000000",
                Trial.names(proof) + ": " + Trial.each(proof, Proof.Part::bounds));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Math.min(w[0], w[1]) <= w[2]",
                "(w[0] <= w[1] && w[1] <= w[2] || w[1] <= w[2] && w[2] <= w[0] || w[2] <= w[0] && w[0] <= w[1])"
            })
    void aRuleThatOnlySomeOrdersKeepIsAskedAboutSortedNumbers(String whenSorted) {
        Proof proof =
                Trial.of("multisets(0, 9)", Trial.TAKE_ONE).ofLengths(3, 3).proves("sum % 2 == 1 && " + whenSorted);
        assertFalse(Trial.names(proof).contains("order"), Trial.names(proof));
    }

    @Test
    void aRuleMayBeWrongOnFourPositionsBelowTheStartingOnes() {
        assertEquals(
                "false",
                Trial.each(
                        Trial.of("tuples(4, 9999, \"s\")", Trial.TAKE_THREE).proves("s % 4 != 0 == s > 3"),
                        Proof.Part::isTheRule));
    }

    @Test
    void aProofForGivenLengthsTakesSixteenNumbers() {
        Trial stuck = Trial.of("lists(0, 9)", "");
        assertEquals("opens-16", Trial.names(stuck.ofLengths(16, 16).proves("false")));
        assertEquals(
                "UNREADABLE: a proof for given lengths takes positions of at most 16 numbers",
                stuck.ofLengths(17, 17).answer("false"));
    }
}
