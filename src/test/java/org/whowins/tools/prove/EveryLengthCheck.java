package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.text.BadInput;
import org.whowins.tools.prove.theorem.Theorem;

class EveryLengthCheck {
    private static final String ODD = "sum % 2 == 1";
    private static final Prover PROVER = new Prover(() -> Trial.SOLVER, Progress.SILENT);

    private static Proof.Lengths lengths(Trial trial, String rule) {
        return trial.proves(rule).lengths();
    }

    private static void assertOpen(Undecided.Reason reason, Trial trial, String rule) {
        Conclusion conclusion = trial.decide(rule);
        assertEquals(reason, assertInstanceOf(Conclusion.Open.class, conclusion).reason(), Trial.words(conclusion));
    }

    @Test
    void aTheoremStatesTheGreatestSafeLength() {
        Trial trial = Trial.of("lists(0, 1000)", Trial.TAKE_ONE);
        assertEquals(
                "Proved. In Game the first player wins exactly when sum % 2 == 1, on every starting position with any count of numbers from 0 to 1,000. Java's arithmetic is shown to be safe, and so the theorem holds, for lists of up to 1,000,000,000 numbers.",
                trial.answer(ODD));
        assertEquals(new Proof.Lengths.Every(2_147_483, false), lengths(trial, "Arrays.stream(w).sum() % 2 == 1"));
    }

    @Test
    void eachConditionSaysThatItIsForAnyLength() {
        Proof proof = Trial.of("lists(0, 1000)", Trial.TAKE_ONE).proves(ODD);
        assertEquals(
                "lost-all-1: from a lost position of any length, each move of group 1 leads to a won one",
                proof.conditions().stream()
                        .filter(held -> held.name().startsWith("lost"))
                        .map(held -> held.name() + ": " + held.words())
                        .collect(Collectors.joining()));
    }

    @Test
    void aWiderRuleIsGuessedForEveryLengthToo() {
        Trial odd = Trial.of("lists(0, 9)", Trial.TAKE_ONE).given(ODD);
        assertEquals(
                new Proof.Lengths.Every(1_000_000_000, false),
                lengths(odd.with(null, null, (statement, solved, budget) -> Optional.of(ODD)), "true"));
    }

    @Test
    void aGameWithParametersIsLeftToGivenLengths() {
        assertEquals(
                "UNREADABLE: a game with two different players or with parameters is proved a length at a time",
                Trial.of("lists(0, 9).withParameter(\"k\", 1, 5)", "").answer("false"));
    }

    @Test
    void aThrowOnLongerListsLeavesTheProofForShortOnes() {
        Statement statement = Trial.of("lists(0, 9)", "int none = 0 / (w.length - 5);" + Trial.TAKE_ONE)
                .statement(ODD);
        String answer = Trial.words(Prover.starting(Progress.SILENT).prove(statement, Trial.budget()));
        assertTrue(answer.contains("with 1 to 3 numbers") && answer.contains("by zero"), answer);
    }

    @Test
    void nimIsProved() {
        assertEquals(
                new Proof.Lengths.Every(1_000_000_000, false),
                lengths(Trial.of("multisets(0, 15)", Trial.NIM), "xor != 0"));
    }

    @Test
    void aMeasureThatLongListsDriveTooLowIsPassedOver() {
        Trial trial = Trial.of(
                "lists(-1_000_000_000, 1_000_000_000)",
                Trial.EACH_PILE + "if (w[i] != 0) next.add(with(w, i, w[i] > 0 ? -w[i] : 0));");
        assertEquals(
                new Proof.Lengths.Every(1_000_000_000, false),
                lengths(trial, "Arrays.stream(w).filter(v -> v < 0).count() % 2 == 1"));
    }

