package org.whowins.verify.claims.wrong;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.verify.findings.Settings;

class WrongRulesTest {
    @TempDir
    Path checkout;

    @Test
    void aRuleThatEndsElsewhereOrThrowsFailsItsCheck() throws IOException {
        List<Evidence> evidence = check("""
                cycle\tlength\tA mistake.\tmin > 0 && n % 2 == 1\t0 1
                bouquet\tcount\tA mistake.\tcycles % 2 == 1\t3*2
                bouquet\tindex\tA mistake.\tlengths[1] > 0\t3
                """);
        assertEquals(Outcome.HELD, evidence.get(0).outcome());
        Counterexample found = evidence.get(0).counterexamples().get(0);
        assertEquals(Cycle.of(0, 1), found.smallest());
        assertTrue(found.minimal());
        assertFalse(found.trace().isEmpty() || found.line().isEmpty());
        assertEquals(Outcome.FAILED, evidence.get(1).outcome());
        assertEquals(
                "2 of 2 rules were not refuted as recorded.\n  count: it ended at {4}, and the record is {3,3}\n"
                        + "  index: it threw on {3}, and the record is {3}",
                evidence.get(1).summary());
    }

    @Test
    void aRuleThatStandsFailsItsCheckAndSoDoesAGameWithNoRule() throws IOException {
        List<Evidence> evidence = check("bouquet\tright\tNone.\tedges % 2 == 1\t3\n");
        assertEquals(
                List.of(Outcome.FAILED, Outcome.FAILED, Outcome.HELD),
                evidence.stream().map(Evidence::outcome).toList());
        assertEquals("spec/wrong-rules.tsv has no cycle rule", evidence.get(0).summary());
        assertTrue(evidence.get(1).summary().contains("right: it stood on "));
        assertEquals("wrong-cactus-rule", evidence.get(2).check());
        assertTrue(evidence.get(2).counterexamples().get(0).trace().size() > 1);
    }

    @Test
    void theCatalogueReadsTheSameHoweverItWasSaved() throws IOException {
        String text = Sources.carried().text(WrongRule.FILE);
        List<WrongRule> clean = WrongRule.read(Sources.carried(), "cycle");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            assertEquals(clean, WrongRule.read(saved("\uFEFF" + text.replace("\n", " \r\n"), charset), "cycle"));
        }
    }

    @Test
    void aFaultyRowIsNamedByItsLine() throws IOException {
        for (String row : List.of("cycle a b n>0 1", "cycel\ta\tb\tn>0\t1", "cycle\ta\tb\tn>0\t1,2")) {
            Sources sources = saved("# a comment\n" + row, StandardCharsets.UTF_8);
            assertTrue(assertThrows(BadInput.class, () -> WrongRule.read(sources, "cycle"))
                    .getMessage()
                    .startsWith("spec/wrong-rules.tsv, line 2: "));
        }
    }

    private List<Evidence> check(String catalogue) throws IOException {
        Sources sources = saved(catalogue, StandardCharsets.UTF_8);
        return List.of(
                WrongRules.check(new CycleGame(), sources, 1),
                WrongRules.check(new BouquetGame(), sources, 1),
                CactusRule.check(Settings.DEFAULT, Progress.SILENT));
    }

    private Sources saved(String catalogue, Charset charset) throws IOException {
        Files.createDirectories(checkout.resolve("spec"));
        Files.writeString(checkout.resolve(WrongRule.FILE), catalogue, charset);
        return new Sources(checkout);
    }
}
