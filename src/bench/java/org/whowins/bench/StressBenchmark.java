package org.whowins.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.whowins.core.report.evidence.Progress;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.tools.stress.Stress;
import org.whowins.tools.stress.StressResult;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.program.Interruption;
import org.whowins.tools.stress.program.UserProgram;

/**
 * How far, and how fast, {@code stress --input} shrinks a test of 10^5 edges and 10^5 edits, for each fault of
 * {@code src/bench/cpp/treap.cpp}. The target is a minute. It needs g++. Arguments name the faults; the default is all.
 */
public final class StressBenchmark {
    private static final List<String> FAULTS =
            List.of("APPEND", "HANG", "STALE_LAST", "SEVENTH_RANK", "PERIODIC", "SHORT_RANK", "SMALL_POOL");
    private static final int SIZE = StreamProtocol.CONTEST_SIZE;

    private StressBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        EditScript test = test();
        StreamProtocol protocol = new StreamProtocol(SIZE);
        Stress.Times limits = new Stress.Times(Duration.ofSeconds(2), Duration.ofSeconds(60), System::nanoTime);
        System.out.println("| fault | verdict | n | q | runs | seconds | end |\n|---|---|---|---|---|---|---|");
        for (String fault : args.length == 0 ? FAULTS : List.of(args)) {
            try (UserProgram program = new UserProgram(List.of(compiled(fault)), 0, new Interruption())) {
                long began = System.nanoTime();
                StressResult.Shrunk<EditScript> failure = new Stress<>(
                                protocol, program, limits, Progress.SILENT, news -> {})
                        .from(test)
                        .failure()
                        .orElseThrow(() -> new IllegalStateException("the test does not show the fault " + fault));
                EditScript shrunk = failure.attempt().test();
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %,d | %,d | %,d | %.0f | %s |%n",
                        fault,
                        failure.verdict(),
                        shrunk.start().length(),
                        shrunk.edits().size(),
                        failure.runs(),
                        (System.nanoTime() - began) / 1e9,
                        failure.standing());
            }
        }
    }

    /** Three edits in four insert, one in three is at an end, and zeros are rare. */
    private static EditScript test() {
        Random random = new Random(1);
        Cycle start = Cycle.of(random.ints(SIZE, 1, 101).toArray());
        List<Edit> edits = new ArrayList<>();
        int length = SIZE;
        while (edits.size() < SIZE) {
            Edit.Kind kind = random.nextInt(4) > 0
                    ? Edit.Kind.INSERT
                    : random.nextBoolean() ? Edit.Kind.CHANGE : Edit.Kind.DELETE;
            int last = kind.lastRank(length);
            int rank = random.nextInt(3) > 0 ? 1 + random.nextInt(last) : random.nextBoolean() ? 1 : last;
            int weight = kind == Edit.Kind.DELETE || random.nextInt(5000) == 0 ? 0 : 1 + random.nextInt(100);
            edits.add(new Edit(kind, rank, weight));
            length = kind.lengthAfter(length);
        }
        return new EditScript(start, edits);
    }

    private static String compiled(String fault) throws IOException, InterruptedException {
        String program = Files.createDirectories(Path.of("target", "treap"))
                .resolve(fault)
                .toString();
        ProcessBuilder compiler =
                new ProcessBuilder("g++", "-O2", "-DFAULT=" + fault, "-o", program, "src/bench/cpp/treap.cpp");
        if (compiler.inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("g++ failed for the fault " + fault);
        }
        return program;
    }
}
