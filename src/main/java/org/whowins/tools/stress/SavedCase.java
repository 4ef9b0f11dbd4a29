package org.whowins.tools.stress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.text.ShellWords;

/** An input and its expected output, as two files. */
public record SavedCase(Path input, Path expected) {
    /** Takes the first number that is free or already holds this very case. No file is ever overwritten. */
    public static SavedCase in(Path folder, String input, String expected) throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            SavedCase files = named(folder, "case-" + number, "out");
            if (holds(files.input, input) && holds(files.expected, expected)) {
                return files;
            }
            if (files.isFree()) {
                return files.write(input, expected);
            }
        }
    }

    /** Saves a failing run. A folder that cannot be written must not cost the user the case, so then a temporary one is tried. */
    public static Optional<SavedCase> of(JudgedRun<?> run, Path folder, Consumer<String> news) {
        try {
            return Optional.of(in(folder, run.input(), run.expected()));
        } catch (IOException refused) {
            news.accept("Cannot save in " + folder + " (" + refused.getClass().getSimpleName()
                    + "); using a temporary folder.");
        }
        try {
            return Optional.of(in(Files.createTempDirectory("whowins-stress"), run.input(), run.expected()));
        } catch (IOException refused) {
            news.accept("Cannot save the case: " + refused.getMessage());
            return Optional.empty();
        }
    }

    /** Where it is, and how to run this program on it. */
    public List<Counterexample.Note> notes(List<String> command) {
        return List.of(
                new Counterexample.Note("Saved the input and the expected output", input + "\n" + expected),
                Counterexample.Note.toCopy(
                        "Run your program on it",
                        ShellWords.join(command) + " < " + ShellWords.join(List.of(input.toString()))));
    }

    static SavedCase named(Path folder, String name, String ending) {
        return new SavedCase(folder.resolve(name + ".in"), folder.resolve(name + "." + ending));
    }

    boolean isFree() {
        return !Files.exists(input, LinkOption.NOFOLLOW_LINKS) && !Files.exists(expected, LinkOption.NOFOLLOW_LINKS);
    }

    /** The answer comes first, so that a run that is cut off leaves no input without one. */
    SavedCase write(String inputText, String expectedText) throws IOException {
        Files.writeString(expected, expectedText, StandardOpenOption.CREATE_NEW);
        Files.writeString(input, inputText, StandardOpenOption.CREATE_NEW);
        return this;
    }

    private static boolean holds(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
