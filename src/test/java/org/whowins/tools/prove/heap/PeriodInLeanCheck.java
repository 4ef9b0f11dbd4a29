package org.whowins.tools.prove.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.core.solver.heap.OctalCode;
import org.whowins.core.solver.heap.Octality;
import org.whowins.core.solver.heap.Period;
import org.whowins.tools.prove.lean.LeanVerdict;
import org.whowins.tools.prove.lean.LeanVerdict.Status;
import org.whowins.tools.prove.lean.TheoremFile;

/** Gives true and false theorems to a real Lean. */
class PeriodInLeanCheck {
    private static final TheoremFile TRIVIAL =
            new TheoremFile("def Claim : Prop := True", "theorem proof : Claim := trivial");

    private final PeriodFinding.Proved kayles = Periods.ofCode("0.77");

    @BeforeAll
    static void findLean() {
        assumeTrue(TRIVIAL.judge(System.getenv()).status() != Status.WRITTEN, "Lean is not installed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.77", "0.07", "4.3", "0.0"})
    void aPeriodIsChecked(String code) {
        assertJudged(Status.CHECKED, Periods.ofCode(code));
    }

    /** Its values are right as far as the heap 70, where the last exception lies. */
    @Test
    void aPeriodThatBeginsTooEarlyIsRejected() {
        assertJudged(Status.REJECTED, kaylesWith(new Period(58, 12)));
    }

    @Test
    void aWrongPeriodIsRejected() {
        assertJudged(Status.REJECTED, kaylesWith(new Period(71, 11)));
    }

    @Test
    void aChangedDigitIsRejected() {
        OctalCode changed = OctalCode.parse("0.76");

        assertJudged(
                Status.REJECTED,
                new PeriodFinding.Proved(
                        kayles.game(), changed, new Octality.Shown(changed, List.of()), kayles.values()));
    }

    /** The claim is still true of the code, so only the recorded moves can tell. */
    @Test
    void aGameWithAnotherMoveThanItsCodeIsRejected() {
        HeapMoves played = (heap, to) -> {
            kayles.code().from(heap, to);
            to.split(heap - 3);
        };

        assertJudged(Status.REJECTED, new PeriodFinding.Proved(kayles.game(), played, kayles.octal(), kayles.values()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "theorem proof : Claim := sorry",
                "axiom proof : Claim",
                "theorem proof : Claim := by native_decide"
            })
    void aProofThatRestsOnMoreThanTheAxiomsIsRejected(String proof) {
        assertJudged(Status.REJECTED, new TheoremFile("abbrev Claim : Prop := 2 + 2 = 4", proof));
    }

    @Test
    void wordsInACommentStayThere() {
        String comment = "/-! " + TheoremFile.inComment("-/ #check missing /- /-/ --/") + " -/\n";

        assertJudged(Status.CHECKED, new TheoremFile(comment + TRIVIAL.statement(), TRIVIAL.proof()));
    }

    private PeriodFinding.Proved kaylesWith(Period period) {
        List<Integer> table = kayles.values().table().subList(0, period.from() + period.length());
        return new PeriodFinding.Proved(
                kayles.game(), kayles.moves(), kayles.octal(), new RepeatingValues(period, table));
    }

    private static void assertJudged(Status expected, PeriodFinding.Proved finding) {
        assertJudged(expected, new PeriodInLean(finding).file().orElseThrow());
    }

    private static void assertJudged(Status expected, TheoremFile file) {
        LeanVerdict verdict = file.judge(System.getenv());
        assertEquals(expected, verdict.status(), verdict.words());
    }
}
