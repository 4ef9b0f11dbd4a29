package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiscoverCheck {
    /** Left wins if the numbers that she takes have an even sum. The third number is its parity. */
    private static final String EVEN_TOTAL = """
            public class Even implements PartizanGame {
                public Positions positions() { return Positions.tuples(0, 1_000_000_000, "odds", "evens"); }
                public int[] start(int[] w) { return new int[] {w[0], w[1], 0}; }
                public List<int[]> moves(int[] w, boolean left) {
                    List<int[]> next = new ArrayList<>();
                    if (w[0] > 0) next.add(new int[] {w[0] - 1, w[1], left ? 1 - w[2] : w[2]});
                    if (w[1] > 0) next.add(with(w, 1, w[1] - 1));
                    return next;
                }
                public boolean winsWhenStuck(int[] w, boolean left) { return left == (w[2] == 0); }
            }
            """;

    @TempDir
    private Path folder;

    private static void assertRightUpTo(String game, JsonNode found, String lengths, String most) {
        Run search = Run.of("search", game, found.get("rule").asText(), "--length", lengths, "--max", most);
        assertEquals(0, search.exit(), search.out() + search.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"cycle", "src/examples/java/Ring.java"})
    void theCycleCriterionIsFoundFromTheMovesAndProvedForEveryLength(String game) {
        JsonNode found = Run.of("discover", game, "--json").json();
        assertEquals(
                List.of("true", "all"),
                List.of(found.path("proved").asText(), found.path("lengths").asText()));
        assertRightUpTo(game, found, "1..7", "3");
    }

    @Test
    void theBouquetCriterionIsFoundAndCalledAGuess() {
        JsonNode found =
                Run.of("discover", "bouquet", "--timeout", "30", "--json").json();
        assertFalse(found.get("proved").asBoolean());
        assertRightUpTo("bouquet", found, "1..4", "7");
    }

    @Test
    void wythoffsRuleIsFoundAndHoldsOnALargeBox() {
        String game = GameFiles.example("Wythoff");
        assertRightUpTo(game, Run.of("discover", game, "--json").json(), "2", "400");
    }

    @Test
    void aPartizanGamesRuleSpeaksOfLeftAndIsProvedThroughAWiderOne() {
        Run run = Run.of("discover", GameFiles.text(folder, "Even.java", EVEN_TOTAL));
        assertTrue(
                run.out().startsWith("Left wins moving first when") && run.out().contains("Proved."), run.out());
    }

    @Test
    void proveGuessesTheRuleInPlayToo() {
        String game = GameFiles.text(folder, "Even.java", EVEN_TOTAL);
        Run run = Run.of("prove", game, "odds % 4 == 0 || odds % 4 == 3 || odds % 4 == 1 && evens % 2 == 1");
        assertEquals(0, run.exit(), run.err());
    }

    @Test
    void aGameWithoutAPatternGetsNoRule() {
        String game = GameFiles.write(
                folder,
                GameFiles.ONE_NUMBER,
                "for (int k = 1; k * k <= w[0]; k++) next.add(new int[] {w[0] - k * k});");
        Run run = Run.of("discover", game, "--timeout", "6", "--json");
        assertEquals(
                List.of(3, true), List.of(run.exit(), run.json().get("rule").isNull()));
    }

    @Test
    void aRuleThatFitsTheFewSolvedPositionsByAccidentIsNotShown() {
        // Dawson's Kayles as one row of strips, so that the solver reaches only short ones. Its period is 34.
        String game = GameFiles.write(folder, "Positions.tuples(1, 1_000_000, \"s\")", """
                for (int i = 0; i < w.length; i++) for (int a = 0; 2 * a + 2 <= w[i]; a++) {
                    int[] v = Arrays.copyOf(with(w, i, a), w.length + 1);
                    v[w.length] = w[i] - 2 - a;
                    next.add(Arrays.stream(v).filter(x -> x > 1).sorted().toArray());
                }""");
        Run run = Run.of("discover", game, "--timeout", "15", "--json");
        assertEquals(
                List.of(3, true), List.of(run.exit(), run.json().get("rule").isNull()), run.out());
    }

    @Test
    void aGuessThatOnlyLongListsRefuteIsNotShown() {
        String game = GameFiles.write(folder, "Positions.lists(0, 100)", """
                for (int i = 0; i < w.length; i++) for (int k = 1; k <= (w.length >= 9 ? 2 : 1) && k <= w[i]; k++)
                    next.add(with(w, i, w[i] - k));""");
        Run run = Run.of("discover", game, "--timeout", "10", "--json");
        assertEquals(
                List.of(3, true), List.of(run.exit(), run.json().get("rule").isNull()), run.out());
    }

    @Test
    void whenTheTimeRunsOutNoConditionIsBlamed() {
        Run run = Run.of("discover", GameFiles.example("Wythoff"), "--timeout", "1");
        assertTrue(List.of(0, 3).contains(run.exit()) && !run.err().contains("given"), run.err());
    }
}
