package org.whowins.core.smt.tool;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed program. */
public record Program(Path file) {
    /**
     * The variables that a program inherits: where programs, libraries and the user's files are, how file names are
     * encoded, and how elan reaches its toolchains. Any other may be an option to a prover, as VERBOSE is to OpenJML.
     */
    private static final Pattern INHERITED = Pattern.compile(
            "PATH|PATHEXT|(DY)?LD_LIBRARY_PATH|SYSTEMROOT|COMSPEC|HOME|USERPROFILE|TMPDIR|TE?MP|LANG|LC_ALL|LC_CTYPE"
                    + "|ELAN_HOME|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)",
            Pattern.CASE_INSENSITIVE);

    /** What a run printed on both streams, with LF line ends. The exit code means nothing after a timeout. */
    public record Output(boolean timedOut, int exit, String text) {
        public String firstLine() {
            return text.strip().lines().findFirst().orElse("");
        }
    }

    public static Optional<Program> onPath(String name, Map<String, String> environment) {
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        return Stream.of(path.split(File.pathSeparator))
                .filter(folder -> !folder.isBlank())
                .flatMap(folder -> at(folder + File.separator + name).stream())
                .findFirst();
    }

    public static Optional<Program> at(String name) {
        return at(name, File.separatorChar == '\\');
    }

    /** Windows calls every file executable, even a shell script that it cannot start, so there only an .exe counts. */
    static Optional<Program> at(String name, boolean windows) {
        try {
            return Optional.of(Path.of(windows ? name.replaceFirst("(?i)(\\.exe)?$", ".exe") : name))
                    .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                    .map(file -> new Program(file.toAbsolutePath()));
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }

    /** Runs it in a scratch folder, with a clean environment. It does not outlive the call, nor this JVM. */
    public Output run(Scratch scratch, Duration limit, List<String> arguments) {
        return run(scratch, limit, arguments, Map.of());
    }

    /** @param inherited taken as further variables of this process */
    Output run(Scratch scratch, Duration limit, List<String> arguments, Map<String, String> inherited) {
        List<String> command = new ArrayList<>(List.of(file.toString()));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(scratch.folder().toFile());
        builder.environment().putAll(inherited);
        builder.environment().keySet().removeIf(INHERITED.asMatchPredicate().negate());
        try {
            Path log = Files.createTempFile(scratch.folder(), "output", ".txt");
            Process process = builder.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            boolean ended = await(process, limit);
            String text = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            return new Output(!ended, process.exitValue(), text.replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new ToolTrouble("Cannot run " + file + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolTrouble("The run of " + file + " was interrupted.", e);
        }
    }

    private static boolean await(Process process, Duration limit) throws IOException, InterruptedException {
        Runnable kill = () -> Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        Thread atExit = new Thread(kill);
        Runtime.getRuntime().addShutdownHook(atExit);
        try {
            process.getOutputStream().close();
            return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } finally {
            if (process.isAlive()) {
                kill.run();
                process.onExit().join();
            }
            Runtime.getRuntime().removeShutdownHook(atExit);
        }
    }
}
