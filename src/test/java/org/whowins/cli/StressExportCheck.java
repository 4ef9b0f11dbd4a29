package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;

/** With the real prover, which gets a few seconds. */
class StressExportCheck {
    private static final String TAKE_ONE = "if (w[0] > 0) next.add(new int[] {w[0] - 1});";

    @TempDir
    Path folder;

    @TempDir
    Path tests;

    @Test
    void aRuleThatOnlyTheProverRefutesExportsNothing() throws IOException {
        String game = GameFiles.write(folder, GameFiles.ONE_NUMBER, TAKE_ONE);
        Run run = export("--game", game, "--rule", "s % 2 == 1 || s / 30_000 == 20_000 + 7");
        assertEquals(Exit.BAD_INPUT, run.exit(), run.err());
        assertTrue(run.err().contains("nothing was exported. Refuted by (600"), run.err());
        assertEquals(Map.of(), contents());
    }

    @Test
    void aRuleThatBreaksAtAPowerOfTwoExportsNothing() throws IOException {
        Run run = export("--game", GameFiles.example("Nim"), "--rule", "(short) xor != 0");
        assertEquals(Exit.BAD_INPUT, run.exit(), run.err());
        assertTrue(run.err().contains("--rule is wrong"), run.err());
        assertEquals(Map.of(), contents());
    }

    @Test
    void onlyTheAnswersBeyondTheProvedLengthsCountAsUnproved() throws IOException {
        Run run = export("--game", GameFiles.example("Nim"), "--rule", "xor != 0", "--json");
        Map<String, String> files = contents();
        List<String> listed = files.get("whowins-unproved.txt").lines().skip(1).toList();
        assertEquals(listed.size(), run.json().get("unprovedAnswers").asInt());
        files.forEach((name, text) -> {
            int length = name.endsWith(".in")
                    ? Integer.parseInt(text.lines().findFirst().orElseThrow())
                    : 0;
            // How far the prover gets in its time depends on the machine, but never less far than one pile.
            assertFalse(length == 1 && listed.contains(name), name);
            assertFalse(length > 3 && !listed.contains(name), name);
        });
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
