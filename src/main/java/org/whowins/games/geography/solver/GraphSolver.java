package org.whowins.games.geography.solver;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.util.Objects;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.whowins.engine.Threads;
import org.whowins.game.LimitReached;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;

/**
 * Solves edge geography on one graph, which may have loops, parallel edges and several components. Questions about one
 * component share a memo. The limits cover all questions together, and each throws {@link LimitReached} past them. Not
 * for several threads.
 */
public final class GraphSolver {
    private static final int EDGES_ON_ANY_STACK = 400;
    private static final long BYTES_PER_EDGE = 512;

    private final Graph graph;
    private final Exits exits;
    private final Allowance allowance;
    private final Shapes shapes;
    private Part part;
    private GameSearch search;

    public GraphSolver(Graph graph, Limits limits) {
        this(graph, limits, new Shapes(limits.memoBytes()));
    }

    /** @param shapes what has been learnt from other graphs, to be added to */
    public GraphSolver(Graph graph, Limits limits, Shapes shapes) {
        this.shapes = shapes;
        this.graph = graph;
        allowance = new Allowance(limits);
        exits = Exits.of(graph);
    }

    public boolean firstPlayerWins(int root) {
        return ask(Objects.checkIndex(root, graph.vertices()), (running, start) -> running.wins(start, start));
    }

    /** The game in which both tokens start on {@code root}. */
    public Play play(int root) {
        return play(root, Integer.MAX_VALUE);
    }

    /**
     * @param root a vertex, or {@code UNPLACED} for the free start
     * @param mostMoves how much of the line is wanted; at least 1
     */
    public Play play(int root, int mostMoves) {
        if (root != UNPLACED) {
            Objects.checkIndex(root, graph.vertices());
        }
        Play play = ask(root, (running, start) -> running.play(start, mostMoves));
        return part.inWhole(play);
    }

    private <T> T ask(int root, BiFunction<GameSearch, Integer, T> question) {
        allowance.visit(1);
        if (search == null || search.spoiled || root == UNPLACED || part.numberOf(root) < 0) {
            search = null;
            part = Part.around(root, graph, exits);
            search = new GameSearch(part.graph(), allowance, shapes);
        }
        GameSearch running = search;
        int start = root == UNPLACED ? UNPLACED : part.numberOf(root);
        // A search that throws is left in mid-play, so it is kept only if it returns.
        search = null;
        T answer = onADeepStack(part.edges().length, () -> question.apply(running, start));
        search = running;
        return answer;
    }

    /** How many positions have been visited. */
    public long positions() {
        return allowance.positions();
    }

    /** The search recurses once a move, so a large graph is searched on a thread whose stack has room for every edge. */
    private static <T> T onADeepStack(int edges, Supplier<T> search) {
        if (edges <= EDGES_ON_ANY_STACK) {
            return search.get();
        }
        Future<T> task = Threads.start((1 << 20) + edges * BYTES_PER_EDGE, search::get);
        try {
            return Threads.await(task::get);
        } finally {
            task.cancel(true);
        }
    }
}
