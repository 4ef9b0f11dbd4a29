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
    private DiscoverBenchmark() {}

    /** The arguments are folders of .java and .pddl games. */
    public static void main(String[] args) throws IOException, InterruptedException {
        for (String folder : args) {
            measure(folder);
        }
    }

    static List<Path> games(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.filter(file -> file.toString().matches(".*\\.(java|pddl)"))
                    .sorted()
                    .toList();
        }
    }

    static WholeProcess whowins(String... words) throws IOException, InterruptedException {
        return WholeProcess.attempt(WholeProcess.jar("target/whowins.jar", "-Xmx4g", words), Redirect.PIPE);
    }

    private static void measure(String folder) throws IOException, InterruptedException {
        List<Path> games = games(folder);
        List<WholeProcess> found = new ArrayList<>();
        int proved = 0;
        int refuted = 0;
        for (Path game : games) {
            WholeProcess run = whowins("discover", game.toString(), "--timeout", "20", "--json");
            JsonNode answer = new ObjectMapper().readTree(run.output());
            String rule = answer.path("rule").asText("");
            boolean isProved = answer.path("proved").asBoolean();
            String verdict = isProved ? "proved" : rule.isEmpty() ? "none" : "guess";
            System.out.printf(Locale.ROOT, "%s\t%.1f s\t%s\t%s%n", game.getFileName(), run.seconds(), verdict, rule);
            if (run.exit() == 0) {
                found.add(run);
                proved += isProved ? 1 : 0;
                refuted += !isProved && isRefuted(game, rule) ? 1 : 0;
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

    private static boolean isRefuted(Path game, String rule) throws IOException, InterruptedException {
        return whowins("refute", game.toString(), "--seed", "2", "--", rule).exit() == 1;
    }
}
