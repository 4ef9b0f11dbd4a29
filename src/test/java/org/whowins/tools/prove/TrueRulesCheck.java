package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.prove.theorem.Theorem;

/** Each game here needs one of the prover's guesses. */
class TrueRulesCheck {
    private static final String RULE = "s % 4 != 0";

    @Test
    void aProofHasItsBoundsItsMeasureAndItsMove() {
        Proof proof = Trial.of(Trial.ONE_PILE, Trial.TAKE_THREE).proves(RULE);
        assertEquals("""
                Proved. In Game the first player wins exactly when s % 4 != 0, on every starting position with s \
                from 0 to 1,000,000,000.
                To win from a won position that has a move, go to the first of these that is legal and lost by the \
                rule:
                  (s - 3)
                  (s - 2)
                  (s - 1)""", Trial.words(proof));
        assertEquals(
                "s >= 0 && s <= 1000000000", Trial.each(proof, part -> Truth.all(part.bounds().conjuncts().stream())));
        assertEquals("[s]", Trial.each(proof, Proof.Part::measure));
        assertEquals("closed-1 lost-1-1 lost-1-2 lost-1-3 opens-1 safe-1 won-1", Trial.names(proof));
        assertEquals(new Proof.Compared(1260, 6, 0), proof.compared());
        proof.conditions()
                .forEach(held -> assertEquals(
                        "unsat",
                        Trial.SOLVER
                                .interpreter()
                                .apply(held.script())
                                .lines()
                                .findFirst()
                                .orElseThrow()));
    }

    @Test
    void aStrategyDoesNotSendItsReaderToARuleThatThrowsInPlay() {
        String answer = Trial.of("tuples(1, 1000, \"s\")", Trial.TAKE_THREE).answer(RULE + " || 5 / s > 9");
        assertEquals(
                "In play, a position of 1 number is lost exactly when s % 4 == 0.",
                answer.lines().reduce((earlier, last) -> last).orElseThrow());
    }

    @Test
    void eachSideOfABranchIsRunHoweverFarOut() {
        Proof proof = Trial.of(
                        Trial.ONE_PILE,
                        Trial.TAKE_THREE
                                + "if (w[0] == 777_777_777 || w[0] < -5) next.add(new int[] {0}); if (w[0] == 999_999_999) for (int k = 0; k < w[0]; k++) w[0] += 0; if (w[0] == 70_000) return List.of();",
                        "public boolean winsWhenStuck(int[] w) { return w[0] == 70_000 ? false : w[0] < 0; }",
                        "public int[] start(int[] w) { return w[0] == 888_888_888 ? new int[] {4} : w; }")
                .proves("s == 555_555_555 || " + RULE);
        assertEquals(
                List.of(19, 3),
                List.of(proof.compared().sides(), proof.compared().sidesLeft()));
    }

    @Test
    void nimHasItsMoveOnTwoAndThreePiles() {
        assertEquals(
                "(a, a) (b, b)",
                Trial.moves(Trial.of(Trial.TWO_PILES, Trial.NIM).proves("a != b")));
        Proof proof = Trial.of("multisets(0, 63)", Trial.NIM).ofLengths(3, 3).proves("xor != 0");
        assertEquals(
                "(w[0], w[1], w[0] ^ w[1]) (w[1] ^ w[2], w[1], w[2]) (w[0], w[0] ^ w[2], w[2])", Trial.moves(proof));
        assertEquals("closed-3 ends-3 lost-3-1 lost-3-2 lost-3-3 opens-3 order-3 safe-3 won-3", Trial.names(proof));
    }

    @Test
    void aMoveMayHaveAFactorOrTwoParameters() {
        assertEquals(
                "(s - 7 * Math.max(s / 7 + 1, 1) + 7)",
                Trial.moves(Trial.of(
                                Trial.ONE_PILE,
                                "for (int k = 1; k <= w[0] / 7; k++) next.add(new int[] {w[0] - 7 * k});")
                        .proves("s >= 7")));
        assertEquals(
                "(a - (a + b) % 6, b) (0, 6) (0, 0)",
                Trial.moves(Trial.of(
                                "tuples(0, 1000, \"a\", \"b\")",
                                "for (int i = 0; i <= w[0]; i++) for (int j = 0; j <= w[1]; j++) if (i + j < w[0] + w[1] && w[0] + w[1] - i - j <= 5) next.add(new int[] {i, j});")
                        .given("a < 12 && b < 12")
                        .proves("(a + b) % 6 != 0")));
    }

