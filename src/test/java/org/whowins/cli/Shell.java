package org.whowins.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.whowins.core.text.ShellWords;
import org.whowins.tools.stress.Contestant;

/** Runs a script as a user types it, with {@code whowins} standing for the built jar. */
final class Shell {
    private Shell() {}

    /** Standard error is part of the output. */
    static Run run(Path folder, String script) throws IOException, InterruptedException {
        Path bin = Files.createDirectories(folder.resolve(".bin"));
        Files.writeString(
                        bin.resolve("whowins"),
                        "#!/bin/sh\nexec "
                                + ShellWords.join(List.of(
                                        Contestant.command().get(0),
                                        "-jar",
                                        Path.of("target", "whowins.jar")
                                                .toAbsolutePath()
                                                .toString()))
                                + " \"$@\"\n")
                .toFile()
                .setExecutable(true);
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().merge("PATH", bin.toString(), (path, first) -> first + ":" + path);
        Process shell = builder.start();
        shell.getOutputStream().close();
        String out = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(shell.waitFor(), out, "");
    }
}
