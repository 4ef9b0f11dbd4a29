package org.whowins.verify.jml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.jml.store.Manifest;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-in for OpenJML is a shell script")
class RefreshCheck {
    private TinyCheckout checkout;
    private Map<String, String> before;

    @BeforeEach
    void refreshOnce(@TempDir Path folder) throws IOException {
        checkout = new TinyCheckout(folder);
        assertEquals(new Refresh(Outcome.HELD, 2, 2, List.of(), List.of()), checkout.refresh());
        before = checkout.storedFiles();
    }

    private void assertLeavesTheOldFiles(Refresh refresh, Outcome outcome, String words) {
        assertEquals(outcome, refresh.outcome());
        assertTrue(refresh.problems().toString().contains(words), refresh.problems()::toString);
        assertEquals(before, checkout.storedFiles());
    }

    @Test
    void aSecondRefreshGivesTheSameBytesAndDropsStrayConditions() throws IOException {
        checkout.write("proofs/conditions/Gone/f-0.smt2.gz", "");
        assertEquals(Outcome.HELD, checkout.refresh().outcome());
        assertEquals(before, checkout.storedFiles());
        assertEquals(
                Set.of(Manifest.FILE, TinyCheckout.CONDITION, "proofs/conditions/Sign/new-0.smt2.gz"), before.keySet());
    }

    @Test
    void aFalseMethodFails() throws IOException {
        checkout.translateAs("(> x 0)", "(> x 1)");
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "Sign.of/1 is not proved: Z3 says sat");
    }

    @Test
    void aContradictoryCaseFailsThoughTheOtherCaseIsFeasible() throws IOException {
        checkout.translateAs("(and (> x 0) (< x 0))", "false");
        assertLeavesTheOldFiles(
                checkout.refresh(), Outcome.FAILED, "Sign.of/1 is vacuous: it can never end under case 1");
    }

    @Test
    void aConditionWithoutMarkedCasesFails() throws IOException {
        checkout.transcript((TinyCheckout.script("p.Sign.Sign()", "true", "true")
                        + TinyCheckout.script("p.Sign.of(int)", "true", "true"))
                .replace("Pre_2", "Other"));
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "Sign.of/1 cannot be checked for vacuity");
    }

    @Test
    void aSkippedMethodFails() throws IOException {
        checkout.transcript(TinyCheckout.script("p.Sign.Sign()", "true", "true"));
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "no condition for Sign.of/1");
    }

    @Test
    void aWarningATruncatedScriptOrASplitFails() throws IOException {
        String constructor = TinyCheckout.script("p.Sign.Sign()", "true", "true");
        String method = TinyCheckout.script("p.Sign.of(int)", "true", "true");
        checkout.transcript("Sign.java:4: warning: not implemented\n" + constructor + method);
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "Sign.java:4: warning");
        checkout.transcript(constructor + method.substring(0, method.indexOf("(push")));
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "cut short");
        checkout.transcript(constructor + method + method);
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "more than one script");
    }

    @Test
    void aBrokenGuardFails() throws IOException {
        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT.replace("return", "/*@ assume false; @*/ return"));
        assertLeavesTheOldFiles(checkout.refresh(), Outcome.FAILED, "Sign.java:8: 'assume'");
    }

    @Test
    void withoutOpenJmlItIsUndecided() {
        assertLeavesTheOldFiles(checkout.refresh(Map.of()), Outcome.UNDECIDED, "OPENJML_HOME");
    }
}
