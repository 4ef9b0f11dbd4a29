package org.whowins.games.geography;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What a breadth-first tree from the root tells of a graph. */
public final class Structure {
    private static final int UNREACHED = -1;

    private final Graph graph;
    private final int root;
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private final List<Integer> reached;
    private final int[] parent;
    private final int[] depth;

    public Structure(RootedGraph rooted) {
        graph = rooted.graph();
        root = rooted.root();
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            neighbours.add(new ArrayList<>());
        }
        for (Graph.Edge edge : graph.edges()) {
            neighbours.get(edge.a()).add(edge.b());
            neighbours.get(edge.b()).add(edge.a());
        }
        parent = new int[graph.vertices()];
        depth = new int[graph.vertices()];
        Arrays.fill(parent, UNREACHED);
        Arrays.fill(depth, UNREACHED);
        reached = grow(root);
    }

    /** Adds a tree from an unreached vertex, and lists its vertices. */
    private List<Integer> grow(int top) {
        List<Integer> tree = new ArrayList<>(List.of(top));
        depth[top] = 0;
        parent[top] = top;
        for (int next = 0; next < tree.size(); next++) {
            int vertex = tree.get(next);
            for (int neighbour : neighbours.get(vertex)) {
                if (parent[neighbour] == UNREACHED) {
                    parent[neighbour] = vertex;
                    depth[neighbour] = depth[vertex] + 1;
                    tree.add(neighbour);
                }
            }
        }
        return tree;
    }

    /** Connected, with two edges at every vertex but at most one. */
    public boolean isBouquet() {
        return isConnected()
                && neighbours.stream().filter(around -> around.size() != 2).count() <= 1;
    }

    /** How many edges lie on no cycle: those of a spanning forest that no other edge goes round. */
    public int bridges() {
        Structure forest = new Structure(new RootedGraph(graph, root));
        IntStream.range(0, graph.vertices())
                .filter(vertex -> forest.parent[vertex] == UNREACHED)
                .forEach(forest::grow);
        Set<Integer> onCycles = new HashSet<>();
        Set<Integer> joined = new HashSet<>();
        for (Graph.Edge edge : graph.edges()) {
            int a = edge.a();
            int b = edge.b();
            boolean inForest =
                    a != b && (forest.parent[a] == b && joined.add(a) || forest.parent[b] == a && joined.add(b));
            while (!inForest && a != b) {
                int deeper = forest.depth[a] >= forest.depth[b] ? a : b;
                onCycles.add(deeper);
                b = deeper == a ? b : a;
                a = forest.parent[deeper];
            }
        }
        return joined.size() - onCycles.size();
    }

    /** The vertices that can be reached from the root, nearest first. */
    public List<Integer> reached() {
        return reached;
    }

    /** From the root to each vertex; negative where there is no way. */
    public int[] distances() {
        return depth.clone();
    }

    public int rootDegree() {
        return neighbours.get(root).size();
    }

    public boolean isConnected() {
        return reached.size() == graph.vertices();
    }

    /** A loop lists its vertex twice, as a parallel edge does its far end. */
    public boolean isSimple() {
        return neighbours.stream().allMatch(around -> new HashSet<>(around).size() == around.size());
    }

    /** For each edge outside the tree, the vertices of the cycle that it closes. For a connected simple graph. */
    public List<List<Integer>> fundamentalCycles() {
        return chords().stream().map(this::cycleOf).toList();
    }

    /**
     * The lengths of the cycles if the graph is connected and simple, and every edge lies on exactly one. That is so exactly when
     * the fundamental cycles use each edge of the tree once.
     */
    public Optional<List<Integer>> cactusCycles() {
        if (!isConnected() || 2 * graph.edges().size() > 3 * (graph.vertices() - 1) || !isSimple()) {
            return Optional.empty();
        }
        Set<Integer> edgeAboveUsed = new HashSet<>();
        List<Integer> lengths = new ArrayList<>();
        for (Graph.Edge chord : chords()) {
            List<Integer> cycle = cycleOf(chord);
            for (int vertex : cycle.subList(0, cycle.size() - 1)) {
                if (!edgeAboveUsed.add(vertex)) {
                    return Optional.empty();
                }
            }
            lengths.add(cycle.size());
        }
        return edgeAboveUsed.size() == graph.vertices() - 1 ? Optional.of(lengths) : Optional.empty();
    }

    private List<Graph.Edge> chords() {
        return graph.edges().stream()
                .filter(edge -> parent[edge.a()] != edge.b() && parent[edge.b()] != edge.a())
                .toList();
    }

    /** The vertex nearest to the root comes last. */
    private List<Integer> cycleOf(Graph.Edge chord) {
        List<Integer> cycle = new ArrayList<>();
        int a = chord.a();
        int b = chord.b();
        while (a != b) {
            if (depth[a] >= depth[b]) {
                cycle.add(a);
                a = parent[a];
            } else {
                cycle.add(b);
                b = parent[b];
            }
        }
        cycle.add(a);
        return cycle;
    }
}
