package org.whowins.bench;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.whowins.core.model.Budget;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Shapes;

/**
 * Solves every connected graph on 7 vertices from every root, on one thread, with the graph solver and with two plain
 * hash-map searches. These keep one memo for all the roots of a graph. All must name the same winning roots.
 */
public final class GraphBenchmark {
    private static final int VERTICES = 7;
    private static final double WARM_UP_SECONDS = 2;

    private GraphBenchmark() {}

    /** The optional argument is how often to run each solver, after it has warmed up; the median is shown. */
    public static void main(String[] args) {
        int runs = args.length == 0 ? 5 : Integer.parseInt(args[0]);
        List<Graph> graphs = ConnectedGraphs.on(VERTICES);
        int[] roots = graphs.stream().mapToInt(GraphBenchmark::alone).toArray();
        System.out.printf(
                Locale.ROOT,
                "%,d graphs, %,d winning roots%n%n| Solver | Seconds | Times the graph solver's |%n|---|--:|--:|%n",
                graphs.size(),
                Arrays.stream(roots).map(Integer::bitCount).sum());
        double fast = seconds(runs, graphs, roots, GraphBenchmark::sharing);
        row("graph solver", fast, fast);
        row(
                "graph solver, forgetting all between graphs",
                seconds(runs, graphs, roots, () -> GraphBenchmark::alone),
                fast);
        row("hash map, positions packed in a `long`", seconds(runs, graphs, roots, () -> Packed::solve), fast);
        row("hash map, the reference solver", seconds(runs, graphs, roots, () -> GraphBenchmark::reference), fast);
    }

    private static void row(String name, double seconds, double fast) {
        System.out.printf(Locale.ROOT, "| %s | %.3f | %.1f |%n", name, seconds, seconds / fast);
    }

    private static double seconds(int runs, List<Graph> graphs, int[] expected, Supplier<ToIntFunction<Graph>> solver) {
        for (double warm = 0; warm < WARM_UP_SECONDS; ) {
            warm += once(graphs, expected, solver.get());
        }
        double[] seconds = new double[runs];
        Arrays.setAll(seconds, run -> once(graphs, expected, solver.get()));
        Arrays.sort(seconds);
        return seconds[runs / 2];
    }

    private static double once(List<Graph> graphs, int[] expected, ToIntFunction<Graph> solver) {
        long start = System.nanoTime();
        int[] roots = graphs.stream().mapToInt(solver).toArray();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (!Arrays.equals(roots, expected)) {
            throw new IllegalStateException("the solvers disagree on " + graphs.get(Arrays.mismatch(roots, expected)));
        }
        return seconds;
    }

    /** As the command runs on a stream. Each run starts with nothing remembered. */
    private static ToIntFunction<Graph> sharing() {
        Shapes shapes = new Shapes(GraphSolver.USUAL_MEMO_BYTES);
        return graph -> winningRoots(new GraphSolver(graph, Budget.unlimited(), shapes)::firstPlayerWins);
    }

    private static int alone(Graph graph) {
        return winningRoots(new GraphSolver(graph, Budget.unlimited())::firstPlayerWins);
    }

    private static int reference(Graph graph) {
        Retrograde<Geography.Position> solver = new Retrograde<>(new Geography(graph));
        return winningRoots(root -> solver.wins(Geography.Position.start(root)));
    }

    private static int winningRoots(IntPredicate wins) {
        int roots = 0;
        for (int root = 0; root < VERTICES; root++) {
            roots |= wins.test(root) ? 1 << root : 0;
        }
        return roots;
    }

    /** The search as a contest programmer would write it: it stops at the first winning move. */
    private static final class Packed {
        private final int[] edgesAt = new int[VERTICES];
        private final int[] ends;
        private final Map<Long, Boolean> memo = new HashMap<>();

        private Packed(Graph graph) {
            ends = new int[graph.edges().size()];
            for (int index = 0; index < ends.length; index++) {
                Graph.Edge edge = graph.edges().get(index);
                edgesAt[edge.a()] |= 1 << index;
                edgesAt[edge.b()] |= 1 << index;
                ends[index] = edge.a() ^ edge.b();
            }
        }

        static int solve(Graph graph) {
            Packed search = new Packed(graph);
            return winningRoots(root -> search.wins(0, root, root));
        }

        private boolean wins(int used, int mover, int opponent) {
            Long key = (long) used << 6 | mover << 3 | opponent;
            Boolean known = memo.get(key);
            if (known != null) {
                return known;
            }
            boolean wins = false;
            for (int free = edgesAt[mover] & ~used; free != 0 && !wins; free &= free - 1) {
                int edge = Integer.numberOfTrailingZeros(free);
                wins = !wins(used | 1 << edge, opponent, ends[edge] ^ mover);
            }
            memo.put(key, wins);
            return wins;
        }
    }
}
