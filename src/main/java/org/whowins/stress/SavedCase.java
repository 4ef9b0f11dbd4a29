package org.whowins.stress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** An input and its expected output, as two files. */
public record SavedCase(Path input, Path expected) {
    /** Takes the first number that is free or already holds this very case. No file is ever overwritten. */
    public static SavedCase in(Path folder, String input, String expected) throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            SavedCase files =
                    new SavedCase(folder.resolve("case-" + number + ".in"), folder.resolve("case-" + number + ".out"));
            if (holds(files.input, input) && holds(files.expected, expected)) {
                return files;
            }
            if (isFree(files.input) && isFree(files.expected)) {
                Files.writeString(files.input, input, StandardOpenOption.CREATE_NEW);
                Files.writeString(files.expected, expected, StandardOpenOption.CREATE_NEW);
                return files;
            }
        }
    }

    private static boolean isFree(Path file) {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean holds(Path file, String text) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == text.length()
                && Arrays.equals(Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8));
    }
}
