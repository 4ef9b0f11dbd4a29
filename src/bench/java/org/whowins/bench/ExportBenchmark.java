package org.whowins.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** Times {@code stress --export} of lists of up to 300,000 numbers, with each kind of judge. */
public final class ExportBenchmark {
    private static final String EXAMPLES = "src/examples/java/";
    private static final String CAPPED = "Arrays.stream(w).map(v -> v % (k + 1)).reduce(0, (p, q) -> p ^ q) != 0";

    private ExportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("| Game and judge | MiB written | Seconds |\n|---|--:|--:|");
        export("`cycle`, by its criterion", "cycle");
        export("`0.77`, by its period", "0.77");
        export("`Nim`, by a rule that is proved", EXAMPLES + "Nim.java", "--rule", "xor != 0");
        export("`CappedNim`, by a rule that is also searched", EXAMPLES + "CappedNim.java", "--rule", CAPPED);
    }

    private static void export(String title, String game, String... options) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("whowins-export");
        try {
            List<String> command = new ArrayList<>(WholeProcess.jar(
                    "target/whowins.jar",
                    "-Xmx1g",
                    "stress",
                    "--game",
                    game,
                    "--length",
                    "2..300000",
                    "--seed",
                    "1",
                    "--export",
                    folder.toString()));
            command.addAll(List.of(options));
            double seconds = WholeProcess.run(command, Redirect.PIPE).seconds();
            System.out.printf(
                    Locale.ROOT, "| %s | %d | %.1f |%n", title, PathUtils.sizeOfDirectory(folder) >> 20, seconds);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
