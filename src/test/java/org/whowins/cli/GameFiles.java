package org.whowins.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Games as their users write them. */
public final class GameFiles {
    public static final String ONE_NUMBER = "Positions.tuples(0, 1_000_000_000, \"s\")";

    private GameFiles() {}

    public static String example(String name) {
        return "src/examples/java/" + name + ".java";
    }

    /** The moves stand on line 3, and add to the list {@code next}. */
    public static String write(Path folder, String positions, String moves) {
        return text(
                folder,
                "Game.java",
                "public class Game implements NumberGame {\npublic Positions positions() { return " + positions
                        + "; }\npublic List<int[]> moves(int[] w) { List<int[]> next = new ArrayList<>(); " + moves
                        + " return next; }\n}\n");
    }

    /** A heap game on multisets, whose moves stand on line 3. */
    public static String heaps(Path folder, String moves) {
        return text(
                folder,
                "Heaps.java",
                "public class Heaps implements HeapGame {\n"
                        + "public Positions positions() { return Positions.multisets(1, 1_000_000_000); }\n"
                        + "public void moves(int heap, Options to) { " + moves + " }\n}\n");
    }

    public static String text(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
