package org.whowins.cli.graph;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.GraphAnswers;
import org.whowins.games.geography.picture.GraphDrawing;
import org.whowins.games.geography.solver.Limits;
import org.whowins.games.geography.solver.Shapes;
import org.whowins.tools.graph.format.NamedGraph;
import picocli.CommandLine.Option;

/** The options that say what to find out about each graph. */
final class GraphQuestion {
    private static final int MOST_SECONDS = 1_000_000_000;

    /** The lines of all a graph's roots together. */
    private static final int MOST_MOVES = 1_000_000;

    /** Below what any run needs; it turns away a short sparse6 line that names a billion vertices. */
    private static final int BYTES_PER_VERTEX = 64;

    private static final String NO_MEMORY = "out of memory; give Java more, as in 'java -Xmx8g -jar ...'";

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

    void check() {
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
    }

    /** Where the two tokens start, unless all roots are asked for. A name may hold a comma, so each comma is tried. */
    int[] tokens(NamedGraph named) {
        if (tokens == null) {
            int start = root == null
                    ? Geography.UNPLACED
                    : named.vertex(root).orElseThrow(() -> unknown(named, "vertex '" + root + "'"));
            return new int[] {start, start};
        }
        List<int[]> readings = IntStream.range(0, tokens.length())
                .filter(at -> tokens.charAt(at) == ',')
                .mapToObj(at -> Stream.of(tokens.substring(0, at), tokens.substring(at + 1))
                        .flatMapToInt(name -> named.vertex(name.strip()).stream())
                        .toArray())
                .filter(pair -> pair.length == 2)
                .toList();
        if (readings.size() != 1) {
            throw unknown(named, "one pair of vertices '" + tokens + "', as --tokens A,B needs");
        }
        return readings.get(0);
    }

    /**
     * @param lines whether every root's line of play will be shown
     * @param strategyRows the most positions of all the strategies for a page; 0 without one
     */
    SolvedGraph solve(NamedGraph named, int[] starts, long memoBytes, Shapes shapes, boolean lines, int strategyRows) {
        Graph graph = named.graph();
        SolvedGraph tooLarge = new SolvedGraph(
                named, allRoots, certify, List.of(GraphAnswer.undecided(starts[0], starts[1], NO_MEMORY)), Map.of());
        if (graph.vertices() > Runtime.getRuntime().maxMemory() / BYTES_PER_VERTEX) {
            return tooLarge;
        }
        try {
            GraphAnswers asked = new GraphAnswers(
                    graph, new Limits(Duration.ofNanos(Math.round(timeout * 1e9)), Long.MAX_VALUE, memoBytes), shapes);
            List<GraphAnswer> answers = allRoots
                    ? asked.from(
                            IntStream.range(0, graph.vertices()).toArray(),
                            lines ? 1 + MOST_MOVES / (1 + graph.vertices()) : 1)
                    : starts[0] == starts[1]
                            ? asked.from(new int[] {starts[0]}, Integer.MAX_VALUE)
                            : List.of(asked.apart(starts[0], starts[1], Integer.MAX_VALUE));
            answers = moves ? answers.stream().map(asked::withWinningMoves).toList() : answers;
            answers = certify ? answers.stream().map(asked::certified).toList() : answers;
            return new SolvedGraph(
                    named,
                    allRoots,
                    certify,
                    answers,
                    strategyRows > 0 && GraphDrawing.canDraw(graph)
                            ? asked.smallStrategies(answers, strategyRows)
                            : Map.of());
        } catch (OutOfMemoryError full) {
            return tooLarge;
        }
    }

    private static BadInput unknown(NamedGraph named, String missing) {
        List<String> names = named.names();
        String some = names.stream().limit(8).map(name -> "'" + name + "'").collect(Collectors.joining(", "));
        return BadInput.atLine(
                named.line(),
                "the graph that starts here has no " + missing + "; it has "
                        + (names.isEmpty() ? "none" : some + (names.size() > 8 ? ", ..." : "")));
    }
}
