package org.whowins.verify.lean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.verify.findings.Settings;

/** Plants faults that only a real Lean can find. */
class LeanProofsCheck {
    private Program lake;

    @BeforeEach
    void findLean() throws NotProved {
        Optional<Program> found = LeanBuild.findLake(System.getenv());
        assumeTrue(found.isPresent(), "Lean is not installed");
        lake = found.get();
    }

    @Test
    void aTableThatLeanDidNotPrintFailsEvenWithAMatchingDigest(@TempDir Path folder) throws IOException, NotProved {
        LeanCopy copy = LeanCopy.in(folder.resolve("a checkout"));
        copy.edit(LeanProject.TABLE, text -> text.replaceFirst("loss", "win"));
        LeanManifest honest = LeanManifest.read(copy.sources());
        String table = Files.readString(copy.file(LeanProject.TABLE));
        LeanManifest forged = LeanManifest.of(
                honest.lean(), honest.axioms(), honest.statements(), LeanProject.read(copy.sources()), table);
        Files.writeString(copy.file("manifest.json"), forged.text());
        copy.assertChecksAs(Outcome.FAILED, "is not what Table.lean prints", Settings.DEFAULT, System.getenv());
    }

    @Test
    void aWrongCriterionIsRejectedAndNothingIsRewritten(@TempDir Path folder) throws IOException {
        LeanCopy copy = LeanCopy.in(folder);
        copy.edit(
                "WhoWins/Definitions/Games.lean",
                text -> text.replace(" ∨ ∃ d ∈ S, Odd d ∧ d < y", " ∨ ∃ d ∈ S, Odd d"));
        copy.assertRefreshesAs(Outcome.FAILED, "Lean rejects the proofs", System.getenv());
        assertEquals(Sources.carried().text(LeanManifest.FILE), copy.sources().text(LeanManifest.FILE));
    }

    /** The real audit, on a project of one statement, and without the scan for forbidden words before it. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "theorem other : 1 = 1 := rfl | Statement.Claim has no proof",
                "theorem proof (h : False) : Statement.Claim := h.elim | Statement.Claim has no proof",
                "axiom believed : Statement.Claim | depends on WhoWins.believed",
                "set_option warn.sorry false in theorem proof : Statement.Claim := sorry | depends on sorryAx",
                "theorem proof : Statement.Claim := (by native_decide : 2 + 2 = 4) | depends on"
            })
    void theAuditFailsTheBuild(String declaration, String reason) {
        assertAuditFails(declaration, reason);
    }

    private void assertAuditFails(String declaration, String reason) {
        TreeMap<String, String> files =
                new TreeMap<>(LeanProject.read(Sources.carried()).files());
        files.put("WhoWins.lean", "import WhoWins.Audit\nimport WhoWins.Moves\n#audit\n");
        files.put("WhoWins/Moves.lean", "namespace WhoWins\ndef Statement.Claim : Prop := 2 + 2 = 4\n" + declaration);

        try (Scratch scratch = Scratch.create()) {
            LeanProject project = new LeanProject(files);
            LeanBuild build = LeanBuild.of(project, lake, scratch);
            String message = assertThrows(NotProved.class, () -> build.prove(build.leanVersion(), project))
                    .getMessage();
            assertTrue(message.contains(reason), message);
        }
    }

    @Test
    void aStatementWithAFalseHypothesisFailsTheBuild() {
        assertAuditFails(
                "def Statement.Empty : Prop := ∀ n : Nat, n < 0 → n = 1\ntheorem claim : Statement.Claim := rfl\ntheorem met : 2 + 2 = 4 := rfl\ntheorem empty : Statement.Empty := fun _ h => absurd h (Nat.not_lt_zero _)",
                "Statement.Empty has no instance");
    }
}
