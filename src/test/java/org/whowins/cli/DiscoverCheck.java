package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoverCheck {
    @ParameterizedTest
    @CsvSource({"cycle, 1..7, 3", "bouquet, 1..4, 7"})
    void theBuiltInCriteriaAreFoundFromTheMovesAndCalledGuesses(String game, String lengths, String most) {
        JsonNode found = Run.of("discover", game, "--json").json();
        assertFalse(found.get("proved").asBoolean());
        assertEquals(
                0,
                Run.of("search", game, found.get("rule").asText(), "--length", lengths, "--max", most)
                        .exit());
    }

    @Test
    void wythoffsRuleIsFoundAndHoldsOnALargeBox() {
        String game = GameFiles.example("Wythoff");
        assertEquals(
                0,
                Run.of(
                                "search",
                                game,
                                Run.of("discover", game, "--json")
                                        .json()
                                        .get("rule")
                                        .asText(),
                                "--max",
                                "400")
                        .exit());
    }

    @Test
    void aGameWithoutAPatternGetsNoRule(@TempDir Path folder) {
        Run run = Run.of(
                "discover",
                GameFiles.write(
                        folder,
                        GameFiles.ONE_NUMBER,
                        "for (int k = 1; k * k <= w[0]; k++) next.add(new int[] {w[0] - k * k});"),
                "--timeout",
                "6",
                "--json");
        assertEquals(
                List.of(3, true), List.of(run.exit(), run.json().get("rule").isNull()));
    }
}
