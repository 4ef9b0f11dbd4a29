package org.whowins.verify.claims.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.model.Standing;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;

class ClaimHookTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            holds            | HELD      | No disagreement on all 64 cases
            too-few          | FAILED    | counted 64 cases, but there are 65
            wrong-figure     | FAILED    | counted 64 wins, but there are 63
            seldom           | FAILED    | The generator seldom reached: very long.
            limited          | UNDECIDED | full at (0,0,0)
            silent           | FAILED    | but there are 0
            broken-generator | FAILED    | could not run
            """)
    void aCheckHoldsOnlyIfItDidAllThatItStates(String check, Outcome outcome, String summary) {
        Evidence evidence = Launch.only(check, SampleProperties.class);
        assertEquals(outcome, evidence.outcome());
        assertTrue(evidence.summary().contains(summary), evidence.summary());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            listed-two | (0,0,2) | FIRST_LISTED | a two is true
            block-two  | (0,0,2) | FIRST_LISTED | a two is true
            drawn-two  | (2)     | UNSHRINKABLE | a two is true
            sweep      | (0,1)   | FIRST_LISTED | the second player wins
            crashes    | (0,0,0) | FIRST_LISTED | IndexOutOfBounds
            hangs      | (0,0,1) | FIRST_LISTED | no answer in 1 s
            """)
    void aFailureYieldsItsSmallestCase(String check, String smallest, Standing standing, String said) {
        Evidence evidence = Launch.only(check, SampleProperties.class);
        Counterexample found = evidence.counterexamples().get(0);
        assertTrue(evidence.refutes());
        assertEquals(List.of(smallest, standing), List.of(found.smallest().toString(), found.standing()));
        assertTrue(found.said().contains(said), found.said());
    }
}