    @Test
    void withoutAFormulaForTheMoveZ3TriesAll() {
        Trial trial = Trial.of(
                "tuples(0, 9999, \"s\")",
                "for (int k = 0; k < w[0] && k < 200; k++) if (w[0] > 900) next.add(new int[] {k == w[0] % 89 + 100 ? 0 : -1}); if (w[0] < 0) next.add(new int[] {0});");
        assertEquals(
                "Optional.empty",
                Trial.each(
                        trial.with("s > 900 || s < 0", "s < 0 ? 1 : 2 * s", Widening.NONE)
                                .proves("s > 900"),
                        Proof.Part::strategy));
    }

    @Test
    void aMeasureMayRiseWeighOrComeInTwoParts() {
        assertEquals(
                "[-s]",
                Trial.each(
                        Trial.of("tuples(-9, 500, \"s\")", "if (w[0] < 500) next.add(new int[] {w[0] + 1});")
                                .proves("s % 2 != 0"),
                        Proof.Part::measure));
        Proof towardsZero = Trial.of(
                        "tuples(-500, 500, \"s\")", "if (w[0] != 0) next.add(new int[] {w[0] - Integer.signum(w[0])});")
                .proves("s % 2 != 0");
        assertEquals(
                "[Math.abs(s)] within s >= -500 && s <= 500 && s <= 500 && Math.abs(s) <= 500",
                Trial.each(towardsZero, part -> part.measure() + " within " + part.bounds()));
        Proof sliding = Trial.of(
                        "tuples(0, 99, \"a\", \"b\")", "if (w[1] > 0) next.add(new int[] {w[0] + 1, w[1] - 1});")
                .proves("b % 2 == 1");
        assertEquals(
                "[a + 2 * b] within a >= 0 && a <= 198 && b >= 0 && b <= 99 && a + b <= 198",
                Trial.each(sliding, part -> part.measure() + " within " + part.bounds()));
        Trial refilled = Trial.of(
                "tuples(0, 999, \"a\", \"b\")",
                "if (w[1] > 0) next.add(new int[] {w[0], w[1] - 1}); else if (w[0] > 0) next.add(new int[] {w[0] - 1, 998});");
        assertEquals("[a, a + b]", Trial.each(refilled.proves("(a + b) % 2 == 1"), Proof.Part::measure));
        assertEquals(
                "[1000 * a + b]",
                Trial.each(
                        refilled.with(null, "1000 * a + b", Widening.NONE).proves("(a + b) % 2 == 1"),
                        Proof.Part::measure));
    }

    @Test
    void aFlagThatGoesBackAndForthIsNoPartOfTheMeasure() {
        Proof proof = Trial.of(
                        Trial.ONE_PILE,
                        "if (w[0] > 0) next.add(new int[] {w[0] - 1, 9 - w[1], w[2] + 1});",
                        "public int[] start(int[] w) { return new int[] {w[0], 0, 0}; }")
                .with("w[0] % 2 == 1", null, Widening.NONE)
                .proves("s % 2 == 1");
        assertEquals("[w[0]]", Trial.each(proof, Proof.Part::measure));
    }

