package org.whowins.verify.verdict;

import static org.junit.jupiter.api.Assertions.assertEquals;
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
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.WholeFile;
import org.whowins.games.cycle.Cycle;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.Origin;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;
import org.whowins.verify.report.Report;
import org.whowins.verify.report.Summary;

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
                summary.contains(
                        "Refuted: a counterexample speaks against B. Stale: sources changed since the proofs for A."),
                summary);
        assertTrue(
                summary.matches(
                        "(?s)The smallest counterexample:\n  \\(1\\) .*\\(7,8,9\\)\\s+\\(7,8\\)\\s+\\(1,1\\)\\s+Repeat.*mvn verify -Dclaim=B -Dseed=5461\n\nRefuted.*\nReport: .*index.html\n"),
                summary);
        String page = Files.readString(folder.resolve("index.html"));
        assertTrue(page.indexOf("The smallest counterexample") < page.indexOf("badge stale"));
    }

    @Test
    void aPartialRunSaysSoAndKeepsAnEarlierArchive() throws IOException {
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
        assertEquals("of an earlier run", Files.readString(folder.resolve("whowins-proofs.zip")));
        String page = Files.readString(folder.resolve("index.html"));
        assertTrue(page.contains("whowins verify --claim=A2 --seed=5461") && !page.contains("whowins-proofs.zip"));
        assertEquals(
                2,
                Run.of("verify", "--claim", "C1,Z9", "--out", folder.toString()).exit());
    }

    @Test
    void anywhereInAnEditedCheckoutTheJarChecksNothingAndSaysWhy() throws IOException {
        Files.createFile(folder.resolve("pom.xml"));
        for (String name : Sources.carried().list("")) {
            if (name.endsWith(".java")) {
                WholeFile.write(folder.resolve(name), Sources.carried().bytes(name));
            }
        }
        String edited = "src/main/java/org/whowins/splay/Forest.java";
        WholeFile.write(folder.resolve(edited), Sources.carried().text(edited) + "// edited");
        String message = assertThrows(
                        BadInput.class,
                        () -> Verify.run(folder.resolve("spec"), sources -> Settings.DEFAULT, folder, System.err))
                .getMessage();
        assertTrue(
                message.startsWith("nothing was checked, because this jar was built from another " + edited + " than"),
                message);
    }

    @Test
    void aClaimThatDoesNotHoldIsNeverCalledProvedAndAStaleOneSaysWhatToDo() throws IOException {
        String claim = "- {id: A, title: a, statement: a, source: a, proved: in JML, checks: [proof, other]}";
        Evidence proof = Evidence.of("proof", Kind.PROVED, Outcome.HELD, "done");
        for (Outcome other : List.of(Outcome.HELD, Outcome.UNDECIDED, Outcome.STALE, Outcome.FAILED)) {
            outcomes(claim, proof, step("other", other));
            String page = Files.readString(folder.resolve("index.html"));
            assertEquals(other == Outcome.HELD, page.contains("badge proved"), other.name());
            assertEquals(other == Outcome.STALE, page.contains("proofs refresh"), other.name());
        }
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
                "1",
                Origin.MAVEN,
                Settings.DEFAULT,
                0,
                1,
                Findings.of(ClaimsFile.read(sources), List.of(evidence), false));
        summary = new Summary(run, Report.write(folder, run, sources, note -> {})).verdict();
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
