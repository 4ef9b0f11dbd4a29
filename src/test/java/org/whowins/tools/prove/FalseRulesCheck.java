package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.text.BadInput;

/** Each rule here is wrong, or its game broken, only beyond the positions that are run. So one step of the proof alone can tell. */
class FalseRulesCheck {
    private static final String RULE = "s % 4 != 0";

    private static String byInduction(String position, String winner) {
        return "Refuted by (" + position + "): the " + winner
                + " player wins there, by induction over all the positions that play reaches from it.";
    }

    private static Trial spoilt(String moves, String... members) {
        return Trial.of(Trial.ONE_PILE, Trial.TAKE_THREE + moves, members);
    }

    @Test
    void theSmallestCounterexampleIsFound() {
        assertEquals(
                "Refuted by (6): the first player wins there, as the solver finds.",
                spoilt("").answer("s % 4 != 0 && s != 9 && s != 6"));
        assertEquals(byInduction("70000", "second"), spoilt("").answer("s % 4 != 0 || s >= 70_000"));
        assertEquals(byInduction("70001", "first"), spoilt("").answer("s % 4 != 0 && s < 70_000"));
    }

    @Test
    void aShiftHasACaseForEachDistanceThatJavaUses() {
        assertEquals(
                byInduction("70000", "first"),
                spoilt(
                                "int x = Math.max(0, w[0]); if (w[0] == 70_000 && w[0] >> (x < 32 ? x : 31) == 0) next.add(new int[] {0});")
                        .answer(RULE));
    }

    @Test
    void everyMoveAndEveryEndCounts() {
        assertEquals(
                byInduction("70000", "first"),
                spoilt(
                                "for (int k = 4; k < 18; k++) if (w[0] == 70_000 && (k % 4 != 0 || k == 16)) next.add(with(w, 0, w[0] - k));")
                        .answer(RULE));
        assertEquals(
                byInduction("70001", "second"),
                spoilt("if (w[0] == 70_001) return List.of();").answer(RULE));
        assertEquals(
                byInduction("70000", "first"),
                spoilt(
                                "if (w[0] == 70_000) return List.of();",
                                "public boolean winsWhenStuck(int[] w) { return w[0] > 0; }")
                        .answer(RULE));
        assertEquals(
                byInduction("70001", "second"),
                spoilt("", "public int[] start(int[] w) { return w[0] == 70_001 ? new int[] {4} : w; }")
                        .answer(RULE));
    }

    @Test
    void aRuleIsTakenAsJavaRunsIt() {
        assertEquals(
                byInduction("83648", "second"),
                spoilt("").answer("s % 4 != 0 || s + 2_147_400_000 < 0 && s <= 83_648"));
        assertEquals(
                "the rule threw on (70001): java.lang.ArithmeticException: / by zero",
                assertThrows(BadInput.class, () -> spoilt("").decide("s % 4 != 0 && 5 / (s - 70_001) < 9"))
                        .getMessage());
    }

    @Test
    void aRulesStaticInitializerCannotWaitForARarePosition() {
        String failing =
                "new Object() { static int zero; static { zero /= zero; } boolean no() { return false; } }.no()";
        assertEquals(
                "UNREADABLE: the rule: the prover cannot read this, since a static initializer fails",
                spoilt("").answer("s == 70_000 ? " + failing + " : " + RULE));
        assertEquals(
                "the rule threw on (4): java.lang.ExceptionInInitializerError",
                assertThrows(
                                BadInput.class,
                                () -> spoilt("")
                                        .statement("s == 4 && " + failing)
                                        .says(new int[] {4}))
                        .getMessage());
    }

    @Test
    void aConditionThatIsNotReadMaySetAFinalField() {
        String answer = Trial.of(
                        Trial.ONE_PILE + ".where(w -> w[0] != 70_000 || raise())",
                        "for (int k = 1; k <= most && k <= w[0]; k++) next.add(new int[] {w[0] - k});",
                        "final int most; Game() { most = 3; }",
                        "boolean raise() { try { var field = Game.class.getDeclaredField(\"most\");",
                        "field.setAccessible(true); field.setInt(this, 4); return true; }",
                        "catch (ReflectiveOperationException e) { return false; } }")
                .answer(RULE);
        assertTrue(answer.startsWith("UNREADABLE: Game.java, line 4"), answer);
    }

    @Test
    void aConditionGivenByAMethodReferenceIsNamedInTheTheorem() {
        String answer = Trial.of(
                        Trial.ONE_PILE + ".where(w -> w[0] > 0)",
                        Trial.TAKE_THREE,
                        "java.util.function.BiFunction<Positions, java.util.function.Predicate<int[]>, Positions> narrowing = Positions::where;")
                .answer(RULE);
        assertTrue(answer.contains("where (w[0] > 0) and (each condition that is handed to ::where holds)."), answer);
    }

