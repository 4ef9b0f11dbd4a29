package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.tools.stress.Contestant;

/** The whole command, on real processes. */
@Timeout(120)
class StressCheck {
    @TempDir
    private Path folder;

    @Test
    void aTestSavedOnWindowsIsShrunkAndSaved() throws IOException {
        byte[] test = "3 2\r\n0 1 7 \r\n3 3\r\n3 2".getBytes(StandardCharsets.UTF_16);
        Run run = Run.withInput(test, arguments(List.of("--json", "--input", "-"), "delete-the-first"));
        JsonNode answer = run.json();
        assertEquals(Exit.FAILED, run.exit());
        assertEquals(
                List.of("WA", "2 1\n0 1\n3 2\n", "1\n0\n", "1\n1\n"),
                Stream.of("verdict", "input", "expected", "actual")
                        .map(key -> answer.get(key).asText())
                        .toList());
        assertEquals(
                "2 1\n0 1\n3 2\n",
                Files.readString(Path.of(answer.get("inputFile").asText())));
        assertEquals(
                "1\n0\n", Files.readString(Path.of(answer.get("expectedFile").asText())));
    }

    @Test
    void whatTheProgramPrintsStaysTextOnThePageAndInTheRepeatCommand() throws IOException {
        Run run = Run.of(arguments(List.of("--seed", "5"), "echo", "<script>alert(1)</script>", "--json"));
        assertTrue(run.out().startsWith("WA (wrong answer)"), run.out());
        assertTrue(run.out().contains("stress --timeout 60 --seed 5 -- "), run.out());
        assertTrue(run.out().strip().endsWith("echo '<script>alert(1)</script>' --json"), run.out());
        String page = Files.readString(folder.resolve("index.html"));
        assertTrue(page.contains("echo|&lt;script&gt;alert(1)"));
        assertFalse(page.contains("<script>alert"));
    }

    /** Java can send SIGTERM and not SIGINT. A JVM meets both with its shutdown hooks. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesTheBestCaseSoFar() throws IOException, InterruptedException {
        String test = Scripts.ofSize(new Random(1), 600, 600, 100).text();
        Path input = Files.writeString(folder.resolve("long.in"), test);
        Path runs = Files.createFile(folder.resolve("runs"));
        Path answer = folder.resolve("answer.json");
        List<String> command = new ArrayList<>(List.of(
                Contestant.command().get(0), "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments(
                List.of("--json", "--input", input.toString()), "delete-the-first-then-stall", runs.toString(), "14")));
        Process whowins = new ProcessBuilder(command)
                .redirectOutput(answer.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            while (Files.size(runs) < 14 && whowins.isAlive()) {
                Thread.sleep(50);
            }
        } finally {
            whowins.destroy();
        }
        assertEquals(Exit.FAILED, whowins.waitFor());
        String best =
                new Run(0, Files.readString(answer), "").json().get("input").asText();
        assertTrue(best.length() < test.length());
        assertEquals(best, Files.readString(folder.resolve("case-1.in")));
    }

    private String[] arguments(List<String> options, String... behaviour) {
        return Stream.of(
                        List.of("stress", "--timeout", "60", "--out", folder.toString()),
                        options,
                        List.of("--"),
                        Contestant.command(behaviour))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }
}
