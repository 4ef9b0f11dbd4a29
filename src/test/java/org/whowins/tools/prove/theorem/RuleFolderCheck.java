package org.whowins.tools.prove.theorem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Trial;
import org.whowins.tools.prove.lean.LeanLibrary;
import org.whowins.tools.prove.lean.ScriptedLean;
import org.whowins.tools.prove.lean.TheoremFile;

/** What the folder of a rule says for each answer of Lean, which a script plays here. */
@DisabledOnOs(OS.WINDOWS)
class RuleFolderCheck {
    private final Proof takeThree = Trial.of(Trial.ONE_PILE, Trial.TAKE_THREE).proves("s % 4 != 0");

    @TempDir
    Path out;

    @TempDir
    Path leanHome;

    @Test
    void withoutLeanTheFileIsWrittenAndCalledUnchecked() throws IOException {
        String page = page(takeThree, Map.of(), "written");
        assertTrue(page.contains("A proof in Lean was written and not checked"));
        assertFalse(page.contains("checked by Lean"));
    }

    @Test
    void aFileThatLeanAcceptsIsCitedAsChecked() throws IOException {
        String page = page(takeThree, ScriptedLean.in(leanHome, LeanLibrary.version(), "exit 0"), "checked");
        assertTrue(page.contains(", and checked by Lean " + LeanLibrary.version()));
    }

    @Test
    void aFileThatLeanRejectsIsLeftOutAndTheProofByZ3Stays() throws IOException {
        String script = "echo 'Theorem.lean:9:1: error: it is false'; exit 1";
        String page = page(takeThree, ScriptedLean.in(leanHome, LeanLibrary.version(), script), null);
        assertTrue(page.contains("it is false"));
        assertFalse(page.contains("checked by Lean"));
    }

    @Test
    void thePageSaysWhyARuleBeyondTheLibraryHasNoFile() throws IOException {
        Proof proof = Trial.of("tuples(0, 1000, \"s\")", Trial.TAKE_THREE).proves("(s | 4) % 4 != 0");
        assertTrue(
                page(proof, Map.of(), null).contains("There is no Theorem.lean, since the Lean library has no lemmas"));
    }

    /** @param lean the expected value of the JSON key */
    private String page(Proof proof, Map<String, String> environment, String lean) throws IOException {
        ProofFolder folder = new ProofFolder(out, Path.of("Game.java"), note -> {});
        RuleFolder written = RuleFolder.write(new Theorem(proof), Trial.SOLVER, folder, environment);
        assertEquals(lean, written.lean().json());
        assertEquals(lean != null, Files.exists(out.resolve(TheoremFile.NAME)));
        assertEquals(lean != null, Files.readString(out.resolve("SHA256SUMS")).contains(TheoremFile.NAME));
        assertTrue(Files.exists(out.resolve(proof.conditions().get(0).name() + ".smt2")));
        return Files.readString(written.page());
    }
}
