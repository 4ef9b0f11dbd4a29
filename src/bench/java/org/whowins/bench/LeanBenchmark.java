package org.whowins.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** Has {@code discover} write a theorem for each game of some folders, and times stock Lean on each file, as a referee would. */
public final class LeanBenchmark {
    private LeanBenchmark() {}

    /** The first argument is the program {@code lean}, and the others are folders of .java and .pddl games. */
    public static void main(String[] args) throws IOException, InterruptedException {
        for (String folder : List.of(args).subList(1, args.length)) {
            measure(args[0], folder);
        }
    }

    private static void measure(String lean, String folder) throws IOException, InterruptedException {
        List<Path> games = DiscoverBenchmark.games(folder);
        List<WholeProcess> accepted = new ArrayList<>();
        for (Path game : games) {
            Path out = Files.createTempDirectory("whowins-lean");
            try {
                DiscoverBenchmark.whowins("discover", game.toString(), "--timeout", "20", "--out", out.toString());
                WholeProcess check = WholeProcess.attempt(
                        List.of(lean, out.resolve("Theorem.lean").toString()), Redirect.PIPE);
                String verdict = Files.exists(out.resolve("Theorem.lean")) ? "rejected" : "no file";
                System.out.printf(
                        Locale.ROOT,
                        "%s\t%.1f s\t%s%n",
                        game.getFileName(),
                        check.seconds(),
                        check.exit() == 0 ? "accepted" : verdict);
                if (check.exit() == 0) {
                    accepted.add(check);
                }
            } finally {
                PathUtils.deleteDirectory(out);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %d games, %d accepted in a median of %.1f s and at most %.1f s%n",
                folder,
                games.size(),
                accepted.size(),
                accepted.isEmpty() ? Double.NaN : WholeProcess.median(accepted).seconds(),
                accepted.stream().mapToDouble(WholeProcess::seconds).max().orElse(Double.NaN));
    }
}
