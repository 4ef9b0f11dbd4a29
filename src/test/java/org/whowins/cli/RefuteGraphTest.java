package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;

class RefuteGraphTest {
    private static final String ODD = "odd % 2 == 1";
    private static final String TWO_TRIANGLES = "{\"edges\":[[0,1],[0,2],[1,2],[1,3],[1,4],[3,4]],\"root\":0}";

    @Test
    void theBouquetsRuleFailsOnTwoTrianglesRootedOffCentre() {
        Run run = Run.of("refute", "graph", ODD, "--given", "cactus", "--seed", "1", "--json");
        assertEquals(Exit.FAILED, run.exit());
        assertEquals(TWO_TRIANGLES, run.json().get("counterexample").toString());
        assertTrue(run.json().get("minimal").asBoolean()
                && run.json().get("firstPlayerWins").asBoolean());
    }

    @Test
    void aCactusOfAFileIsShrunkAndNamedWithoutACondition(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("my graph.txt"), "<c> a\na b\nb <c>\n<c> p\np q\nq r\nr s\ns <c>\n");
        Run run = Run.of("refute", "graph", ODD, file.toString(), "--out", folder.toString());
        assertEquals(Exit.FAILED, run.exit(), run.err());
        assertTrue(
                run.out().startsWith("Refuted by [0-1, 0-2, 1-2, 1-3, 1-4, 3-4] rooted at 0 (the smallest"), run.out());
        assertTrue(run.out().contains("rooted at 'a'. Its vertices are numbered 0 = <c>, 1 = a"), run.out());
        assertTrue(run.out().contains("'" + ODD + "' '" + file + "'"), run.out());
        assertTrue(Files.readString(folder.resolve("index.html")).contains("0 = &lt;c&gt;"));
    }

    @Test
    void aPipeIsTriedAloneAndItsDisconnectedGraphsAreCounted() {
        JsonNode answer = Run.withInput("Bw\nB?\nA_\n", "refute", "graph", "true", "--json")
                .json();
        assertFalse(answer.get("refuted").asBoolean());
        assertEquals(5, answer.get("positions").asInt());
        assertEquals(3, answer.get("graphs").asInt());
        assertEquals(1, answer.get("skipped").asInt());
    }

    @Test
    void aStreamWithNothingToTryOrWithAGraphTooLargeDoesNotPass() {
        assertEquals(
                Exit.BAD_INPUT,
                Run.withInput("B?\n", "refute", "graph", "true", "-").exit());
        String star = IntStream.rangeClosed(1, 2001)
                .mapToObj(leaf -> "0 " + leaf + "\n")
                .collect(Collectors.joining());
        Run run = Run.withInput(star, "refute", "graph", "true", "-");
        assertEquals(Exit.UNDECIDED, run.exit());
        assertTrue(run.err().contains("graph 1 of standard input has more than 2000 edges"), run.err());
    }

    @Test
    void aCactusNameIsRefusedOnlyWhereItIsReadOutsideACactus() {
        Run bare = Run.of("refute", "graph", ODD, "--seed", "1");
        assertEquals(Exit.BAD_INPUT, bare.exit());
        assertTrue(bare.err().contains("reads 'odd', which only a cactus has, on [0-1] rooted at 0"), bare.err());
        Run guarded = Run.of("refute", "graph", "cactus && odd == cycles", "--seed", "1");
        assertEquals(Exit.FAILED, guarded.exit(), guarded.err());
    }
}
