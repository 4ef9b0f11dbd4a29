package org.whowins.games.geography.solver;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.Threads;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Geography.Position;
import org.whowins.games.geography.Graph;

/**
 * Solves edge geography on one graph, which may have loops, parallel edges and several components. Questions about one
 * component share a memo. The budget covers all questions together, and each throws {@link Undecided} past it. Not
 * for several threads.
 */
public final class GraphSolver {
    public static final long USUAL_MEMO_BYTES = 64L << 20;

    private static final int WHOLE = UNPLACED - 1;
    private static final int EDGES_ON_ANY_STACK = 400;
    private static final long BYTES_PER_EDGE = 1024;

    private final Graph graph;
    private final Exits exits;
    private final long memoBytes;
    private final Shapes shapes;
    private Budget budget;
    private Part part;
    private GameSearch search;

    /** @param budget whose unit of work is a position */
    public GraphSolver(Graph graph, Budget budget) {
        this(graph, budget, new Shapes(USUAL_MEMO_BYTES));
    }

    /** @param shapes what has been learnt from other graphs, to be added to */
    public GraphSolver(Graph graph, Budget budget, Shapes shapes) {
        this(graph, budget, USUAL_MEMO_BYTES, shapes);
    }

    /** @param memoBytes the memo's size, at which it starts to forget; the line being explored may take as much again */
    public GraphSolver(Graph graph, Budget budget, long memoBytes, Shapes shapes) {
        this.shapes = shapes;
        this.graph = graph;
        this.budget = budget;
        this.memoBytes = memoBytes;
        exits = Exits.of(graph);
    }

    public boolean firstPlayerWins(int root) {
        Objects.checkIndex(root, graph.vertices());
        return ask(root, running -> running.wins(part.numberOf(root), part.numberOf(root)));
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
        return play(root, root, mostMoves);
    }

    /** The game in which each player's token starts on its own vertex. */
    public Play play(int first, int second, int mostMoves) {
        if (first != second) {
            return ask(WHOLE, running -> running.play(first, second, mostMoves));
        }
        if (first != UNPLACED) {
            Objects.checkIndex(first, graph.vertices());
        }
        Play play = ask(first, running -> {
            int start = first == UNPLACED ? UNPLACED : part.numberOf(first);
            return running.play(start, start, mostMoves);
        });
        return part.inWhole(play);
    }

    /** A winning move in any position of the game; empty in a lost one. */
    public Optional<Move> winningMove(Position position) {
        return ask(WHOLE, running -> running.winningMove(position));
    }

    /** The questions that follow get this budget, and keep what the earlier ones have learnt. */
    public void spendFrom(Budget next) {
        budget = next;
    }

    /** @param root a vertex of the component that is asked about, {@code UNPLACED} for all that have an edge, or {@link #WHOLE} */
    private <T> T ask(int root, Function<GameSearch, T> question) {
        visit(1);
        if (search == null || (root < 0 ? root == UNPLACED || part.graph() != graph : part.numberOf(root) < 0)) {
            search = null;
            part = root == WHOLE ? Part.all(graph) : Part.around(root, graph, exits);
            search = new GameSearch(part.graph(), this::visit, memoBytes, shapes);
        } else if (search.spoiled) {
            search = search.afresh();
        }
        GameSearch running = search;
        try {
            return onADeepStack(part.edges().length, () -> question.apply(running));
        } catch (Undecided limit) {
            running.spoiled = true;
            throw limit;
        }
    }

    private void visit(int edges) {
        budget.spend(1, edges);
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
