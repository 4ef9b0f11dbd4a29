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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnGameTest {
    private static final String NIM = GameFiles.example("Nim");

    @TempDir
    Path folder;

    @Test
    void solveGivesTheWinnerTheMovesAndTheGrundyValue() {
        assertEquals(
                "{\"firstPlayerWins\":true,\"winningMoves\":[[1,4,5]],\"grundy\":2}",
                Run.of("solve", NIM, "5", "3", "4", "--json").out().strip());
    }

    @Test
    void theBuiltInGamesAreSolvedByTheirMoves() {
        assertEquals(
                "[[2,2,2,2]]",
                Run.of("solve", "cycle", "2", "2", "2", "3", "--json")
                        .json()
                        .get("winningMoves")
                        .toString());
        assertFalse(Run.of("solve", "bouquet", "3", "5", "--json")
                .json()
                .get("firstPlayerWins")
                .asBoolean());
    }

    @Test
    void aWrongRuleForNimEndsAtOneTwoThree() {
        Run run = Run.of("refute", NIM, "n % 2 == 1 || min != max", "--seed", "1", "--json");
        assertEquals(
                List.of(1, "[1,2,3]"),
                List.of(run.exit(), run.json().get("counterexample").toString()));
    }

    @Test
    void searchCountsTheBoxAndNamesTheSmallestMismatch() {
        JsonNode found = Run.of("search", NIM, "n % 2 == 1 || min != max", "--length", "1..3", "--max", "7", "--json")
                .json();
        assertEquals(
                "119 105 7 [1,2,3]",
                Stream.of("positions", "wins", "mismatches", "counterexample")
                        .map(key -> found.get(key).toString())
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void theTableListsLostPositionsAndFindsAPeriod() {
        assertEquals(
                "[[0,0],[1,2],[2,1],[3,5],[5,3]]",
                Run.of("table", GameFiles.example("Wythoff"), "--max", "6", "--json")
                        .json()
                        .get("lost")
                        .toString());
        assertTrue(Run.of("table", GameFiles.example("TakeAway"))
                .out()
                .contains("The lost positions repeat with period 11 from 0 on"));
        assertTrue(Run.of("table", GameFiles.example("Kayles"), "--length", "1", "--max", "5", "--csv")
                .out()
                .contains("[5],true,4,"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "next.add(nothing); # 2 # Game.java, line 3: cannot find symbol",
                "next.add(new int[] {w[5]}); # 2 # Game.java, line 3: moves failed on (1)",
                "next.add(null); # 2 # is null",
                "next.add(new int[] {1 - w[0]}); # 2 # (1) -> (0) -> (1)",
                "next.add(new int[] {w[0] + 1}); # 3 # the search met its time limit"
            })
    void aFaultyGameGetsItsPlaceAndCause(String moves, int exit, String message) {
        Run run = Run.of("solve", GameFiles.write(folder, GameFiles.ONE_NUMBER, moves), "1", "--timeout", "0.1");
        assertEquals(exit, run.exit(), run.err());
        assertTrue(run.err().contains(message), run.err());
    }

    @Test
    void aTableHasGrundyValuesAtEachLengthThatIsPlayedNormally() throws IOException {
        Path game = Files.writeString(folder.resolve("Game.java"), """
        public class Game implements NumberGame {
            public Positions positions() { return Positions.multisets(0, 9); }
            public boolean winsWhenStuck(int[] w) { return w.length == 2; }
            public List<int[]> moves(int[] w) { return w[0] == 0 ? List.of() : List.of(with(w, 0, w[0] - 1)); }
        }""");
        List<String> rows = Run.of("table", game.toString(), "--length", "1..3", "--max", "1", "--csv")
                .out()
                .lines()
                .map(row -> row.replaceFirst("(.*(true|false),\\d*),.*", "$1"))
                .toList();
        assertTrue(
                rows.containsAll(List.of("[1],true,1", "\"[0,1]\",true,", "\"[1,1]\",false,", "\"[1,1,1]\",true,1")),
                rows.toString());
    }

    @Test
    void aLengthWithoutPositionsHasNoPeriod() {
        String game = GameFiles.write(folder, "Positions.lists(0, 99).where(w -> w.length == 2)", "");
        String out = Run.of("table", game, "--length", "1..2").out();
        assertTrue(out.contains("0 of 0 positions lost.\n\n"), out);
        assertFalse(out.contains("period"), out);
    }

    @Test
    void refuteSaysWhenItsTimeEndedTheSearch() {
        String game = GameFiles.write(
                folder, GameFiles.ONE_NUMBER, "java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);");
        Run run = Run.of("refute", game, "false", "--timeout", "1");
        assertEquals(0, run.exit(), run.err());
        assertTrue(run.out().contains("which is as far as its time went"), run.out());
    }

    @Test
    void anExampleOverwritesNothing() throws IOException {
        Path mine = Files.writeString(folder.resolve("Nim.java"), "mine");
        assertEquals(2, Run.of("example", "Nim", "--out", folder.toString()).exit());
        assertEquals("mine", Files.readString(mine));
    }

    @Test
    void aPageOfTheUsersOwnIsKept() throws IOException {
        Files.writeString(folder.resolve("index.html"), "mine");
        Run run = Run.of("table", "cycle", "--length", "2", "--max", "2", "--out", folder.toString());
        try (Stream<Path> files = Files.list(folder)) {
            Path kept = files.filter(file -> !file.endsWith("index.html"))
                    .findFirst()
                    .orElseThrow();
            assertEquals("mine", Files.readString(kept));
            assertTrue(run.err().contains(kept.getFileName().toString()), run.err());
        }
    }

    @Test
    void aBouquetsWinningMovesAreTheCyclesToOpen() {
        assertEquals(
                "[{\"openLength\":3}]",
                Run.of("solve", "bouquet", "3", "--json")
                        .json()
                        .get("winningMoves")
                        .toString());
        String text = Run.of("solve", "bouquet", "3").out();
        assertTrue(text.contains("Winning moves: the first player opens a cycle of length 3."), text);
        assertTrue(text.contains("The second player steps towards the other token, with 1 to go."), text);
    }
}
