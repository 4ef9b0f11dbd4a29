package org.whowins.verify.lean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.jml.store.Manifest;

/** Everything that needs no Lean. A script stands in for lake where its answers matter. */
class LeanRecordCheck {
    private static final Map<String, String> NO_LEAN = Map.of();
    private static final Settings REQUIRED = new Settings(1, false, true);
    private static final String STATEMENTS = "WhoWins/Statements.lean";

    @TempDir
    private Path folder;

    private LeanCopy copy;

    @BeforeEach
    void copyTheProofs() throws IOException {
        copy = LeanCopy.in(folder.resolve("a checkout"));
    }

    @Test
    void withoutLeanCurrentProofsAreOnlyRecorded() {
        copy.assertChecksAs(Outcome.RECORDED, "not rechecked in this run", Settings.DEFAULT, NO_LEAN);
        copy.assertRefreshesAs(Outcome.RECORDED, "unchanged", NO_LEAN);
    }

    @Test
    void aRunThatRequiresLeanDoesNotPassWithoutIt() {
        copy.assertChecksAs(Outcome.UNDECIDED, "This run requires it", REQUIRED, NO_LEAN);
    }

    @Test
    void windowsTextAndBuildLeftoversAreNotStale() throws IOException {
        for (String name : copy.sources().list(LeanProject.FOLDER)) {
            copy.edit(name.substring(LeanProject.FOLDER.length()), text -> text.replace("\n", "\r\n"));
        }
        copy.edit("manifest.json", text -> "\uFEFF" + text);
        Files.writeString(Files.createDirectories(copy.file(".lake")).resolve("Left.lean"), "sorry");
        copy.assertChecksAs(Outcome.RECORDED, "digests match", Settings.DEFAULT, NO_LEAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {STATEMENTS, "lakefile.toml", "lean-toolchain", "table.tsv"})
    void aChangedOrMissingFileIsStale(String name) throws IOException {
        copy.edit(name, text -> text + "\n");
        copy.assertChecksAs(Outcome.STALE, name, Settings.DEFAULT, NO_LEAN);
        copy.assertRefreshesAs(Outcome.UNDECIDED, "is not installed", NO_LEAN);
        Files.delete(copy.file(name));
        copy.assertChecksAs(name.equals("table.tsv") ? Outcome.FAILED : Outcome.STALE, name, Settings.DEFAULT, NO_LEAN);
    }

    @Test
    void anAddedFileIsStale() throws IOException {
        Files.writeString(copy.file("WhoWins/More.lean"), "");
        copy.assertChecksAs(Outcome.STALE, "WhoWins/More.lean", Settings.DEFAULT, NO_LEAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sorry", "axiom", "native_decide", "skipKernelTC", "implemented_by"})
    void aShortcutIsRefusedWithItsLine(String word) throws IOException {
        copy.edit(STATEMENTS, text -> "\n" + word + "\n" + text);
        assertFails(STATEMENTS + ", line 2: '" + word + "'");
        copy.assertRefreshesAs(Outcome.FAILED, word, NO_LEAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "{}", "{\"formatVersion\": 1", "<<<<<<< HEAD"})
    void aDamagedManifestFails(String text) throws IOException {
        Files.writeString(copy.file("manifest.json"), text);
        assertFails(LeanManifest.FILE);
    }

    @Test
    void theRecordMustHaveEveryStatementOnStandardAxioms() throws IOException {
        copy.edit("manifest.json", text -> text.replace("RaceFormula", "Other"));
        assertFails("no proof of Statement.RaceFormula");
        copy.edit("manifest.json", text -> text.replace("propext", "sorryAx"));
        assertFails("more than the standard axioms");
    }

    @Test
    void aWrongLeanHomeIsNamed() {
        Map<String, String> environment = Map.of("LEAN_HOME", folder.toString());
        copy.assertChecksAs(Outcome.UNDECIDED, "has no bin/lake", Settings.DEFAULT, environment);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anotherLeanCountsAsNone() throws IOException {
        Map<String, String> environment = lake("echo 'Lake version 5.0.0 (Lean version 4.9.0)'");
        copy.assertChecksAs(Outcome.RECORDED, "belongs to Lean 4.9.0", Settings.DEFAULT, environment);
        copy.assertChecksAs(Outcome.UNDECIDED, "belongs to Lean 4.9.0", REQUIRED, environment);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBuildThatAuditsNothingFailsAndRewritesNothing() throws IOException, NotProved {
        String version = LeanProject.read(copy.sources()).pinnedVersion();
        Map<String, String> environment = lake("echo 'Lake (Lean version " + version + ")'");
        copy.assertChecksAs(Outcome.FAILED, "names no proof", Settings.DEFAULT, environment);
        copy.assertRefreshesAs(Outcome.FAILED, "names no proof", environment);
        copy.assertChecksAs(Outcome.RECORDED, "digests match", Settings.DEFAULT, NO_LEAN);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBuildThatNeverEndsIsUndecided() throws IOException {
        lake("sleep 600");
        LeanBuild build =
                new LeanBuild(new Program(folder.resolve("lake")), new Scratch(folder), Duration.ofMillis(50));
        assertEquals(
                Outcome.UNDECIDED,
                assertThrows(NotProved.class, () -> build.prove("4", new LeanProject(new TreeMap<>()))).outcome);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aKilledBuildRefutesNothing() throws IOException, NotProved {
        String version = LeanProject.read(copy.sources()).pinnedVersion();
        Map<String, String> environment = lake("[ $1 = --version ] && echo 'Lean version " + version
                + "' || { echo 'error: Lean exited with code 137'; exit 1; }");
        copy.assertChecksAs(Outcome.UNDECIDED, "was killed", Settings.DEFAULT, environment);
    }

    private Map<String, String> lake(String script) throws IOException {
        Path lake = Files.writeString(folder.resolve("lake"), "#!/bin/sh\n" + script + "\n");
        assertTrue(lake.toFile().setExecutable(true));
        return Map.of("PATH", folder.toString());
    }

    private void assertFails(String reason) {
        copy.assertChecksAs(Outcome.FAILED, reason, Settings.DEFAULT, NO_LEAN);
    }

    @Test
    void aDigestFromAnotherRefreshBreaksTheSeal() throws IOException {
        String before = copy.sources().text(LeanProject.FOLDER + STATEMENTS);
        copy.edit(STATEMENTS, text -> text + "\n");
        copy.edit("manifest.json", text -> text.replace(Manifest.digest(before), Manifest.digest(before + "\n")));
        copy.assertChecksAs(Outcome.STALE, "its seal does not match", Settings.DEFAULT, NO_LEAN);
        copy.edit(
                "manifest.json",
                text -> text.replaceFirst("\"formatVersion\": 2,\\s*\"seal\": \"\\w*\"", "\"formatVersion\": 1"));
        copy.assertChecksAs(Outcome.RECORDED, "unsealed", Settings.DEFAULT, NO_LEAN);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anElanThatCannotFetchItsToolchainIsNoLean() throws IOException {
        Map<String, String> elan = lake("echo 'error: error during download' >&2; exit 1");
        copy.assertChecksAs(Outcome.RECORDED, "error during download", Settings.DEFAULT, elan);
        copy.assertChecksAs(Outcome.UNDECIDED, "requires it", REQUIRED, elan);
    }
}