    @Test
    void aMeasureMayWeighEachNumberByItsPlace() {
        Trial coins = Trial.of(
                "lists(0, 1)",
                Trial.EACH_PILE + "if (w[i] == 1) { next.add(with(w, i, 0));"
                        + " for (int j = 0; j < i; j++) next.add(with(with(w, i, 0), j, 1 - w[j])); }");
        assertEquals(
                new Proof.Lengths.Every(1_000_000_000, false),
                lengths(coins, "IntStream.range(0, n).map(i -> w[i] * (i + 1)).reduce(0, (p, q) -> p ^ q) != 0"));
    }

    @Test
    void spentPilesAreLeftOut() {
        assertEquals(
                new Proof.Lengths.Every(1_000_000_000, false),
                lengths(
                        Trial.of("multisets(1, 99)", Trial.EACH_PILE + "if (w[i] > 0) next.add(with(w, i, 0));"),
                        "n % 2 == 1"));
        assertEquals(
                new Proof.Lengths.Every(1_000_000_000, false),
                lengths(
                        Trial.of("lists(1, 99)", "if (w.length > 0) next.add(Arrays.copyOf(w, w.length - 1));"),
                        "w[0] >= 0 && n % 2 == 1"));
    }

    @Test
    void aListThatGrowsIsSaidTo() {
        assertEquals(
                "Proved. In Game the first player wins exactly when w[0] % 2 == 1, on every starting position with any count of numbers from 0 to 9. Java's arithmetic is shown to be safe, and so the theorem holds, as long as no list in play has more than 1,000,000,000 numbers.",
                Trial.of(
                                "lists(0, 9)",
                                "if (w[0] > 0) { int[] v = Arrays.copyOf(w, w.length + 1); v[0]--; next.add(v); }")
                        .answer("w[0] % 2 == 1"));
    }

    @Test
    void aListThatGrowsForEverIsNotProved() {
        Trial trial = Trial.of(
                "lists(0, 10_000)",
                "if (w[0] > 9000) { int[] v = Arrays.copyOf(w, w.length + 1); v[w.length] = 1; next.add(v); }");
        for (String measure : List.of("-n", "1_000_000_000 - n", "-sum")) {
            assertEquals(
                    "INCONCLUSIVE: found no measure that every move lowers, so play may not end; give one with --measure",
                    trial.with(null, measure, Widening.NONE).answer("w[0] > 9000 && n % 2 == 0"));
        }
    }

    @Test
    void aListThatOutgrowsTheSafeLengthIsNotProved() {
        assertEquals(
                "INCONCLUSIVE: lists may grow in play, and Java's arithmetic is shown to be safe only for 2,147 numbers",
                Trial.of(
                                "lists(0, 1_000_000)",
                                "if (w[0] > 0 && w.length * 1_000_000 > 0) { int[] v = Arrays.copyOf(w, w.length + 1); v[0]--; next.add(v); }")
                        .answer("w[0] % 2 == 1"));
    }

    @Test
    void whatTheStartAddsComesOffTheSafeLength() {
        Trial trial = Trial.of(
                "lists(0, 9)",
                "if (w[0] > 0 && w.length * 1_000_000 > 0) next.add(with(w, 0, w[0] - 1));",
                "public int[] start(int[] w) { return Arrays.copyOf(w, w.length + 2); }");
        assertEquals(new Proof.Lengths.Every(2145, false), lengths(trial, "w[0] % 2 == 1"));
    }

    @Test
    void theTimeLimitEndsTheReadingOfFormulasThatKeepGrowing() {
        Statement statement = Trial.of(
                        "lists(0, 1000)",
                        "int n = w.length; int[] v = w; for (int r = 0; r < 16; r++) { int[] u = new int[n];"
                                + " for (int j = 0; j < n; j++) u[j] = Math.min(v[j], Math.max(v[(j + 1) % n], v[(2 * j + r) % n]));"
                                + " v = u; } if (v[0] < w[0]) next.add(v);")
                .statement(ODD);
        assertEquals(
                "TIME: the proof met its time limit of 1 s",
                Trial.words(RuleProver.prove(statement, () -> Trial.SOLVER, Budget.of(Duration.ofSeconds(1)))));
    }

