package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeapGameCheck {
    private static final String KAYLES =
            "for (int hit = 1; hit <= 2 && hit <= heap; hit++) { to.leave(heap - hit); to.split(heap - hit); }";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "to.leave(heap); | the heap 1 leaves a heap of 1, which is no smaller",
                "to.leave(0, heap - 3); | the heap 1 leaves a negative heap, -2",
                "if (heap == 7) to.split(heap + 1); | the heap 7 leaves a heap of 7, which is no smaller",
                "to.splitUnequally(2 * heap); | the heap 2 leaves a heap of 3, which is no smaller",
                "to.leave(new Random().nextInt(heap)); | moves gave two different answers"
            })
    void aBadMoveGetsItsFileLineAndHeap(String moves, String cause) {
        Run run = Run.of("solve", GameFiles.heaps(folder, moves), "99");

        assertEquals(2, run.exit());
        assertTrue(run.err().contains("Heaps.java, line 3: ") && run.err().contains(cause), run.err());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                KAYLES,
                "for (int hit = 1; hit <= 2; hit++) for (int a = 0; a + hit <= heap; a++) to.leave(a, heap - hit - a);",
                "to.leave(0, heap - 1, 0); to.split(heap - 1); if (heap > 1) { to.leave(heap - 2);"
                        + " to.splitUnequally(heap - 2); if (heap % 2 == 0) to.leave(heap / 2 - 1, heap / 2 - 1); }"
            })
    void movesThatAreOctalGetTheirPeriodProved(String moves) {
        String game = GameFiles.heaps(folder, moves);
        JsonNode found = Run.of("discover", game, "--json").json();

        assertTrue(found.get("proved").asBoolean(), found.toString());
        assertEquals(
                "0.77 12 71", found.get("code").asText() + " " + found.get("period") + " " + found.get("preperiod"));
        assertEquals(
                1,
                Run.of("solve", game, "1000000000", "--json")
                        .json()
                        .get("grundy")
                        .asInt());
    }

    /** Each of these has the moves of an octal code on every heap that is run. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (heap != 900_000_000) to.leave(heap - 1);",
                "to.leave(heap - 1); if (heap > 900_000_000) to.leave(heap - 2);",
                "to.leave(heap - 1); if (heap == 900_000_000) to.leave(1, 1, heap - 3);",
                "to.leave(heap - 1); if (heap == 900_000_000) to.leave(-1, heap);",
                "to.leave(heap - 1); if (heap > 900_000_000) to.splitUnequally(heap - 1);",
                "to.leave(heap - 1); if (heap < 900_000_000) to.split(heap - 1); else to.splitUnequally(heap - 1);",
                "to.leave(heap * 4 / 4 - 1);",
                "if (heap == 900_000_000) throw new IllegalStateException(); to.leave(heap - 1);",
                "if (Math.sqrt(heap) < 30_000) to.leave(heap - 1);"
            })
    void movesThatDifferOnALargeHeapGetNoProof(String moves) {
        String game = GameFiles.heaps(folder, moves);
        JsonNode found = Run.of("discover", game, "--json").json();

        assertFalse(found.get("proved").asBoolean());
        assertFalse(found.has("period") || found.has("preperiod"), found.toString());
    }

    @Test
    void aPeriodThatIsOnlySeenIsCalledThat() {
        Run run = Run.of("discover", GameFiles.heaps(folder, "to.leave(heap - 1); to.leave(1 - heap % 2);"));

        assertEquals(0, run.exit(), run.err());
        assertTrue(run.out().contains("That is only seen. It is not proved"), run.out());
    }

    @Test
    void anOctalGameWithoutAPeriodInReachIsUndecided() {
        Run run = Run.of("discover", "0.007", "--timeout", "1");

        assertEquals(3, run.exit());
        assertTrue(run.err().contains("show no period in the first"), run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.07", "0.3033", "4.3"})
    void theDiscoveredRuleAgreesWithTheSolver(String code) {
        String rule = Run.of("discover", code, "--json").json().get("rule").asText();

        assertEquals(
                0,
                Run.of("search", code, rule, "--max", "200", "--length", "1..2").exit());
    }

    @Test
    void theFolderHoldsTheTheoremUntilAnotherRunFindsNone() throws IOException {
        Path out = folder.resolve("proof");
        Run.of("discover", GameFiles.example("Dawson"), "--out", out.toString());
        assertTrue(Files.readString(out.resolve("index.html")).contains("period 34 from the heap 53 on"));
        assertTrue(Files.exists(out.resolve("Theorem.lean")) && Files.exists(out.resolve("Dawson.java")));

        JsonNode longer =
                Run.of("discover", "0.16", "--out", out.toString(), "--json").json();
        assertTrue(longer.get("proved").asBoolean() && longer.get("lean").isNull());
        assertTrue(Files.readString(out.resolve("index.html")).contains("There is no Theorem.lean, since"));
        assertFalse(Files.exists(out.resolve("Theorem.lean")));
    }

    @Test
    void proveTakesAGameThatSplitsNoHeap() {
        String nim = GameFiles.heaps(folder, "for (int left = 0; left < heap; left++) to.leave(left);");

        assertEquals(0, Run.of("prove", nim, "xor != 0", "--length", "1..2").exit());
        assertEquals(
                0, Run.of("prove", "0.333", "xor % 4 != 0", "--length", "1..2").exit());
        assertEquals(
                1,
                Run.of("prove", "0.33", "w[0] % 3 != 0 || w[0] == 900_000_000", "--length", "1")
                        .exit());
    }

    @Test
    void stressFindsTheSmallestWrongAnswer() {
        JsonNode result = Run.of("stress", "--game", "0.77", "--seed", "1", "--json", "--", "echo", "YES")
                .json();

        assertEquals("2\n1 1\n", result.get("input").asText());
    }

    @Test
    void theTablesPagePlotsTheValues() throws IOException {
        Run.of("table", GameFiles.example("Grundy"), "--max", "3000", "--out", folder.toString());

        assertTrue(Files.readString(folder.resolve("index.html")).contains("class=\"series dots s0\" d=\"M"));
    }
}