    @Test
    void aThrowFarOutIsTheGamesOwn() {
        for (Trial trial : List.of(
                spoilt("if (w[0] == 70_000) throw new Error();"),
                spoilt("", "public int[] start(int[] w) { return w[0] == 70_000 ? new int[] {w[1]} : w; }"))) {
            assertTrue(assertThrows(BadInput.class, () -> trial.decide(RULE))
                    .getMessage()
                    .contains("failed on (70000)"));
        }
    }

    @Test
    void aFaultThatPlayMayReachIsNoProof() {
        String shifted = "public int[] start(int[] w) { return w.clone()[0] == 3 ? new int[] {3} : w; }";
        assertEquals(
                "INCONCLUSIVE: Game.java, line 3: it throws Error at (70000), which play was not shown to avoid",
                spoilt("if (w[0] == 70_000) throw new Error();", shifted).answer(RULE));
        assertEquals(
                "INCONCLUSIVE: Game.java, line 4: it divides by zero at (70000), which play was not shown to avoid",
                spoilt(
                                "if (w[0] == 70_000) return List.of();",
                                "public boolean winsWhenStuck(int[] w) { return 1 / (w[0] - 70_000) > 5; }")
                        .answer(RULE));

        assertTrue(spoilt("int k = 1; for (int i = 0; i < w[0] - 70_000; i++) k = 1 - k; if (k > 1) return List.of();")
                .answer(RULE)
                .startsWith("UNREADABLE: Game.java, line 3: a loop goes on for over 64 rounds"));
        assertEquals(
                "UNREADABLE: Game.java, line 3: the prover cannot read this, since Integer.reverse is not read",
                spoilt("if (w[0] == 70_000) next.add(new int[] {Integer.reverse(1)});")
                        .answer(RULE));
    }

    @Test
    void aBreachAtTheLeastMeasureIsTheFirst() {
        assertEquals(
                byInduction("70001", "first"),
                Trial.of(
                                Trial.ONE_PILE,
                                "if (w[0] == 70_000) next.add(new int[] {70_001});",
                                "public boolean winsWhenStuck(int[] w) { return w[0] == 70_001; }")
                        .with(null, "70_001 - s - (1L << 44)", Widening.NONE)
                        .answer("false"));
    }

    @Test
    void playMustKeepItsParameters() {
        assertEquals(
                "UNREADABLE: play reaches a position that lacks a parameter",
                Trial.of(
                                "multisets(0, 9).withParameter(\"j\", 1, 5).withParameter(\"k\", 1, 5)",
                                "if (w.length > 0) next.add(Arrays.copyOf(w, w.length - 1));")
                        .ofLengths(3, 3)
                        .answer("n % 2 == 1"));
    }

    @Test
    void playMustEnd() {
        assertEquals(
                "INCONCLUSIVE: found no measure that every move lowers, so play may not end; give one with --measure",
                spoilt("if (w[0] == 70_001) next.add(w);").answer(RULE));
        assertEquals(
                "INCONCLUSIVE: found no measure that every move lowers, so play may not end; give one with --measure",
                spoilt("if (w[0] == 70_001) next.add(w);")
                        .with(null, "s", Widening.NONE)
                        .answer(RULE));
    }

    @Test
    void playMustStayWithinTheLengthsThatAreRead() {
        assertEquals(
                "UNREADABLE: play reaches positions of 4 numbers, which the proof cannot cover",
                spoilt("if (w[0] > 70_000) next.add(Arrays.copyOf(w, w.length + 1));")
                        .answer(RULE));
        assertEquals(
                "UNREADABLE: the length of a position in play depends on the numbers",
                spoilt("if (w[0] == 70_000) next.add(new int[w[0]]);").answer(RULE));
        assertEquals(
                "UNREADABLE: a proof for given lengths takes positions of at most 16 numbers",
                Trial.of("lists(0, 9)", Trial.TAKE_ONE).ofLengths(17, 17).answer("sum % 2 == 1"));
    }

    @Test
    void aHintIsProvedBeforeItIsUsed() {
        assertEquals(
                "INCONCLUSIVE: --in-play is wrong at (2), where the player to move wins",
                spoilt("").with("s % 2 == 1", null, Widening.NONE).answer(RULE));
        assertEquals(
                "INCONCLUSIVE: --in-play is wrong at (70000), where the player to move loses",
                spoilt("")
                        .with("s % 4 != 0 || s == 70_000", null, Widening.NONE)
                        .answer(RULE));
        assertEquals(
                byInduction("70000", "second"),
                spoilt("").with(RULE, null, Widening.NONE).answer("s % 4 != 0 || s == 70_000"));
    }

