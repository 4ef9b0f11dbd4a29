package org.whowins.tools.prove.lean.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.whowins.tools.prove.Trial.NIM;
import static org.whowins.tools.prove.Trial.ONE_PILE;
import static org.whowins.tools.prove.Trial.TAKE_THREE;
import static org.whowins.tools.prove.Trial.TWO_PILES;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.prove.Trial;
import org.whowins.tools.prove.Widening;
import org.whowins.tools.prove.lean.LeanVerdict;
import org.whowins.tools.prove.lean.LeanVerdict.Status;
import org.whowins.tools.prove.lean.TheoremFile;
import org.whowins.tools.prove.theorem.Theorem;

/** Gives true and false theorems about rules to a real Lean. */
class RuleInLeanCheck {
    private static final String MISERE = "public boolean winsWhenStuck(int[] w) { return true; }";
    private static final String TAKE_ONE_OF =
            "for (int k : new int[] {%s}) if (k <= w[0]) next.add(with(w, 0, w[0] - k));";

    @BeforeAll
    static void findLean() {
        TheoremFile trivial = new TheoremFile("def Claim : Prop := True", "theorem proof : Claim := trivial");
        assumeTrue(trivial.judge(System.getenv()).status() != Status.WRITTEN, "Lean is not installed");
    }

    @Test
    void aRemainderByAVariableIsCheckedWhateverTheNumbersAreCalled() {
        assertChecked(Trial.of(
                        "tuples(1, 1_000_000_000, \"theorem\", \"j\")",
                        "for (int fun = 1; fun <= Math.min(w[0], w[1]); fun++) next.add(with(w, 0, w[0] - fun));")
                .proves("theorem % (j + 1) != 0 /* -/ sorry */"));
    }

    @Test
    void miserePlayIsChecked() {
        assertChecked(Trial.of(ONE_PILE, TAKE_THREE, MISERE).proves("s % 4 != 1"));
    }

    @Test
    void javasDivisionOfNegativeNumbersIsChecked() {
        assertChecked(Trial.of(
                        "tuples(-1000, 1000, \"s\")",
                        "if (w[0] / 2 != 0) next.add(with(w, 0, w[0] > 0 ? w[0] - 2 : w[0] + 2));")
                .proves("s / 2 % 2 != 0"));
    }

    @Test
    void twoDifferentPlayersAreChecked() {
        assertChecked(Trial.partizan(TWO_PILES, "int i = left ? 0 : 1; if (w[i] > 0) next.add(with(w, i, w[i] - 1));")
                .with("left ? a > b : b > a", null, Widening.NONE)
                .proves("a > b"));
    }

    @Test
    void aRuleInPlayIsCheckedFromEachWayToBegin() {
        String start =
                "public int[] start(int[] w) { if (w[0] > 9) return new int[] {w[0] + 1, 7}; return new int[] {w[0] + 5, 0}; }";
        assertChecked(Trial.of(ONE_PILE, TAKE_THREE, start)
                .with("w[0] % 4 != 0", null, Widening.NONE)
                .proves("s % 4 != 3"));
    }

    @Test
    void aLexicographicMeasureIsChecked() {
        assertChecked(Trial.of(
                        "tuples(0, 1000, \"a\", \"b\")",
                        "if (w[1] > 0) next.add(with(w, 1, w[1] - 1)); else if (w[0] > 0) next.add(new int[] {w[0] - 1, 999});")
                .proves("b % 2 == 1"));
    }

    @Test
    void nimIsCheckedOnMultisetsOfGivenLengths() {
        assertChecked(Trial.of("multisets(1, 1000)", NIM).ofLengths(1, 3).proves("xor != 0"));
    }

    @Test
    void aXorOfRemaindersIsChecked() {
        assertChecked(Trial.of(
                        "tuples(0, 1_000_000_000, \"a\", \"b\", \"c\")",
                        "for (int i = 0; i < 3; i++) for (int k = 1; k <= 10 && k <= w[i]; k++) next.add(with(w, i, w[i] - k));")
                .proves("(a % 11 ^ b % 11 ^ c % 11) != 0"));
    }

    @Test
    void nimIsCheckedOnMultisetsOfEveryLength() {
        assertChecked(Trial.of("multisets(1, 1000)", NIM).proves("xor != 0"));
    }

    @Test
    void theCycleCriterionIsCheckedForEveryLength() {
        String moves = "int n = w.length;"
                + " for (int k = 0; k < w[0]; k++) next.add(with(Arrays.copyOfRange(w, 1, n + 1), n - 1, k));"
                + " for (int k = 0; k < w[n - 1]; k++) { int[] v = new int[n]; System.arraycopy(w, 0, v, 1, n - 1); v[0] = k; next.add(v); }";
        assertChecked(
                Trial.of("lists(0, 1_000_000_000)", moves).proves("min > 0 && n % 2 == 1 || L % 2 == 1 || R % 2 == 1"));
    }

    /** No recorded value shows it. Every mention of the rule is changed, so that the arithmetic must fail. */
    @Test
    void aRuleThatIsWrongOnOneLargeNumberIsRejected() {
        TheoremFile right = file(Trial.of(ONE_PILE, TAKE_THREE).proves("s % 4 != 0"));
        UnaryOperator<String> changed = text -> text.replaceAll("(s'?) % 4 ≠ 0", "($0 ∨ $1 = 1000000)");
        assertNotEquals(right.statement(), changed.apply(right.statement()));
        assertRejected(
                new TheoremFile(changed.apply(right.statement()), changed.apply(right.proof())), "`grind` failed");
    }

    /** The rule is true of both games, so only the recorded moves can tell. */
    @Test
    void aGameWithAnotherMoveThanItsStatementIsRejected() {
        String rule = "s % 2 == 1";
        Proof proof = Trial.of(ONE_PILE, TAKE_ONE_OF.formatted("1, 3")).proves(rule);
        Statement played = Trial.of(ONE_PILE, TAKE_ONE_OF.formatted("1, 3, 5")).statement(rule);
        assertChecked(proof);
        assertRejected(file(of(played, proof)), "decide");
    }

    @Test
    void aRunningRuleThatDiffersFromItsStatementIsRejected() {
        Trial game = Trial.of(ONE_PILE, TAKE_THREE);
        assertRejected(file(of(game.statement("s % 4 != 1"), game.proves("s % 4 != 0"))), "decide");
    }

    /** The terms of a proof, with other running code. */
    private static Proof of(Statement running, Proof proof) {
        return new Proof(
                running,
                proof.lengths(),
                proof.openings(),
                proof.parts(),
                proof.conditions(),
                proof.compared(),
                proof.overflows());
    }

    private static TheoremFile file(Proof proof) {
        return new RuleInLean(proof, Trial.SOLVER).file(new Theorem(proof).words());
    }

    private static void assertChecked(Proof proof) {
        LeanVerdict verdict = file(proof).judge(System.getenv());
        assertEquals(Status.CHECKED, verdict.status(), verdict.words());
    }

    private static void assertRejected(TheoremFile file, String complaint) {
        LeanVerdict verdict = file.judge(System.getenv());
        assertEquals(Status.REJECTED, verdict.status(), verdict.words());
        assertTrue(verdict.words().contains(complaint), verdict.words());
    }
}
