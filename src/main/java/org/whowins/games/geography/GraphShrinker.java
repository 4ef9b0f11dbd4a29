package org.whowins.games.geography;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.shrink.Candidates;

/**
 * Proposes smaller connected simple rooted graphs, by deleting and contracting. Whole branches and whole cycles go too,
 * since only they leave a cactus a cactus, and edges go in pairs, which keeps parities. Last comes the same graph in its
 * {@link Labelling}, so that runs which end at one graph also print it alike.
 */
public final class GraphShrinker implements Shrinker<RootedGraph> {
    public static final Comparator<RootedGraph> SMALLEST_FIRST = Comparator.comparing(
            RootedGraph::graph,
            Comparator.<Graph>comparingInt(graph -> graph.edges().size()).thenComparingInt(Graph::vertices));

    /** Families with a member for each pair of edges or vertices are offered only up to this many edges. */
    private static final int FEW = 32;

    @Override
    public Stream<RootedGraph> smaller(RootedGraph rooted) {
        return Stream.concat(
                surgeries(rooted)
                        .map(Surgery::result)
                        .filter(candidate -> SMALLEST_FIRST.compare(candidate, rooted) < 0),
                Stream.of(rooted).map(Labelling::canonical).filter(renumbered -> !renumbered.equals(rooted)));
    }

    /** For each vertex after a step of shrinking, its number before; empty if no step leads from the one graph to the other. */
    public static Optional<int[]> origins(RootedGraph before, RootedGraph after) {
        RootedGraph wanted = new RootedGraph(after.graph(), after.root());
        return Labelling.canonical(before).equals(wanted)
                        && after.graph().edges().size() <= SmallGraphs.MOST_EDGES
                ? Optional.of(Labelling.order(before))
                : surgeries(before)
                        .filter(surgery -> surgery.result().equals(wanted))
                        .findFirst()
                        .map(Surgery::kept);
    }

    private static Stream<Surgery> surgeries(RootedGraph rooted) {
        Structure shape = new Structure(rooted);
        List<List<Integer>> cycles = shape.fundamentalCycles();
        int n = rooted.graph().vertices();
        int m = rooted.graph().edges().size();
        int fewEdges = m <= FEW ? m : 0;
        int fewVertices = m <= FEW ? n : 0;
        int fewCycles = cycles.size() <= FEW ? cycles.size() : 0;
        return new Candidates<Surgery>()
                        .add(3, quarters -> withoutFarVertices(rooted, shape.reached(), n * (quarters + 1) / 4))
                        .add(cycles.size(), cycle -> new Surgery(rooted).merge(cycles.get(cycle)))
                        .add(
                                2 * m,
                                end -> withoutBranch(
                                        rooted, rooted.graph().edges().get(end / 2), end % 2 == 0))
                        .add(n, vertex -> new Surgery(rooted).deleteVertices(other -> other == vertex))
                        .add(m, edge -> new Surgery(rooted).contract(edge))
                        .add(m, edge -> new Surgery(rooted).delete(edge))
                        .add(m - 1, edge -> new Surgery(rooted).contract(edge).contract(edge + 1))
                        .add(
                                fewCycles * fewCycles,
                                pair -> new Surgery(rooted)
                                        .merge(cycles.get(pair / fewCycles))
                                        .merge(cycles.get(pair % fewCycles)))
                        .add(
                                fewEdges * fewEdges,
                                pair -> new Surgery(rooted).contract(pair / m).contract(pair % m))
                        .add(
                                fewEdges * fewEdges,
                                pair -> new Surgery(rooted).delete(pair / m).delete(pair % m))
                        .add(
                                fewEdges * fewEdges,
                                pair -> new Surgery(rooted).delete(pair / m).contract(pair % m))
                        .add(
                                fewEdges * n,
                                pair -> new Surgery(rooted).contract(pair / n).rootAt(pair % n))
                        .add(
                                fewEdges * n,
                                pair -> new Surgery(rooted).delete(pair / n).rootAt(pair % n))
                        .add(fewVertices * fewVertices, pair -> new Surgery(rooted).merge(List.of(pair / n, pair % n)))
                        .stream();
    }

    private static Surgery withoutFarVertices(RootedGraph rooted, List<Integer> nearestFirst, int kept) {
        Set<Integer> far = new HashSet<>(nearestFirst.subList(kept, nearestFirst.size()));
        return new Surgery(rooted).deleteVertices(far::contains);
    }

    /** Deletes all that lies behind one end of an edge, seen from the other. If the root is there, it moves to that other end. */
    private static Surgery withoutBranch(RootedGraph rooted, Graph.Edge edge, boolean forwards) {
        int joint = forwards ? edge.a() : edge.b();
        Set<Integer> branch = new HashSet<>(new Surgery(rooted)
                .deleteVertices(vertex -> vertex == joint)
                .rootAt(edge.across(joint))
                .reached());
        return new Surgery(rooted)
                .deleteVertices(branch::contains)
                .rootAt(branch.contains(rooted.root()) ? joint : rooted.root());
    }
}
