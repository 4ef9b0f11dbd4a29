package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.cli.command.Exit;
import org.whowins.games.geography.SmallGraphs;

/** Searches that go through all the small graphs. */
class RefuteGraphCheck {
    /** With {@code rootDegree == 2 * cycles} the cactus is a bouquet rooted at its centre, where the unspoiled rule is right. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                    (odd % 2 == 1) != (cycles == 4) # cactus && rootDegree == 2 * cycles # 12
                    (odd % 2 == 1) != (edges > 40)  # cactus && cycles == 1              # 41
                    """)
    void aCounterexampleBeyondTheSmallGraphsIsShrunkAndNotCalledSmallest(String rule, String given, int edges) {
        JsonNode answer = Run.of("refute", "graph", rule, "--given", given, "--seed", "1", "--json")
                .json();
        assertEquals(edges, answer.get("counterexample").get("edges").size());
        assertFalse(answer.get("minimal").asBoolean());
    }

    /** The count is that of the vertex orbits of nauty's connected graphs. */
    @Test
    void everyRootedGraphOfUpToTenEdgesIsTriedOnce() {
        long[] graphs = {0};
        SmallGraphs.visit(rooted -> ++graphs[0] > 0);
        assertEquals(22_760, graphs[0]);
    }

    @Test
    void theTheoremStandsOnBouquetsRootedAtTheirCentre() {
        Run run = Run.of(
                "refute", "graph", "odd % 2 == 1", "--given", "cactus && rootDegree == 2 * cycles", "--seed", "1");
        assertEquals(Exit.OK, run.exit(), run.out() + run.err());
    }
}
