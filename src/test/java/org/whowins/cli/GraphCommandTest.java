package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;
import org.whowins.games.geography.bouquet.Bouquet;

class GraphCommandTest {
    /** Far beyond any search. */
    private static final String COMPLETE_ON_16 = "O" + "~".repeat(20);

    private static List<JsonNode> objects(Run run) {
        return run.out().lines().map(line -> new Run(0, line, "").json()).toList();
    }

    private static String edgeList(int... lengths) {
        return Bouquet.of(lengths).graph().graph().edges().stream()
                .map(edge -> edge.a() + " " + edge.b() + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void answersInTheUsersNames() {
        Run run = Run.withInput("Zoë,Bo B\nBo B,c\n", "graph", "--root", "Zoë");
        assertEquals(
                List.of(
                        "3 vertices, 2 edges.",
                        "The first player wins from Zoë.",
                        "How: move Zoë -> \"Bo B\".",
                        "Why: A search of the game tree, by the rules alone.",
                        "One line of best play:",
                        "  The first player moves Zoë -> \"Bo B\".",
                        "  The second player has no move, and loses."),
                run.out().lines().toList());
        assertEquals(new Run(Exit.OK, run.out(), ""), run);
    }

    @Test
    void everyRootOfALongCycleIsAnsweredByTheTheorem() {
        Run run = Run.withInput(edgeList(30_001), "graph", "--all-roots", "--timeout", "0.001");
        assertEquals(Exit.OK, run.exit());
        assertTrue(run.out().contains("The first player wins from 30,001 of 30,001 roots"));
        assertEquals(
                30_001,
                run.out()
                        .lines()
                        .filter(line -> line.contains("by the proved bouquet theorem"))
                        .count());
    }

    @Test
    void aLineOfACensusTellsTheTheoremFromItsFormula() {
        assertEquals(
                List.of(
                        "Bw\tthe first player wins from 3 of 3 roots: 0 1 2; from 0 1 2, by the proved bouquet theorem",
                        ":Ab\tthe first player wins from 0 of 2 roots; from 0 1, by the bouquet theorem's formula"),
                Run.withInput("Bw\n:Ab\n", "graph", "--all-roots", "--format", "sparse6")
                        .out()
                        .lines()
                        .toList());
    }

    @Test
    void theTriangleIsWonFromARootAndLostWithAFreeStart() {
        JsonNode rooted = Run.withInput("Bw", "graph", "--root", "1", "--json").json();
        assertTrue(rooted.get("firstPlayerWins").booleanValue());
        assertEquals("{\"from\":\"1\",\"to\":\"0\"}", rooted.get("move").toString());
        JsonNode free = Run.withInput("Bw", "graph", "--free-start", "--json").json();
        assertEquals("false null", free.get("firstPlayerWins") + " " + free.get("move"));
    }

    @Test
    void allRootsCoversLoopsParallelEdgesAndEveryComponent() {
        JsonNode answer = Run.withInput(
                        "graph { a -- a; b -- c -- b; lone; x -- y -- z }", "graph", "--all-roots", "--json")
                .json();
        assertEquals("[\"a\",\"x\",\"z\"]", answer.get("winningRoots").toString());
        assertEquals(
                List.of("formula", "formula", "formula", "search", "search", "search", "search"),
                answer.findValuesAsText("method"));
    }

    @Test
    void aHugeBouquetIsAnsweredByTheTheoremWithItsShortestOddCycle() {
        int[] lengths = IntStream.range(3, 153).toArray();
        JsonNode answer = Run.withInput(edgeList(lengths) + "far away\n", "graph", "--root", "0", "--json")
                .json();
        assertEquals("theorem", answer.get("method").asText());
        assertEquals("{\"from\":\"0\",\"to\":\"1\"}", answer.get("move").toString());
        assertTrue(answer.get("lineFinished").booleanValue());
        assertTrue(Run.withInput(edgeList(3, 4), "graph", "--root", "0").out().contains("the proved bouquet theorem"));
        assertTrue(Run.withInput(edgeList(3, 4), "graph", "--root", "1").out().contains("theorem"));
        assertFalse(Run.withInput(edgeList(3, 4) + "1 4\n", "graph", "--root", "1")
                .out()
                .contains("theorem"));
    }

    @Test
    void aGraphPastALimitIsUndecidedAndTheStreamGoesOn() {
        String stream = "Bw\n" + COMPLETE_ON_16 + "\n:~~?ZZZZZ\nA_\n";
        Run run = Run.withInput(stream, "graph", "--all-roots", "--json", "--timeout", "0.2");
        assertEquals(Exit.UNDECIDED, run.exit());
        assertEquals(
                List.of("[\"0\",\"1\",\"2\"]", "null", "null", "[\"0\",\"1\"]"),
                objects(run).stream()
                        .map(graph -> graph.get("winningRoots").toString())
                        .toList());
        assertTrue(run.err().contains("undecided: line 2: the search met its time limit of 0.2 s"), run.err());
        assertTrue(run.err().contains("wins 5 (graph, root) pairs, the second 0; 2 graphs are undecided"), run.err());
    }

    @Test
    void aMalformedLineKeepsTheResultsBeforeIt(@TempDir Path folder) throws IOException {
        Run run =
                Run.withInput("Bw\nBW\n".repeat(600) + "Bww\nBw\n", "graph", "--root", "2", "--out", folder.toString());
        assertEquals(Exit.BAD_INPUT, run.exit());
        assertEquals(
                "Bw\tthe first \nBW\tthe second\n".repeat(600),
                run.out().lines().map(line -> line.substring(0, 13) + "\n").collect(Collectors.joining()));
        assertTrue(run.err().contains("whowins: line 1201: 'Bww' is not graph6"), run.err());
        assertTrue(Files.readString(folder.resolve("index.html")).contains("broke off at line 1201"));
    }

    @Test
    void badUsageIsNamed(@TempDir Path folder) throws IOException {
        String empty = Files.createFile(folder.resolve("empty.g6")).toString();
        for (List<String> words : List.of(
                List.of("exactly one of", "graph"),
                List.of("exactly one of", "graph", "--all-roots", "--free-start"),
                List.of("no vertex 'nobody'; it has 'a', 'b'", "graph", "--root", "nobody"),
                List.of("--timeout", "graph", "--all-roots", "--timeout", "NaN"),
                List.of("--threads", "graph", "--all-roots", "--threads", "0"),
                List.of("--repeats", "graph", "--all-roots", "--repeats", "twice"),
                List.of("DOT needs 'graph'", "graph", "--all-roots", "--format", "dot"),
                List.of("is a file", "graph", "--all-roots", "--out", empty),
                List.of("holds no graph", "graph", "--all-roots", empty))) {
            Run run = Run.withInput("a b\n", words.subList(1, words.size()).toArray(String[]::new));
            assertEquals(Exit.BAD_INPUT, run.exit(), words::toString);
            assertTrue(run.err().contains(words.get(0)), run.err());
        }
        assertEquals(Exit.OK, Run.of("graph", "--all-roots").exit());
    }
}
