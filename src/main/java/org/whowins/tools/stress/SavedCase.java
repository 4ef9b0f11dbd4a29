package org.whowins.tools.stress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;

/** An input and its expected output, as two files. */
public record SavedCase(Path input, Path expected) {
    /** Takes the first number that is free or already holds this very case. No file is ever overwritten. */
    public static SavedCase in(Path folder, String input, String expected) throws IOException {
        return in(folder, number -> "case-" + number, "out", input, expected);
    }

    /** Writes every allowed case once, as NAME.in and its answer, and returns how many there were. */
    public static <T> int export(Path folder, String ending, Protocol<T> protocol, List<Batch<T>> batches)
            throws IOException {
        Set<SavedCase> saved = new HashSet<>();
        for (T test : batches.stream()
                .flatMap(batch -> batch.tests().get())
                .filter(protocol::allows)
                .toList()) {
            saved.add(in(
                    folder,
                    number -> String.format(Locale.ROOT, "%04d", number),
                    ending,
                    protocol.input(test),
                    protocol.expected(test)));
        }
        return saved.size();
    }

    private static SavedCase in(Path folder, IntFunction<String> name, String ending, String input, String expected)
            throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            SavedCase files = new SavedCase(
                    folder.resolve(name.apply(number) + ".in"), folder.resolve(name.apply(number) + "." + ending));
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
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
