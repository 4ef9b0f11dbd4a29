package org.whowins.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs {@code discover} for 20 s on each game of some folders, and has {@code refute} attack each rule that was not proved. */
public final class DiscoverBenchmark {
    private static final String JAR = "target/whowins.jar";

    private DiscoverBenchmark() {}

    /** The arguments are folders of .java and .pddl games. */
    public static void main(String[] args) throws IOException, InterruptedException {
        for (String folder : args) {
            List<Path> games;
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                games = files.filter(file -> file.toString().matches(".*\\.(java|pddl)"))
                        .sorted()
                        .toList();
            }
            List<WholeProcess> found = new ArrayList<>();
            int proved = 0;
            int refuted = 0;
            for (Path game : games) {
                WholeProcess run = WholeProcess.attempt(
                        WholeProcess.jar(JAR, "-Xmx4g", "discover", game.toString(), "--timeout", "20", "--json"),
                        Redirect.PIPE);
                JsonNode answer = new ObjectMapper().readTree(run.output());
                String rule = answer.path("rule").asText("");
                boolean isProved = answer.path("proved").asBoolean();
                System.out.printf(
                        Locale.ROOT,
                        "%s\t%.1f s\t%s\t%s%n",
                        game.getFileName(),
                        run.seconds(),
                        isProved ? "proved" : rule.isEmpty() ? "none" : "guess",
                        rule);
                if (run.exit() == 0) {
                    found.add(run);
                    proved += isProved ? 1 : 0;
                    refuted += !isProved
                                    && WholeProcess.attempt(
                                                            WholeProcess.jar(
                                                                    JAR,
                                                                    "-Xmx4g",
                                                                    "refute",
                                                                    game.toString(),
                                                                    "--seed",
                                                                    "2",
                                                                    "--",
                                                                    rule),
                                                            Redirect.PIPE)
                                                    .exit()
                                            == 1
                            ? 1
                            : 0;
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d games, %d found in a median of %.1f s, %d proved, %d refuted%n",
                    folder,
                    games.size(),
                    found.size(),
                    found.isEmpty() ? Double.NaN : WholeProcess.median(found).seconds(),
                    proved,
                    refuted);
        }
    }
}
