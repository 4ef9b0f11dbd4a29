package org.whowins.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Times {@code solve} on Grundy's game beside a C++ loop over all splits, a long period, and a large table. Needs g++. */
public final class HeapBenchmark {
    private static final String PEER = "target/splits";

    /** Its moves grow with the heap, so no period is proved and every heap is solved. */
    private static final String HALVING = """
            public class Halving implements HeapGame {
                public Positions positions() { return Positions.multisets(1, 1_000_000_000); }
                public void moves(int heap, Options to) { to.leave(heap - 1); to.leave(heap / 2); }
            }
            """;

    private HeapBenchmark() {}

    /** The optional arguments are the heaps of Grundy's game. The loop takes minutes for a million. */
    public static void main(String[] args) throws IOException, InterruptedException {
        WholeProcess.run(List.of("g++", "-O2", "-o", PEER, "src/bench/cpp/splits.cpp"), Redirect.PIPE);
        System.out.println("| Heap | Seconds | C++'s seconds | Times as fast |\n|--:|--:|--:|--:|");
        for (String heap : args.length == 0 ? List.of("400000", "1000000") : List.of(args)) {
            compare(heap);
        }
        WholeProcess period = whowins("\"period\":149459,", "discover", "0.16");
        System.out.printf(Locale.ROOT, "%ndiscover 0.16: %.1f s%n", period.seconds());

        Path halving = Files.writeString(Path.of("target", "Halving.java"), HALVING);
        WholeProcess many = whowins("\"grundy\":", "solve", halving.toString(), "100000000");
        System.out.printf(Locale.ROOT, "10^8 heaps: %.1f s, %s MiB%n", many.seconds(), many.memory());
    }

    private static void compare(String heap) throws IOException, InterruptedException {
        WholeProcess theirs = WholeProcess.run(List.of(PEER, heap), Redirect.PIPE);
        WholeProcess ours = whowins(
                "\"grundy\":" + theirs.output().strip() + "\\b", "solve", "src/examples/java/Grundy.java", heap);
        System.out.printf(
                Locale.ROOT,
                "| %,d | %.1f | %.1f | %.1f |%n",
                Integer.parseInt(heap),
                ours.seconds(),
                theirs.seconds(),
                theirs.seconds() / ours.seconds());
    }

    /** @param expected a pattern that the answer must contain */
    private static WholeProcess whowins(String expected, String... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(WholeProcess.jar("target/whowins.jar", "-Xmx1g", words));
        command.addAll(List.of("--json", "--timeout", "600"));
        WholeProcess run = WholeProcess.run(command, Redirect.PIPE);
        if (!Pattern.compile(expected).matcher(run.output()).find()) {
            throw new IllegalStateException("the answer to " + List.of(words) + " lacks " + expected);
        }
        return run;
    }
}