    @Test
    void aRuleInPlayGainsNothingByReadingOutsideTheList() {
        Trial trial = Trial.of("lists(0, 1_000_000_000)", "if (w[0] > 1_000_000) next.add(new int[] {0, w[0]});")
                .with("w[-1] != w[w[1] + w[1] == 1 ? 1 : -1]", "w[0]", Widening.NONE);
        assertOpen(Undecided.Reason.INCONCLUSIVE, trial, "false");
    }

    @Test
    void aMultisetOutOfOrderRefutesNoRule() {
        Trial trial = Trial.of(
                        "multisets(0, 99)",
                        Trial.EACH_PILE + "if (w[i] > 0) next.add(with(w, i, 0));",
                        "public int[] start(int[] w) { return new int[] {w[0]}; }")
                .with("Arrays.stream(w).filter(v -> v > 0).count() % 2 == 1", null, Widening.NONE);
        assertOpen(Undecided.Reason.INCONCLUSIVE, trial, "min > 0");
    }

    @Test
    void aRuleThatIsWrongFromSomeLengthOrAtOneIndexIsNotProved() {
        Trial trial = Trial.of("lists(0, 1000)", Trial.TAKE_ONE);
        assertOpen(Undecided.Reason.INCONCLUSIVE, trial, "(" + ODD + ") != (n >= 30)");
        assertOpen(Undecided.Reason.INCONCLUSIVE, trial, "(" + ODD + ") != (n > 40 && w[40] == 7)");
        assertOpen(Undecided.Reason.INCONCLUSIVE, trial, "(" + ODD + ") != (w[0] == 777)");
    }

    @Test
    void aMultisetsRuleMayNotDependOnTheOrder() {
        assertOpen(
                Undecided.Reason.UNREADABLE,
                Trial.of("multisets(0, 99)", Trial.TAKE_ONE),
                ODD + " && w[0] <= w[n - 1]");
    }

    @Test
    void theBoundsOfTheEntriesAreProved() {
        assertOpen(
                Undecided.Reason.INCONCLUSIVE,
                Trial.of("lists(0, 1000)", Trial.TAKE_ONE + "if (w[0] == 777) next.add(with(w, 0, -7));"),
                ODD);
    }

    @Test
    void theProverFallsBackToShortListsAndSaysWhy() {
        Statement ordered = Trial.of("multisets(0, 99)", Trial.TAKE_ONE).statement(ODD + " && w[0] <= w[n - 1]");
        Theorem theorem = new Theorem(assertInstanceOf(Proof.class, PROVER.decide(ordered, Trial.budget())));
        assertEquals("1..3", theorem.lengths());
        assertEquals(
                "It is not proved for every length: the rule depends on the order of a multiset's numbers.",
                theorem.whyNotEveryLength().orElseThrow());
        Statement plain = Trial.of("lists(0, 1000)", Trial.TAKE_ONE).statement(ODD);
        assertEquals("all", new Theorem((Proof) PROVER.decide(plain, Trial.budget())).lengths());
        assertEquals(
                "The rule is wrong on a longer list. Refuted by (0,0,0,1): the first player wins there, as the solver finds.",
                Trial.words(PROVER.decide(
                                Trial.of("lists(0, 1000)", Trial.TAKE_ONE).statement(ODD + " && n != 4"),
                                Trial.budget()))
                        .lines()
                        .toList()
                        .get(1));
    }

    @Test
    void whatIsNotReadIsStillSearched() {
        Trial unread =
                Trial.of("tuples(0, 30, \"s\")", "if (w[0] > Integer.reverse(0)) next.add(new int[] {w[0] - 1});");
        assertEquals(
                "Refuted by (7): the first player wins there, as the solver finds.",
                Trial.words(PROVER.decide(unread.statement("s % 2 == 1 && s != 7"), Trial.budget())));
        assertThrows(
                BadInput.class, () -> PROVER.decide(unread.statement("s % 2 == 1 && 5 / (s - 7) < 9"), Trial.budget()));
    }
}
