package org.whowins.core.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.whowins.cli.Run;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.games.cycle.Cycle;
import org.whowins.tools.stress.Contestant;

/** What a reader sees first when something went wrong. */
class VerdictPagesCheck {
    @TempDir
    Path folder;

    @Test
    void aFailedReportOpensWithItsCounterexample() {
        String text = text(Samples.report(
                folder,
                Evidence.of("sample", Kind.RANDOM, Outcome.FAILED, "Refuted.")
                        .with(Samples.found(Cycle.of(9, 4), Cycle.of(1, 2)))));
        assertTrue(
                text.contains("Refuted: a counterexample speaks against")
                        && text.contains("the truth")
                        && text.indexOf("the truth") < text.indexOf("C1 A title"),
                text);
        assertFalse(text.contains("claims hold"), text);
    }

    @Test
    void anUndecidedReportSaysSoAndWhy() {
        String text =
                text(Samples.report(folder, Evidence.of("sample", Kind.PROVED, Outcome.UNDECIDED, "Z3 cannot load.")));
        assertTrue(text.contains("Undecided") && text.contains("Z3 cannot load."), text);
        assertFalse(text.contains("claims hold"), text);
    }

    @Test
    void endlessOutputGetsAShortPage() {
        String text = stressed("endless");
        assertTrue(text.contains("OLE") && text.length() < 10_000, text);
    }

    @Test
    void aProgramThatFailsInTwoWaysIsFlakyAndStillShrunk() throws IOException {
        String text = stressed(
                "crash-or-lie", Files.createFile(folder.resolve("runs")).toString());
        assertTrue(text.contains("FLAKY"), text);
        assertEquals("0 0", Files.readString(folder.resolve("case-1.in")).strip());
    }

    private String stressed(String... behaviour) {
        List<String> arguments =
                new ArrayList<>(List.of("stress", "--timeout", "60", "--input", "-", "--out", folder.toString(), "--"));
        arguments.addAll(Contestant.command(behaviour));
        assertEquals(
                1,
                Run.withInput("2 1\n4 5\n3 1\n", arguments.toArray(String[]::new))
                        .exit());
        return text(folder.resolve("index.html"));
    }

    private static String text(Path page) {
        ChromeDriver browser = Browser.open(page);
        try {
            return browser.findElement(By.tagName("body")).getText();
        } finally {
            browser.quit();
        }
    }
}
