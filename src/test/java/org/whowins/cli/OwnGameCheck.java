package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's game at sizes that take seconds. */
class OwnGameCheck {
    private static final String NIM = GameFiles.example("Nim");

    @TempDir
    Path folder;

    @Test
    void aGameMayLastAMillionMoves() {
        assertTrue(Run.of(
                        "solve",
                        GameFiles.write(folder, GameFiles.ONE_NUMBER, "if (w[0] > 0) next.add(with(w, 0, w[0] - 1));"),
                        "1000001",
                        "--json")
                .json()
                .get("firstPlayerWins")
                .asBoolean());
    }

    @Test
    void exportedTestsAreRightBalancedAndReachTheBounds() throws IOException {
        assertEquals(
                0,
                Run.of("stress", "--game", NIM, "--rule", "xor != 0", "--seed", "1", "--export", folder.toString())
                        .exit());
        List<int[]> lost = new ArrayList<>();
        List<Path> inputs;
        try (Stream<Path> files = Files.list(folder)) {
            inputs = files.filter(file -> file.toString().endsWith(".in")).toList();
        }
        for (Path input : inputs) {
            int[] piles = Stream.of(Files.readString(input).split("\\s+"))
                    .skip(1)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            boolean wins = IntStream.of(piles).reduce(0, (p, q) -> p ^ q) != 0;
            assertEquals(
                    wins ? "YES" : "NO",
                    Files.readString(Path.of(input.toString().replaceAll("in$", "ans")))
                            .strip());
            lost.addAll(wins ? List.of() : List.of(piles));
        }
        assertEquals(0.5, (double) lost.size() / inputs.size(), 0.1);
        assertTrue(lost.stream().anyMatch(piles -> IntStream.of(piles).anyMatch(pile -> pile == 1_000_000_000)));
    }
}
