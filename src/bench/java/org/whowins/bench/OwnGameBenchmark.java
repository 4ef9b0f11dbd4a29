package org.whowins.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times {@code solve} on the example games beside the same moves in C++ with a {@code std::map}. Both find the Grundy value. Needs g++. */
public final class OwnGameBenchmark {
    private static final String PEER = "target/grundy";

    private OwnGameBenchmark() {}

    /** The optional argument is how often to run each process; the median is shown. */
    public static void main(String[] args) throws IOException, InterruptedException {
        int runs = args.length == 0 ? 1 : Integer.parseInt(args[0]);
        WholeProcess.run(List.of("g++", "-O2", "-o", PEER, "src/bench/cpp/grundy.cpp"), Redirect.PIPE);
        System.out.println("| Game | Positions | Seconds | C++'s seconds | Times as fast |\n|---|--:|--:|--:|--:|");
        for (String position : List.of("Nim 52 53 54 55", "Nim 66 67 68 69", "Wythoff 350 350", "Kayles 64")) {
            String[] words = position.split(" ", 2);
            List<WholeProcess> ours = new ArrayList<>();
            List<WholeProcess> theirs = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                ours.add(solve("src/examples/java/" + words[0] + ".java", words[1]));
                theirs.add(WholeProcess.run(List.of((PEER + " " + position).split(" ")), Redirect.PIPE));
            }
            String[] valueAndCount = theirs.get(0).output().strip().split(" ");
            if (!ours.get(0).output().contains("\"grundy\":" + valueAndCount[0] + "}")) {
                throw new IllegalStateException("the answers differ on " + position);
            }
            double seconds = WholeProcess.median(ours).seconds();
            double peer = WholeProcess.median(theirs).seconds();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,d | %.1f | %.1f | %.1f |%n",
                    position,
                    Long.parseLong(valueAndCount[1]),
                    seconds,
                    peer,
                    peer / seconds);
        }
        WholeProcess many = solve("src/examples/java/TakeAway.java", "10000000");
        System.out.printf(Locale.ROOT, "%nTakeAway 10000000: %.1f s, %s MiB%n", many.seconds(), many.memory());
    }

    private static WholeProcess solve(String game, String numbers) throws IOException, InterruptedException {
        return WholeProcess.run(
                WholeProcess.jar("target/whowins.jar", "-Xmx1g", "solve", game, numbers, "--json", "--timeout", "600"),
                Redirect.PIPE);
    }
}