    @Test
    void aRuleIsWidenedToThePositionsInPlay() {
        assertEquals(
                "A winning move leads to (0).",
                Trial.advice(Trial.of("tuples(1, 9999, \"s\")", "if (w[0] > 0) next.add(new int[] {0});")
                        .proves("true")));
        assertEquals(
                "A winning move leads to (0).",
                Trial.advice(Trial.of(
                                "tuples(9, 9999, \"s\")",
                                "if (w[0] > 8) for (int k = 0; k < 9; k++) next.add(new int[] {k});")
                        .proves("true")));
        assertEquals(
                """
                To win from a won position that has a move, go to the first of these that is legal and lost:
                  from 1 number: (0)
                  from 2 numbers: (w[0], 0)
                  from 2 numbers: (0, w[1])
                In play, a position of 1 number is lost exactly when w[0] == 0.
                In play, a position of 2 numbers is lost exactly when (w[0] >= 1 || w[1] < 1) && (w[0] < 1 || w[1] \
                >= 1).""",
                Trial.advice(Trial.of("lists(1, 99)", Trial.EACH_PILE + "if (w[i] > 0) next.add(with(w, i, 0));")
                        .ofLengths(1, 2)
                        .proves("n % 2 == 1")));
        Trial even = Trial.of(Trial.ONE_PILE, Trial.TAKE_THREE).given("s % 4 == 2");
        assertEquals(
                """
                To win from a won position that has a move, go to the first of these that is legal and lost:
                  (s - 1)
                  (s - 3)
                  (s - 2)
                In play, a position of 1 number is lost exactly when s % 4 == 0.""",
                Trial.advice(even.with(null, null, (statement, solved, budget) -> Optional.of(RULE))
                        .proves("true")));
    }

    @Test
    void aPileMayVanish() {
        Proof proof = Trial.of("multisets(1, 99)", "if (w.length > 0) next.add(Arrays.copyOf(w, w.length - 1));")
                .ofLengths(2, 3)
                .proves("n % 2 == 1 && w[0] <= w[n - 1]");
        assertEquals("""
                Proved. In Game the first player wins exactly when n % 2 == 1 && w[0] <= w[n - 1], on every \
                starting position with 2 to 3 numbers from 1 to 99 in ascending order. The proof says nothing of \
                other lengths.
                To win from a won position that has a move, go to the first of these that is legal and lost:
                  from 1 number: ()
                  from 3 numbers: (w[0], w[1])
                In play, a position of 0 numbers is lost.""", Trial.words(proof));
        assertEquals("closed-2 closed-3 ends-1 ends-2 ends-3 lost-3-1 opens-2 opens-3 starts-3", Trial.names(proof));
    }

    @Test
    void misereAndPartizanPlayAreProved() {
        assertEquals(
                "(s - 2) (s - 1) (s - 3)",
                Trial.moves(Trial.of(
                                Trial.ONE_PILE,
                                Trial.TAKE_THREE,
                                "public boolean winsWhenStuck(int[] w) { return true; }")
                        .proves("s % 4 != 1")));
        Trial own = Trial.partizan(
                Trial.TWO_PILES, "int i = left ? 0 : 1; if (w[i] > 0) next.add(NumberGame.with(w, i, w[i] - 1));");
        Proof proof = own.with("left ? a > b : b > a", null, Widening.NONE).proves("a > b");
        assertEquals("""
                Proved. In Game, Left wins moving first exactly when a > b, on every starting position with a, b \
                from 0 to 1,000,000,000.
                To win from a won position that has a move, go to the first of these that is legal and lost:
                  Right to (a, b - 1)
                  Left to (a - 1, b)
                In play, a position of 2 numbers with Left to move is lost exactly when b >= a && (b >= a || a >= \
                b).
                In play, a position of 2 numbers with Right to move is lost exactly when a >= b.""", Trial.words(proof));
        assertEquals("[a + b]", Trial.each(proof, Proof.Part::measure));
    }

    @Test
    void aHarmlessOverflowIsFollowedAndNamed() {
        Theorem theorem = new Theorem(
                Trial.of(Trial.ONE_PILE, "if (w[0] > 0) next.add(new int[] {w[0] + 2_000_000_000 - 2_000_000_001});")
                        .proves("s % 2 == 1"));
        assertTrue(theorem.text().contains("\nGame.java, line 3: an int overflows at ("), theorem.text());
        assertTrue(theorem.addTo(new ObjectMapper().createObjectNode()).has("overflows"));
    }
}
