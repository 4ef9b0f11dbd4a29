package org.whowins.verify.archive;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.Latex;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.lean.NotProved;

class CitationTest {
    private static final Edition EDITION =
            new Edition("A title", "The project", "2026", "1.2.3", new Edition.Tools("0.1", "4.1", "4.2"), "aa", "bb");

    @Test
    void bibtexHasTheVersionTheToolsAndBothDigests() {
        assertEquals("""
                @misc{whowins-1.2.3,
                  author = {{The project}},
                  title = {{A title}},
                  year = {2026},
                  howpublished = {Software},
                  note = {Version 1.2.3. OpenJML 0.1, Z3 4.1, Lean 4.2; \
                SHA-256 of the JML manifest aa, of the Lean manifest bb}
                }""", new Citation(EDITION, Optional.empty()).bibtex());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "C1 | machine-checked proof in JML and in Lean (",
                "B1 | from its centre",
                "T3 | in Lean for a model of the tree",
                "A1 | by tests, not by proof",
                "G1 | by tests, not by proof"
            })
    void aCitationSaysNoMoreThanWasProved(String id, String words) {
        Citation citation = new Citation(
                EDITION, Optional.of(ClaimsFile.choose(Sources.carried(), id).get(0)));
        assertTrue(citation.sentence().contains(words), citation.sentence());
        assertTrue(citation.bibtex().contains(words.replace(" (", "")), citation.bibtex());
    }

    @Test
    void aClaimThatIsCitedAsProvedNamesExactlyTheProversThatCheckIt() {
        for (StatedClaim claim : ClaimsFile.read(Sources.carried())) {
            for (String prover : claim.proved().isEmpty() ? List.<String>of() : List.of("JML", "Lean")) {
                String family = prover.toLowerCase(Locale.ROOT) + ":";
                assertEquals(
                        claim.checks().stream().anyMatch(check -> check.startsWith(family)),
                        claim.proved().contains("in " + prover),
                        claim.id());
            }
        }
    }

    @Test
    void textStaysTextInLatex() {
        assertEquals(
                "Til{\\`e}pe \\& 5\\% a\\_b \\textbackslash{}input\\{x\\}", Latex.of("Tilèpe & 5% a_b \\input{x}"));
    }

    @Test
    void theCitationFileNamesThisRelease() {
        assertEquals(Release.version(), Edition.cff(Sources.carried()).get("version"));
    }

    @Test
    void proofsWithoutACurrentManifestCannotBeCited(@TempDir Path folder) throws IOException {
        assertStale(folder, "proofs/lean/manifest.json is missing");
        for (String name : Sources.carried().list("proofs/lean")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), Sources.carried().bytes(name));
        }
        assertStale(folder, "proofs/manifest.json is missing");
    }

    private static void assertStale(Path folder, String reason) {
        String message = assertThrows(NotProved.class, () -> Edition.read(new Sources(folder)))
                .getMessage();
        assertTrue(message.contains(reason), message);
    }
}
