package org.whowins.tools.stress.program;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.whowins.core.model.Undecided;
import org.whowins.core.text.BadInput;

/**
 * A command, run with no shell. Nothing here can block on it: its input is a file, as at a contest, and its two pipes are
 * polled. A run ends when the program does, whoever else still holds the pipes.
 */
public final class UserProgram implements Subject, AutoCloseable {
    private static final int ERROR_BYTES_AT_EACH_END = 1000;
    private static final int EXIT_BY_SIGINT = 130;
    private static final int EXIT_BY_NO_START = 126;
    private static final long CENSUS_NANOS = 100_000_000;
    private static final long BUSY_NANOS = 2_000_000;
    private static final long BUSY_PAUSE_NANOS = 20_000;
    private static final int LAST_POLLS = 64;

    /** How long a Ctrl-C that the program met first may take to arrive here: after its usual exit code, and after any other failure. */
    private static final Duration AFTER_SIGINT = Duration.ofMillis(500);

    private static final Duration AFTER_A_FAILURE = Duration.ofMillis(25);

    private final ProcessBuilder builder;
    private final Interruption interruption;
    private final ProcessTree processes = new ProcessTree();
    private final Path inputFile;

    private final String name;
    private final long mostMemory;

    /** @param mostMemory in bytes; 0 for no limit */
    public UserProgram(List<String> command, long mostMemory, Interruption interruption) throws IOException {
        if (mostMemory > 0 && !ProcessFiles.exist()) {
            throw new Undecided(Undecided.Reason.MISSING_TOOL, "a memory limit can be enforced only on Linux");
        }
        this.mostMemory = mostMemory;
        name = command.get(0);
        this.interruption = interruption;
        inputFile = Files.createTempFile("whowins-stress", ".in");
        builder = new ProcessBuilder(Stream.concat(
                                ProcessTree.sessionStarter().stream().flatMap(starter -> Stream.of(starter, "--")),
                                command.stream())
                        .toList())
                .redirectInput(inputFile.toFile());
        processes.mark(builder.environment());
    }

    /** @throws BadInput if the program cannot be started */
    @Override
    public Execution run(String input, Duration timeout, int mostBytes) {
        interruption.check(Duration.ZERO);
        try {
            Files.writeString(inputFile, input);
            Execution execution = follow(start(), timeout, mostBytes);
            if (execution.exit() >= EXIT_BY_NO_START && execution.errors().startsWith("setsid: ")) {
                throw cannotRun(execution.errors().strip().replaceFirst(".*: ", ""));
            }
            // Ctrl-C may reach the program too, and often first. Its death by that must not pass for a crash.
            if (execution.exit() != 0) {
                interruption.check(execution.exit() == EXIT_BY_SIGINT ? AFTER_SIGINT : AFTER_A_FAILURE);
            }
            interruption.check(Duration.ZERO);
            return execution;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interruption.Noticed();
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(inputFile);
    }

    private Process start() {
        try {
            return builder.start();
        } catch (IOException e) {
            interruption.check(Duration.ofMillis(100));
            throw cannotRun((e.getCause() == null ? e : e.getCause()).getMessage());
        }
    }

    private Execution follow(Process process, Duration timeout, int mostBytes)
            throws IOException, InterruptedException {
        long began = System.nanoTime();
        try (InputStream out = process.getInputStream();
                InputStream err = process.getErrorStream()) {
            Capture output = new Capture(out, mostBytes, 0);
            Capture errors = new Capture(err, ERROR_BYTES_AT_EACH_END, ERROR_BYTES_AT_EACH_END);
            Execution.Ending ending;
            Duration time;
            try {
                ending = await(process, began + timeout.toNanos(), output, errors);
                time = Duration.ofNanos(System.nanoTime() - began);
            } finally {
                processes.end(process);
            }
            process.waitFor(1, TimeUnit.SECONDS);
            int polls = 0;
            while (polls < LAST_POLLS && output.poll() | errors.poll()) {
                polls++;
            }
            int exit = ending == Execution.Ending.EXITED ? process.exitValue() : 0;
            return new Execution(
                    output.overflowed() ? Execution.Ending.TOO_MUCH_OUTPUT : ending,
                    exit,
                    output.text(),
                    errors.text(),
                    time);
        }
    }

    /** Returns when the program ends or meets a limit. */
    private Execution.Ending await(Process process, long deadline, Capture output, Capture errors)
            throws IOException, InterruptedException {

        long census = System.nanoTime();
        long lastOutput = census - BUSY_NANOS;
        while (process.isAlive()) {
            interruption.check(Duration.ZERO);
            long now = System.nanoTime();
            if (output.overflowed()) {
                return Execution.Ending.TOO_MUCH_OUTPUT;
            }
            if (mostMemory > 0 && processes.holdsMoreThan(mostMemory, process)) {
                return Execution.Ending.TOO_MUCH_MEMORY;
            }
            if (now - deadline > 0) {
                return Execution.Ending.OUT_OF_TIME;
            }
            if (now - census > CENSUS_NANOS) {
                processes.note(process);
                census = System.nanoTime();
            }
            if (output.poll() | errors.poll()) {
                lastOutput = now;
            } else if (now - lastOutput < BUSY_NANOS) {
                // A program that writes fast would spend its time waiting on a full pipe.
                LockSupport.parkNanos(BUSY_PAUSE_NANOS);
            } else {
                process.waitFor(1, TimeUnit.MILLISECONDS);
            }
        }
        return Execution.Ending.EXITED;
    }

    private BadInput cannotRun(String refusal) {
        return new BadInput("cannot run '" + name + "': " + obstacle(refusal));
    }

    private String obstacle(String refusal) {
        File file = new File(name);
        if (file.isDirectory()) {
            return "it is a folder";
        }
        if (file.isFile() && !file.canExecute()) {
            return "it is not executable; compile it, or name its interpreter first, as in '-- python3 solution.py'";
        }
        if (file.isFile() && file.getParent() == null) {
            return "it is not on the PATH; for the file in this folder write ." + File.separator + name;
        }
        if (file.isFile()) {
            return "the system refuses it (" + refusal
                    + "); if it is a script, check the interpreter on its #! line, and that the line does not end in CRLF";
        }
        return "there is no such program"
                + (name.contains(" ") ? "; no shell splits the command, so give its words without quotes" : "");
    }
}
