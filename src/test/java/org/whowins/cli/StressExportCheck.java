package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;

/** With the real prover, which gets all the time that it needs. */
class StressExportCheck {
    private static final String TAKE_ONE = "if (w[0] > 0) next.add(new int[] {w[0] - 1});";

    @TempDir
    Path folder;

    @TempDir
    Path tests;

    @Test
    void aRuleThatOnlyTheProverRefutesExportsNothing() throws IOException {
        String game = GameFiles.write(folder, GameFiles.ONE_NUMBER, TAKE_ONE);
        Run run = exportByRule(game, "s % 2 == 1 || s / 30_000 == 20_000 + 7");
        assertEquals(Exit.BAD_INPUT, run.exit(), run.err());
        assertTrue(run.err().contains("nothing was exported. Refuted by (600"), run.err());
        assertEquals(Map.of(), contents());
    }

    @Test
    void aRuleThatBreaksAtAPowerOfTwoExportsNothing() throws IOException {
        Run run = exportByRule(GameFiles.example("Nim"), "(short) xor != 0");
        assertEquals(Exit.BAD_INPUT, run.exit(), run.err());
        assertTrue(run.err().contains("--rule is wrong"), run.err());
        assertEquals(Map.of(), contents());
    }

    @Test
    void noAnswerOfARuleThatIsProvedForEveryLengthCountsAsUnproved() throws IOException {
        Run run = exportByRule(GameFiles.example("Nim"), "xor != 0");
        assertEquals(0, run.json().get("unprovedAnswers").asInt(), run.err());
        assertFalse(contents().containsKey("whowins-unproved.txt"));
    }

    @Test
    void eachAnswerOfARuleThatTheProverCannotReadIsListed() throws IOException {
        String game = GameFiles.write(folder, "Positions.tuples(0, 100, \"s\")", TAKE_ONE);
        Run run = exportByRule(game, "Integer.toBinaryString(s).endsWith(\"1\")");
        long listed = contents().get("whowins-unproved.txt").lines().skip(1).count();
        assertEquals(run.json().get("cases").asInt(), listed);
        assertEquals(run.json().get("unprovedAnswers").asInt(), listed);
    }

    @Test
    void aRuleNeedsToBeRightOnlyOnWhatIsGiven() throws IOException {
        String game = GameFiles.write(folder, GameFiles.ONE_NUMBER, TAKE_ONE);
        Run run = exportByRule(game, "s % 2 == 1 && s != 7", "--given", "s > 10 && s <= 5000");
        assertEquals(Exit.OK, run.exit(), run.err());
        IntSummaryStatistics sizes = contents().entrySet().stream()
                .filter(file -> file.getKey().endsWith(".in"))
                .mapToInt(file -> Integer.parseInt(file.getValue().strip()))
                .summaryStatistics();
        assertEquals(List.of(11, 5000), List.of(sizes.getMin(), sizes.getMax()));
    }

    @Test
    void aGamesOwnFormatWritesTheTests() throws IOException {
        assertEquals(Exit.OK, export("--game", GameFiles.example("Letters")).exit());
        Map<String, String> files = contents();
        assertEquals(List.of("a\n", "Bob\n"), List.of(files.get("0001.in"), files.get("0001.ans")));
        assertEquals(
                Exit.BAD_INPUT,
                export("--game", GameFiles.example("Letters"), "--answers", "A,B")
                        .exit());
    }

    @Test
    void aSecondExportMayAddToItsOwnProblemAndToNoOther() throws IOException {
        assertEquals(
                Exit.OK, export("--protocol", "position", "--max-size", "3").exit());
        Map<String, String> first = contents();
        for (String other : List.of(
                "--protocol position --answers NO,YES",
                "--protocol position --multi",
                "--protocol position --export-ending out",
                "--max-size 3")) {
            Run run = export(other.split(" "));
            assertEquals(Exit.BAD_INPUT, run.exit(), other);
            assertTrue(run.err().contains("nothing was exported"), run.err());
            assertEquals(first, contents());
        }
        assertEquals(Exit.OK, export("--protocol", "position").exit());
        Map<String, String> both = contents();
        assertTrue(both.size() > first.size() && both.entrySet().containsAll(first.entrySet()));
        List<String> inputs = both.keySet().stream()
                .filter(name -> name.endsWith(".in"))
                .map(both::get)
                .toList();
        assertEquals(inputs.size(), Set.copyOf(inputs).size());
    }

    private Run exportByRule(String game, String rule, String... options) {
        return export(Stream.concat(
                        Stream.of("--game", game, "--rule", rule, "--proof-time", "3600", "--json"), Stream.of(options))
                .toArray(String[]::new));
    }

    private Run export(String... options) {
        return Run.of(Stream.concat(
                        Stream.of("stress", "--seed", "1", "--cases", "10", "--export", tests.toString()),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(tests)) {
            for (Path file : files.toList()) {
                contents.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return contents;
    }
}
