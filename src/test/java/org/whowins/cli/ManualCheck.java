package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's {@code console} blocks are run. A block whose fence names a file is saved as that file first. */
@DisabledOnOs(OS.WINDOWS)
class ManualCheck {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```");

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "src/site/markdown/tutorial.md", "src/site/markdown/graph.md"})
    void eachCommandPrintsWhatThePageShows(String page, @TempDir Path folder) throws IOException, InterruptedException {
        int commands = 0;
        for (MatchResult block : BLOCK.matcher(Files.readString(Path.of(page)).replace("\r", ""))
                .results()
                .toList()) {
            if (!block.group(2).isEmpty()) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            }
            for (String shown : block.group(1).equals("console")
                    ? block.group(3).substring(2).split("(?m)^\\$ ")
                    : new String[0]) {
                String printed = Shell.run(folder, shown.lines().findFirst().orElseThrow())
                        .out();
                int at = 0;
                for (String part : shown.substring(shown.indexOf('\n')).split("…|\n")) {
                    at = printed.indexOf(part, at);
                    assertTrue(at >= 0, () -> "no '" + part + "' in:\n" + printed);
                }
                commands++;
            }
        }
        assertTrue(commands > 0);
    }
}
