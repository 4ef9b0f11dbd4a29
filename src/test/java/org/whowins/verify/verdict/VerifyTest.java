package org.whowins.verify.verdict;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.Run;
import org.whowins.core.model.Case;
import org.whowins.core.model.Standing;
import org.whowins.core.report.Pages;
import org.whowins.core.report.Summary;
import org.whowins.core.report.evidence.ClaimsFile;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Finding;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Settings;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.StatedClaim;
import org.whowins.core.report.evidence.Verification;
import org.whowins.core.text.BadInput;
import org.whowins.games.cycle.Cycle;
import org.whowins.verify.claims.lifecycle.Claim;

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
    void unreadableClaimsAreRefusedWithTheirPlace() {
        String message = assertThrows(
                        BadInput.class, () -> outcomes(CLAIMS.replace("checks: [second]", "cheks: [second]")))
                .getMessage();
        assertTrue(message.contains("entry 2") && message.contains("cheks"), message);
    }

    @Test
    void aCounterexampleEndsTheLogAndOpensThePageWithTheStepsOfARandomFailure() throws IOException {
        Counterexample listed = found(Cycle.of(1));
        Counterexample drawn = found(Cycle.of(7, 8, 9), Cycle.of(7, 8), Cycle.of(1, 1));
        String claims = CLAIMS.replace("[second]", "[proof, listed, drawn]");
        assertEquals(
                List.of(Outcome.STALE, Outcome.FAILED),
                outcomes(
                        claims,
                        step("first", Outcome.STALE),
                        step("proof", Outcome.STALE),
                        step("listed", Outcome.FAILED).with(listed),
                        step("drawn", Outcome.FAILED).with(drawn)));
        assertTrue(
                summary.startsWith(
                        "Refuted: a counterexample speaks against B. Stale: sources changed since the proofs for A."),
                summary);
        assertTrue(
                summary.matches(
                        "(?s).*counterexample:\n  \\(1\\) .*\\(7,8,9\\)\\s+\\(7,8\\)\\s+\\(1,1\\)\\s+Repeat.*mvn verify -Dclaim=B -Dseed=5461\n"),
                summary);
        String page = Files.readString(folder.resolve("index.html"));
        assertTrue(page.indexOf("The smallest counterexample") < page.indexOf("badge stale"));
    }

    @Test
    void aPartialRunSaysSoAndLeavesNoArchive() throws IOException {
        Files.writeString(folder.resolve("whowins-proofs.zip"), "of an earlier run");
        Run run = Run.of("verify", "--claim", "a2", "--out", folder.toString());
        assertEquals(0, run.exit(), run.err());
        assertTrue(
                run.out().contains("A2 holds. This run is partial")
                        && !run.out().contains("claims hold"),
                run.out());
        assertEquals(
                List.of("generator-distributions"),
                run.err().lines().map(line -> line.split(":")[0]).toList());
        assertTrue(Files.readString(folder.resolve("report.json")).contains("\"partial\" : true"));
        assertFalse(Files.exists(folder.resolve("whowins-proofs.zip")));
        assertEquals(
                2,
                Run.of("verify", "--claim", "C1,Z9", "--out", folder.toString()).exit());
    }

    @Test
    void theJarRunsEveryPropertyAndEachNamesTheClaimsThatNameIt() {
        List<StatedClaim> stated = ClaimsFile.read(Sources.carried());
        List<JavaMethod> properties = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.whowins").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isAnnotatedWith(Claim.class))
                        .toList();
        assertEquals(
                Set.copyOf(Verify.CLAIMS),
                properties.stream().map(method -> method.getOwner().reflect()).collect(Collectors.toSet()));
        for (JavaMethod property : properties) {
            Claim claim = property.getAnnotationOfType(Claim.class);
            assertEquals(
                    Set.of(claim.value()),
                    stated.stream()
                            .filter(one -> new Settings(1, true, false, false, List.of(one)).wants(claim.check()))
                            .map(StatedClaim::id)
                            .collect(Collectors.toSet()),
                    claim.check());
        }
    }

    private List<Outcome> outcomes(String claims, Evidence... evidence) throws IOException {
        Files.createDirectories(folder.resolve("spec"));
        Files.writeString(folder.resolve(ClaimsFile.FILE), claims);
        Sources sources = new Sources(folder);
        Verification run = new Verification(
                "1", Settings.DEFAULT, 0, 1, Findings.of(ClaimsFile.read(sources), List.of(evidence), false));
        summary = new Summary(run, Pages.report(folder, run, sources, note -> {}), true).verdict();
        assertEquals(
                run.outcome() == Outcome.HELD,
                Files.readString(folder.resolve("index.html")).contains("claims hold"));
        return run.findings().stream().map(Finding::outcome).toList();
    }

    private static Counterexample found(Case... trace) {
        return new Counterexample(
                "it",
                trace[trace.length - 1],
                Standing.UNSHRINKABLE,
                "yes",
                "no",
                List.of(),
                List.of(trace),
                List.of());
    }

    private static Evidence held(String check) {
        return step(check, Outcome.HELD);
    }

    private static Evidence step(String check, Outcome outcome) {
        return Evidence.of(check, Kind.EXHAUSTIVE, outcome, "done");
    }
}
