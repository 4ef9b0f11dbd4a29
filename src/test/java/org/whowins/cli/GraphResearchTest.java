package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.cli.command.Exit;

class GraphResearchTest {
    static final String BOWTIE = "a b\nb c\nc a\nc d\nd e\ne c\n";

    @Test
    void everyWinningMoveIsListed() {
        assertEquals(
                "[{\"from\":\"b\",\"to\":\"c\"}]",
                Run.withInput("a b\nb c\nc d\nd e\nb f\n", "graph", "--root", "b", "--moves", "--json")
                        .json()
                        .get("winningMoves")
                        .toString());
    }

    @ParameterizedTest
    @CsvSource({"'a,d', true", "'d,c', false"})
    void tokensMayStartApart(String tokens, boolean wins) {
        assertEquals(
                wins,
                Run.withInput("a b\nb c\nc d\n", "graph", "--tokens", tokens, "--json")
                        .json()
                        .get("firstPlayerWins")
                        .asBoolean());
    }

    @Test
    void aStrategyIsCertifiedFromARootAndFromAFreeStart() {
        for (String start : List.of("--root=a", "--root=c", "--free-start")) {
            assertTrue(
                    Run.withInput(BOWTIE, "graph", start, "--certify", "--json")
                            .json()
                            .get("certified")
                            .asBoolean(),
                    start);
        }
    }

    @Test
    void aRowOfTheCsvHasTheFeaturesAndNoFormula() {
        assertEquals(
                "\"\",1,'=1+1,true,search,1,2,1,false,,,true,true,false,1,Inf,,,",
                Run.withInput("=1+1 b\n", "graph", "--root", "=1+1", "--csv")
                        .out()
                        .lines()
                        .toList()
                        .get(1));
    }

    @Test
    void theTotalsAreGroupedBySize() {
        assertTrue(Run.withInput("Bw\nCr\nC~\n", "graph", "--all-roots")
                .err()
                .contains("4 vertices, 2 graphs: the first player wins 4 (graph, root) pairs"));
    }

    @Test
    void withinAFileEveryExceptionIsCountedAndNoneShrunk() {
        JsonNode found = Run.withInput(
                        "C~\nCr\nBw\n",
                        "refute",
                        "graph",
                        "g.degreeOf(root) > 3",
                        "-",
                        "--within",
                        "--given",
                        "girth == 3",
                        "--json")
                .json();
        assertEquals(
                List.of(7, 3),
                List.of(
                        found.get("mismatches").asInt(),
                        found.get("counterexample").get("edges").size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "tex", "dot"})
    void aFigureIsReplacedOnlyWhileItIsAsItWasDrawn(String ending, @TempDir Path paper) throws IOException {
        Path figure = paper.resolve("fig.1." + ending);
        Path kept = paper.resolve("fig.1-kept-1." + ending);
        String[] draw = {"graph", "--root", "a", "--figure", figure.toString()};
        assertEquals(Exit.OK, Run.withInput("a b\n", draw).exit());
        assertEquals(Exit.OK, Run.withInput("a Zoë\n", draw).exit());
        assertEquals(Exit.OK, Run.withInput("a Kim\n", draw).exit());
        assertTrue(Files.notExists(kept));
        String edited = Files.readString(figure).replace("Kim", "Lee");
        Files.writeString(figure, edited);
        assertTrue(Run.withInput("a Max\n", draw).err().contains("is kept as " + kept));
        assertEquals(edited, Files.readString(kept));
        assertTrue(Files.readString(figure).contains("Max"));
    }
}
