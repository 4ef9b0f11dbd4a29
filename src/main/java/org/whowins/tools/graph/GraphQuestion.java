package org.whowins.tools.graph;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.GraphAnswers;
import org.whowins.games.geography.picture.GraphDrawing;
import org.whowins.games.geography.solver.Shapes;
import org.whowins.tools.graph.format.NamedGraph;

/**
 * What to find out about each graph. With none of a root, all roots and tokens, the start is free.
 *
 * @param root the name of the vertex where both tokens start, or null
 * @param tokens the names of two vertices with a comma between them, or null
 * @param moves whether every winning first move is wanted
 * @param time for each graph
 */
public record GraphQuestion(
        String root, boolean allRoots, String tokens, boolean moves, boolean certify, Duration time) {
    /** The lines of all a graph's roots together. */
    private static final int MOST_MOVES = 1_000_000;

    /** Below what any run needs; it turns away a short sparse6 line that names a billion vertices. */
    private static final int BYTES_PER_VERTEX = 64;

    private static final int NAMES_SHOWN = 8;
    private static final String NO_MEMORY = "out of memory; give Java more, as in 'java -Xmx8g -jar ...'";

    /** The vertices of the first and the second player's tokens. */
    record Start(int first, int second) {}

    /**
     * How much of the play will be shown.
     *
     * @param lines whether every root's line of play is
     * @param strategyRows the most positions of all the strategies for a page; 0 without one
     */
    record Detail(boolean lines, int strategyRows) {}

    /** Where the two tokens start, unless all roots are asked for. */
    Start start(NamedGraph named) {
        if (tokens != null) {
            return startApart(named);
        }
        int both = root == null
                ? Geography.UNPLACED
                : named.vertex(root).orElseThrow(() -> unknown(named, "vertex '" + root + "'"));
        return new Start(both, both);
    }

    /** A name may hold a comma, so each comma is tried. */
    private Start startApart(NamedGraph named) {
        List<Start> readings = new ArrayList<>();
        for (int comma = tokens.indexOf(','); comma >= 0; comma = tokens.indexOf(',', comma + 1)) {
            OptionalInt first = named.vertex(tokens.substring(0, comma).strip());
            OptionalInt second = named.vertex(tokens.substring(comma + 1).strip());
            if (first.isPresent() && second.isPresent()) {
                readings.add(new Start(first.getAsInt(), second.getAsInt()));
            }
        }
        if (readings.size() != 1) {
            throw unknown(named, "one pair of vertices '" + tokens + "', as --tokens A,B needs");
        }
        return readings.get(0);
    }

    SolvedGraph solve(NamedGraph named, Start start, Detail detail, long memoBytes, Shapes shapes) {
        Graph graph = named.graph();
        if (graph.vertices() > Runtime.getRuntime().maxMemory() / BYTES_PER_VERTEX) {
            return tooLarge(named, start);
        }
        try {
            GraphAnswers asked = new GraphAnswers(graph, Budget.of(time), memoBytes, shapes);
            List<GraphAnswer> answers = winners(asked, graph, start, detail);
            answers = moves ? answers.stream().map(asked::withWinningMoves).toList() : answers;
            answers = certify ? answers.stream().map(asked::certified).toList() : answers;
            boolean playable = detail.strategyRows > 0 && GraphDrawing.canDraw(graph);
            return new SolvedGraph(
                    named,
                    allRoots,
                    certify,
                    answers,
                    playable ? asked.smallStrategies(answers, detail.strategyRows) : Map.of());
        } catch (OutOfMemoryError full) {
            return tooLarge(named, start);
        }
    }

    private List<GraphAnswer> winners(GraphAnswers asked, Graph graph, Start start, Detail detail) {
        if (allRoots) {
            int movesOfALine = detail.lines ? 1 + MOST_MOVES / (1 + graph.vertices()) : 1;
            return asked.from(IntStream.range(0, graph.vertices()).toArray(), movesOfALine);
        }
        return start.first == start.second
                ? asked.from(new int[] {start.first}, Integer.MAX_VALUE)
                : List.of(asked.apart(start.first, start.second, Integer.MAX_VALUE));
    }

    private SolvedGraph tooLarge(NamedGraph named, Start start) {
        return new SolvedGraph(
                named,
                allRoots,
                certify,
                List.of(GraphAnswer.undecided(start.first, start.second, NO_MEMORY)),
                Map.of());
    }

    private static BadInput unknown(NamedGraph named, String missing) {
        List<String> names = named.names();
        String some =
                names.stream().limit(NAMES_SHOWN).map(name -> "'" + name + "'").collect(Collectors.joining(", "));
        return BadInput.atLine(
                named.line(),
                "the graph that starts here has no " + missing + "; it has "
                        + (names.isEmpty() ? "none" : some + (names.size() > NAMES_SHOWN ? ", ..." : "")));
    }
}
