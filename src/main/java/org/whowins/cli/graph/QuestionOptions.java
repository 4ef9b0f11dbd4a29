package org.whowins.cli.graph;

import java.time.Duration;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;
import org.whowins.tools.graph.GraphQuestion;
import picocli.CommandLine.Option;

/** The options that say what to find out about each graph. */
final class QuestionOptions {
    private static final int MOST_SECONDS = 1_000_000_000;

    @Option(names = "--root", paramLabel = "V", description = "Both tokens start on this vertex. graph6 counts from 0.")
    private String root;

    @Option(names = "--all-roots", description = "Solve the game from each vertex.")
    private boolean allRoots;

    @Option(names = "--free-start", description = "Each player starts with any unused edge (Trail Trap).")
    private boolean freeStart;

    @Option(
            names = "--tokens",
            paramLabel = "A,B",
            description = "The first player's token starts on A, and the second's on B.")
    private String tokens;

    @Option(names = "--moves", description = "List every winning first move.")
    private boolean moves;

    @Option(names = "--certify", description = "Have the proved checker confirm the winner's whole strategy.")
    private boolean certify;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for each graph. The default is 30.")
    private double timeout = 30;

    GraphQuestion question() {
        if (Stream.of(root != null, allRoots, freeStart, tokens != null)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new BadInput(
                    "say where play starts with exactly one of --root V, --all-roots, --free-start and --tokens A,B");
        }
        if (certify && tokens != null) {
            throw new BadInput(
                    "--certify checks a game from one root or from a free start, so it cannot go with --tokens");
        }
        if (!(timeout > 0 && timeout <= MOST_SECONDS)) {
            throw new BadInput("--timeout must be above 0 and at most " + MOST_SECONDS + " seconds");
        }
        return new GraphQuestion(root, allRoots, tokens, moves, certify, Duration.ofNanos(Math.round(timeout * 1e9)));
    }
}
