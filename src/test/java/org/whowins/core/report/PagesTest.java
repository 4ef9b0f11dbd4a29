package org.whowins.core.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.model.Case;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.games.cycle.Cycle;

class PagesTest {
    @TempDir
    private Path folder;

    @Test
    void usersTextStaysText() throws IOException {
        String page = Files.readString(Samples.single(folder, Samples.MARKUP, Samples.evidence(Outcome.FAILED)));
        assertFalse(page.contains("<img"));
        assertTrue(page.contains(
                "&lt;/script&gt;&lt;img src=x onerror=&quot;document.title=&#39;run&#39;&quot;&gt;${7*7}"));
    }

    @Test
    void onlyAProofThatHeldInThisRunIsCalledProved() throws IOException {
        for (Outcome outcome : Outcome.values()) {
            Evidence proof = Evidence.of("lean:cycle", Kind.PROVED, outcome, "Lean did not run. Why.");
            String page = Files.readString(Samples.report(folder, proof, Samples.evidence(Outcome.HELD)));
            assertEquals(outcome == Outcome.HELD, page.contains("badge proved"), outcome.name());
            assertEquals(!outcome.failsTheRun(), page.contains("claims hold"), outcome.name());
            assertEquals(
                    !outcome.failsTheRun() && outcome != Outcome.HELD,
                    page.contains("claims hold. Lean did not run. C1 was only tested."),
                    outcome.name());
        }
    }

    @Test
    void theStoredReportKeepsItsKeys() throws IOException {
        Samples.report(folder, Samples.evidence(Outcome.FAILED));
        JsonNode report =
                new ObjectMapper().readTree(folder.resolve("report.json").toFile());
        assertEquals(1, report.get("formatVersion").asInt());
        assertEquals("failed", report.get("outcome").asText());
        assertEquals(7, report.get("seed").asInt());
        JsonNode evidence = report.at("/claims/0/evidence/0");
        assertEquals("refuted", evidence.get("kind").asText());
        assertEquals(12_345, evidence.at("/figures/tries").asInt());
        assertEquals(
                "[[9,4,7,7,2],[9,4,2],[9,3,2]]",
                evidence.at("/counterexamples/0/trace").toString());
        assertEquals(
                "2 2\n1 2\n2 1 5\n3 3\n",
                evidence.at("/counterexamples/2/counterexample").asText());
        assertEquals(
                "[0,1]",
                evidence.at("/counterexamples/3/counterexample/edges/0").toString());
    }

    @Test
    void aLongTraceKeepsItsFirstAndItsLastStep() {
        List<TraceStep> frames = TraceStep.of(
                Samples.found(IntStream.range(0, 500).mapToObj(Cycle::of).toArray(Case[]::new)));
        assertEquals(62, frames.size());
        assertEquals("The first failure", frames.get(0).caption());
        assertEquals("Shrinking step 499 of 499", frames.get(61).caption());
    }
}
