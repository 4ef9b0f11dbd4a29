package org.whowins.verify.jml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.jml.openjml.OpenJml;

/** The pipeline on one small class, with the real OpenJML. */
class OpenJmlCheck {
    private TinyCheckout checkout;

    @BeforeEach
    void needOpenJml(@TempDir Path folder) throws IOException {
        assumeTrue(OpenJml.find(System.getenv()).isPresent(), "OpenJML is not installed");
        checkout = new TinyCheckout(folder);
    }

    @Test
    void aTrueClassRefreshesToTheSameBytesTwiceAndReplays() {
        assertEquals(List.of(), checkout.refresh(System.getenv()).problems());
        Map<String, String> first = checkout.storedFiles();
        assertEquals(Outcome.HELD, checkout.refresh(System.getenv()).outcome());
        assertEquals(first, checkout.storedFiles());
        assertEquals(2, checkout.check(Map.of()).proved());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x >= 1          | x >= 2                  | Sign.of/1 is not proved",
                "x >= 1          | x + 1 >= 2              | Sign.of/1 is not proved",
                "requires x > 0; | requires x > 0 & x < 0; | can never end under case 1",
                "ensures         | ensures unknown &       | cannot find symbol"
            })
    void aFalseOverflowingVacuousOrIllTypedMethodFails(String right, String wrong, String words) throws IOException {
        checkout.write(TinyCheckout.SOURCE, TinyCheckout.TEXT.replace(right, wrong));
        Refresh refresh = checkout.refresh(System.getenv());
        assertTrue(
                refresh.outcome().failsTheRun() && refresh.problems().toString().contains(words), refresh::toString);
        assertEquals(Map.of(), checkout.storedFiles());
    }
}
