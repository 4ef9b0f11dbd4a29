package org.whowins.tools.prove.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Release;
import org.whowins.tools.prove.lean.LeanLibrary;
import org.whowins.tools.prove.lean.ScriptedLean;
import org.whowins.tools.prove.lean.TheoremFile;
import org.whowins.tools.prove.theorem.ProofFolder;

/** What the folder says for each answer of Lean, which a script plays here. */
@DisabledOnOs(OS.WINDOWS)
class PeriodFolderTest {
    @TempDir
    Path out;

    @TempDir
    Path leanHome;

    @Test
    void withoutLeanTheFileIsWrittenAndCalledUnchecked() throws IOException {
        PeriodFolder written = write(Map.of());

        assertEquals("written", written.lean().json());
        assertFalse(Files.readString(written.page()).contains("checked by Lean"));
        assertTrue(Files.readString(out.resolve(TheoremFile.NAME)).contains("repeating table 71 12"));
    }

    @ParameterizedTest
    @CsvSource({
        "exit 0, checked",
        "kill -9 $$, written",
        "echo 'Theorem.lean:1:1: error: out of memory'; exit 1, written"
    })
    void onlyALeanThatEndsWellHasChecked(String script, String expected) throws IOException {
        assertEquals(
                expected,
                write(ScriptedLean.in(leanHome, LeanLibrary.version(), script))
                        .lean()
                        .json());
    }

    @Test
    void anotherVersionOfLeanIsNotAsked() throws IOException {
        assertEquals(
                "written",
                write(ScriptedLean.in(leanHome, "4.9.0", "exit 0")).lean().json());
    }

    @Test
    void aFileThatLeanRejectsIsNotLeftAsATheorem() throws IOException {
        Map<String, String> rejecting =
                ScriptedLean.in(leanHome, LeanLibrary.version(), "echo 'Theorem.lean:9:1: error: it is false'; exit 1");

        assertEquals(
                Undecided.Reason.INCONSISTENT,
                assertThrows(Undecided.class, () -> write(rejecting)).reason());
        assertFalse(Files.exists(out.resolve(TheoremFile.NAME)));
        assertTrue(Files.readString(out.resolve("index.html")).contains("it is false"));
    }

    @Test
    void aProgramsPageHasItsSourceItsConditionsAndTheDigestOfItsFiles() throws IOException {
        ProofFolder folder = new ProofFolder(out, Path.of("Pins.java"), note -> {});
        String page = Files.readString(
                PeriodFolder.write(Periods.ofPins(), folder, Map.of()).page());
        assertTrue(page.contains("with whowins " + Release.version() + " and Z3"), page);
        assertTrue(page.contains("to.split(heap - 2);"), page);
        assertTrue(page.contains(DigestUtils.sha256Hex(Files.readString(out.resolve("SHA256SUMS")))), page);
        assertTrue(Files.readString(out.resolve("SHA256SUMS")).contains(".smt2"));
    }

    @Test
    void aCodesPageNeedsNoZ3AndPlotsTwoPeriods() throws IOException {
        String page = Files.readString(write(Map.of()).page());
        assertFalse(page.contains("Z3"));
        assertEquals(
                71 + 2 * 12, Pattern.compile("\\dh0").matcher(page).results().count());
    }

    private PeriodFolder write(Map<String, String> environment) {
        return PeriodFolder.write(
                Periods.ofCode("0.77"), new ProofFolder(out, Path.of("0.77"), note -> {}), environment);
    }
}
