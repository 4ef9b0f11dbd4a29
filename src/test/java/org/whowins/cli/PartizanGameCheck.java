package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partizan games from files, through the commands. */
class PartizanGameCheck {
    private static final String UNEVEN = "src/examples/java/UnevenTake.java";
    private static final String RIGHT_RULE = "s <= a || (a == b ? s % (a + 1) != 0 : a > b)";
    private static final String IN_PLAY =
            "s > 0 && (a == b ? s % (a + 1) != 0 : left ? s <= a || a > b : s <= b || b > a)";

    @Test
    void theTableGivesEachOutcomeClass() {
        JsonNode table = Run.of("table", UNEVEN, "--max", "2", "--json").json();

        assertEquals("[[2,1,1],[2,1,2]]", table.get("lost").toString());
        assertEquals("[[2,2,1]]", table.get("outcomes").get("L").toString());
        assertEquals("[[2,1,2]]", table.get("outcomes").get("R").toString());
        assertEquals("[[2,1,1]]", table.get("outcomes").get("P").toString());
    }

    @Test
    void aRuleInPlayKnowsWhoseTurnItIs() {
        Run run = Run.of("prove", UNEVEN, RIGHT_RULE, "--in-play", IN_PLAY);

        assertEquals(0, run.exit(), run.err());
        assertTrue(run.out().contains("Left wins moving first exactly when"), run.out());
    }

    @Test
    void aRuleThatIsWrongFarOutIsRefuted() {
        Run run = Run.of(
                "prove",
                UNEVEN,
                "(" + RIGHT_RULE + ") != (s == 70001 && a == 9 && b == 5)",
                "--in-play",
                IN_PLAY,
                "--json");

        assertEquals(1, run.exit(), run.err());
        assertEquals("[70001,9,5]", run.json().get("position").toString());
    }

    @Test
    void theTurnIsNotSortedIntoAMultiset(@TempDir Path folder) throws IOException {
        Path game = Files.writeString(folder.resolve("Parity.java"), """
                public class Parity implements PartizanGame {
                    public Positions positions() { return Positions.multisets(0, 1_000_000); }
                    public List<int[]> moves(int[] w, boolean left) {
                        List<int[]> next = new ArrayList<>();
                        for (int i = 0; i < w.length; i++) {
                            if (w[i] > 1 && (w[i] % 2 == 0) == left) next.add(with(w, i, w[i] - 2));
                        }
                        return next;
                    }
                }""");
        String lead = "Arrays.stream(w).map(v -> v % 2 == 0 ? v / 2 : -(v / 2)).sum()";

        Run run = Run.of(
                "prove",
                game.toString(),
                lead + " > 0",
                "--in-play",
                "left ? " + lead + " > 0 : " + lead + " < 0",
                "--length",
                "1..2");

        assertEquals(0, run.exit(), run.err());
    }
}
