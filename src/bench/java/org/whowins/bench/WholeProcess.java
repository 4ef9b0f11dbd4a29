package org.whowins.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One run of a program, from its start to its exit.
 *
 * @param memory the peak resident set in MiB, or "?" where GNU time is not installed
 */
record WholeProcess(double seconds, String memory, String output, int exit) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Path TIME = Path.of("/usr/bin/time");

    /** The command that starts a jar. */
    static List<String> jar(String file, String javaOption, String... arguments) {
        return Stream.concat(Stream.of(JAVA, javaOption, "-jar", file), Stream.of(arguments))
                .toList();
    }

    static WholeProcess run(List<String> command, Redirect input) throws IOException, InterruptedException {
        WholeProcess process = attempt(command, input);
        if (process.exit != 0) {
            throw new IOException(String.join(" ", command) + " exited with " + process.exit);
        }
        return process;
    }

    /** Whatever its exit code. */
    static WholeProcess attempt(List<String> command, Redirect input) throws IOException, InterruptedException {
        Path output = Files.createTempFile("whowins", ".out");
        Path peak = Files.createTempFile("whowins", ".kib");
        try {
            boolean gnuTime = System.getProperty("os.name").equals("Linux") && Files.isExecutable(TIME);
            List<String> words = new ArrayList<>(
                    gnuTime ? List.of(TIME.toString(), "-q", "-f", "%M", "-o", peak.toString()) : List.of());
            words.addAll(command);
            long start = System.nanoTime();
            int exit = new ProcessBuilder(words)
                    .redirectInput(input)
                    .redirectOutput(output.toFile())
                    .redirectError(Redirect.DISCARD)
                    .start()
                    .waitFor();
            double seconds = (System.nanoTime() - start) / 1e9;

            String memory = gnuTime
                    ? Long.toString(Long.parseLong(Files.readString(peak).strip()) / 1024)
                    : "?";
            return new WholeProcess(seconds, memory, Files.readString(output), exit);
        } finally {
            Files.delete(output);
            Files.delete(peak);
        }
    }

    static WholeProcess median(List<WholeProcess> runs) {
        return runs.stream()
                .sorted(Comparator.comparingDouble(WholeProcess::seconds))
                .toList()
                .get(runs.size() / 2);
    }
}
