package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whowins.cli.command.Exit;

/** The manual's {@code console} blocks are run. A block whose fence names a file is saved as that file first. */
@DisabledOnOs(OS.WINDOWS)
class ManualCheck {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```");

    /** How the output of a command begins that has found a fault, and so must exit with 1. */
    private static final Pattern FAULT = Pattern.compile("(Refuted|WA|RE|TLE|MLE|OLE|FLAKY)\\b");

    static List<Path> pagesWithCommands() throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> manual = Files.list(Path.of("src/site/markdown"))) {
            for (Path page : Stream.concat(Stream.of(Path.of("README.md")), manual.sorted())
                    .toList()) {
                if (Files.readString(page).contains("```console")) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void eachCommandPrintsWhatThePageShowsAndExitsAsThatImplies(Path page, @TempDir Path folder)
            throws IOException, InterruptedException {
        int commands = 0;
        for (MatchResult block : BLOCK.matcher(Files.readString(page).replace("\r", ""))
                .results()
                .toList()) {
            String file = block.group(2);
            String text = block.group(3);
            if (!file.isEmpty()) {
                Files.writeString(folder.resolve(file), text);
            }
            if (block.group(1).equals("console")) {
                for (String shown : text.substring("$ ".length()).split("(?m)^\\$ ")) {
                    String[] commandAndOutput = shown.split("\n", 2);
                    assertRunsAsShown(commandAndOutput[0], commandAndOutput[1], folder);
                    commands++;
                }
            }
        }
        assertTrue(commands > 0);
    }

    /** An ellipsis stands for any text. */
    private static void assertRunsAsShown(String command, String shown, Path folder)
            throws IOException, InterruptedException {
        Run run = Shell.run(folder, command);
        int at = 0;
        for (String part : shown.split("…|\n")) {
            at = run.out().indexOf(part, at);
            assertTrue(at >= 0, () -> "no '" + part + "' in:\n" + run.out());
        }
        assertEquals(FAULT.matcher(shown).lookingAt() ? Exit.FAILED : Exit.OK, run.exit(), command + "\n" + run.out());
    }
}