    @Test
    void aConditionNarrowsTheStartsAndNotPlay() {
        assertTrue(spoilt("").given("s % 4 == 1").answer("true").endsWith("give one with --in-play"));

        assertEquals(
                byInduction("90000", "second"),
                spoilt("").given("s < 70_000 || s + 2_147_400_000 < 0").answer("s % 4 != 0 || s == 90_000"));
        assertEquals(
                "INCONCLUSIVE: the rule fails at (70000), which the prover could not show to be no starting position",
                Trial.of(
                                Trial.ONE_PILE + ".where(w -> Integer.reverse(w[0]) != Integer.reverse(70_000))",
                                Trial.TAKE_THREE)
                        .with(RULE, null, Widening.NONE)
                        .answer("s % 4 != 0 || s == 70_000"));
    }

    @Test
    void aConditionThatCouldChangeTheGameIsRefused() {
        String moves = "for (int k = 1; k <= most && k <= w[0]; k++) next.add(with(w, 0, w[0] - k));";
        assertEquals(
                "UNREADABLE: Game.java, line 2: the prover cannot read this, since it changes an object that is older than the call",
                Trial.of(Trial.ONE_PILE + ".where(w -> w[0] != 70_000 || --most > 0)", moves, "int most = 3;")
                        .answer(RULE));
        assertEquals(
                "UNREADABLE: the condition of where() may fail, and could then change what the moves look at",
                Trial.of(Trial.ONE_PILE + ".where(w -> 5 / (w[0] - 70_000) < 9)", moves, "int most = 3;")
                        .answer(RULE));
    }

    @Test
    void aMultisetIsSortedBeforeTheRuleSpeaks() {
        Trial sorted = Trial.of("multisets(0, 1_000_000)", Trial.TAKE_ONE).ofLengths(2, 2);
        assertEquals(
                byInduction("5000,5000", "second"), sorted.answer("(sum % 2 == 1) != (w[0] == 5000 && w[1] == 5000)"));
    }

    @Test
    void eachPlayersOwnMovesCount() {
        String moves =
                "int i = left ? 0 : 1; if (w[i] > 0 && (left || w[i] != 70_000)) next.add(NumberGame.with(w, i, w[i] - 1));";
        assertEquals(
                "INCONCLUSIVE: --in-play is wrong at (0,70000) with Right to move, where the player to move loses",
                Trial.partizan(Trial.TWO_PILES, moves)
                        .with("left ? a > b : b > a", null, Widening.NONE)
                        .answer("a > b"));
    }

    @Test
    void aRuleMayFailToSeeAWinAtTheStart() {
        assertEquals(
                byInduction("70001", "first"),
                spoilt("").with(RULE, null, Widening.NONE).answer("s % 4 != 0 && s != 70_001"));
    }

    @Test
    void whatCouldNotBeAskedOrEvaluatedIsOpen() {
        Conclusion withoutZ3 = RuleProver.prove(
                spoilt("").statement(RULE),
                () -> {
                    throw new ToolTrouble("no Z3");
                },
                Trial.budget());
        assertEquals(new Conclusion.Open(Undecided.Reason.MISSING_TOOL, "no Z3"), withoutZ3);
        assertTrue(spoilt("")
                .answer("s % 4 != 0 && (s != 70_001 || (long) s * s * s * s != 1)")
                .startsWith("TOO_LARGE"));
    }

    @Test
    void anOverflowIsFollowedOnlyIfItCanWrap() {
        String far = "if (w[0] == 70_001 && w[0] + 2_147_480_000 < 0) return List.of();";
        assertTrue(spoilt(far).answer(RULE).matches("Refuted by .70001.*; Game.java, line 3: an int overflows.*"));
        Trial exact = spoilt("if (w[0] == 70_001 && Math.addExact(w[0], 2_147_480_000) < 0) return List.of();");
        assertEquals(
                "Game.java, line 3: moves failed on (70001): java.lang.ArithmeticException: integer overflow",
                assertThrows(BadInput.class, () -> exact.answer(RULE)).getMessage());
    }

    @Test
    void aWinWithoutAFormulaForItsMoveMustStillExist() {
        Trial trial = Trial.of(
                "tuples(0, 9999, \"s\")",
                "for (int k = 0; k < w[0] && k < 200; k++) if (w[0] > 900) next.add(new int[] {k == w[0] % 89 + 100 && w[0] != 7777 ? 0 : -1});"
                        + " if (w[0] < 0) next.add(new int[] {0});");
        assertEquals(
                byInduction("7777", "second"),
                trial.with("s > 900 || s < 0", "s < 0 ? 1 : 2 * s", Widening.NONE)
                        .answer("s > 900"));
    }
}
