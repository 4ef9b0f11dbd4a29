package org.whowins.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times whole processes of this build and of another jar, in turn, on quick commands and on hard graphs. Needs nauty's geng. */
public final class TwoJarsBenchmark {
    private static final String HEAP = "-Xmx6g";
    private static final int QUICK_RUNS = 15;

    private TwoJarsBenchmark() {}

    /** The argument is the other jar. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> jars = List.of("target/whowins.jar", args[0]);
        System.out.println("| Command | Seconds | The other jar's | Times as fast |\n|---|--:|--:|--:|");
        for (String quick : List.of(
                "cycle 2 2 2 3", "cycle 2 2 2 3 --json", "bouquet 5 3 3", "search cycle --edges 3 --max-weight 3")) {
            compare(jars, QUICK_RUNS, HEAP, quick, "");
        }
        compare(jars, QUICK_RUNS, HEAP, "stream", "1 0\n1\n");
        compare(jars, QUICK_RUNS, HEAP, "graph --root a", "a b\nb c\nc d\n");
        compare(
                jars,
                1,
                HEAP,
                "graph --free-start",
                IntStream.range(1, 2000)
                        .mapToObj(end -> end - 1 + " " + end + "\n")
                        .collect(Collectors.joining()));
        String census = WholeProcess.run(List.of("nauty-geng", "-c", "9"), Redirect.PIPE)
                .output();
        compare(jars, 1, HEAP, "graph --all-roots", census);
        compare(jars.subList(0, 1), 1, "-Xmx256m", "graph --all-roots", census);
    }

    private static void compare(List<String> jars, int runs, String heap, String command, String input)
            throws IOException, InterruptedException {
        Redirect file = Redirect.from(
                Files.writeString(Path.of("target", "bench.in"), input).toFile());
        List<List<WholeProcess>> all = List.of(new ArrayList<>(), new ArrayList<>());
        for (int run = 0; run < runs * jars.size(); run++) {
            all.get(run % jars.size())
                    .add(WholeProcess.run(
                            WholeProcess.jar(jars.get(run % jars.size()), heap, command.split(" ")), file));
        }
        double ours = WholeProcess.median(all.get(0)).seconds();
        double theirs =
                jars.size() == 1 ? Double.NaN : WholeProcess.median(all.get(1)).seconds();
        System.out.printf(
                Locale.ROOT, "| `%s`, %s | %.3f | %.3f | %.1f |%n", command, heap, ours, theirs, theirs / ours);
    }
}
