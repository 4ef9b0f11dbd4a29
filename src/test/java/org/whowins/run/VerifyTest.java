package org.whowins.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.claims.TreeProperties;
import org.whowins.evidence.ClaimsFile;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Finding;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;
import org.whowins.evidence.Verification;
import org.whowins.report.Summary;

class VerifyTest {
    private static final String CLAIMS = """
            - {id: A, title: a, statement: a, source: a, checks: [first], deepChecks: [extra]}
            - {id: B, title: b, statement: b, source: b, checks: [second]}
            """;

    @TempDir
    private Path folder;

    private String summary;

    @Test
    void claimsWithTheirEvidenceHold() throws IOException {
        assertEquals(List.of(Outcome.HELD, Outcome.HELD), outcomes(CLAIMS, held("first"), held("second")));
    }

    @Test
    void aClaimLeftWithoutEvidenceFails() throws IOException {
        assertEquals(List.of(Outcome.HELD, Outcome.FAILED), outcomes(CLAIMS, held("first")));
        assertEquals(List.of(Outcome.FAILED), outcomes("- {id: A, title: a, statement: a, source: a}"));
    }

    @Test
    void aRecordAloneSupportsNoClaim() throws IOException {
        assertEquals(
                List.of(Outcome.HELD, Outcome.FAILED),
                outcomes(CLAIMS, held("first"), step("second", Outcome.RECORDED)));
    }

    @Test
    void evidenceThatNoClaimNamesFailsTheRun() throws IOException {
        assertEquals(
                List.of(Outcome.HELD, Outcome.HELD, Outcome.FAILED),
                outcomes(CLAIMS, held("first"), held("second"), held("third")));
    }

    @Test
    void aPropertyThatRanNoTriesFailsAndTheRunGoesOn() throws IOException {
        assertEquals(
                List.of(Outcome.FAILED, Outcome.HELD),
                outcomes(CLAIMS, Step.search("first", () -> TreeProperties.random(1, 0)), held("second")));
        assertTrue(summary.contains("ran 0 tries"), summary);
    }

    @Test
    void aStepThatHangsIsUndecided() throws IOException {
        Step hangs = new Step("first", Duration.ofMillis(20), () -> {
            new Semaphore(0).acquire();
            return List.of();
        });
        assertEquals(List.of(Outcome.UNDECIDED, Outcome.HELD), outcomes(CLAIMS, hangs, held("second")));
    }

    @Test
    void unreadableClaimsFailWithTheirPlace() throws IOException {
        assertEquals(List.of(Outcome.FAILED), outcomes(CLAIMS.replace("checks: [second]", "cheks: [second]")));
        assertTrue(summary.contains("entry 2"), summary);
    }

    private List<Outcome> outcomes(String claims, Step... steps) throws IOException {
        Files.createDirectories(folder.resolve("spec"));
        Files.writeString(folder.resolve(ClaimsFile.FILE), claims);
        Verification run = Verify.run(
                new Sources(folder),
                Settings.DEFAULT,
                List.of(steps),
                folder,
                new PrintStream(OutputStream.nullOutputStream()));
        summary = Summary.of(run, folder);
        assertEquals(
                run.outcome() == Outcome.HELD,
                Files.readString(folder.resolve("index.html")).contains("claims hold"));
        return run.findings().stream().map(Finding::outcome).toList();
    }

    private static Step held(String check) {
        return step(check, Outcome.HELD);
    }

    private static Step step(String check, Outcome outcome) {
        return Step.search(check, () -> Evidence.of(check, Kind.EXHAUSTIVE, outcome, "done"));
    }
}
