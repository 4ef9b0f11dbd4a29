package org.whowins.games.geography;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Shrinker;

/**
 * Samples connected simple graphs.
 *
 * @param free whether the players start with any edge, so that the root does not matter
 */
record GraphSampler(boolean free) implements Sampler<RootedGraph> {
    @Override
    public RootedGraph draw(Random random, List<Integer> hints, Budget budget) {
        return started(GraphDraw.of(random, hints));
    }

    @Override
    public String range() {
        return "connected simple graphs that the solver can judge";
    }

    @Override
    public Shrinker<RootedGraph> shrinker() {
        Shrinker<RootedGraph> rooted = new GraphShrinker();
        return free
                ? from -> rooted.smaller(new RootedGraph(from.graph(), 0))
                        .filter(to ->
                                to.graph().edges().size() < from.graph().edges().size())
                        .map(this::started)
                : rooted;
    }

    /** An edge is an object, and costs as much memory as several numbers. */
    @Override
    public int size(RootedGraph rooted) {
        return 8 * rooted.graph().edges().size();
    }

    /** It ends with the {@link SmallGraphs}, however many those are. It also offers graphs of the bound's own size, so that every seed ends at the same one. */
    @Override
    public boolean sweep(Optional<RootedGraph> bound, long most, Predicate<RootedGraph> visitor) {
        Optional<RootedGraph> end = bound.map(this::canonical);
        return SmallGraphs.visit(rooted -> free && !canonical(rooted).graph().equals(rooted.graph())
                || !end.equals(Optional.of(started(rooted))) && visitor.test(started(rooted)));
    }

    private RootedGraph started(RootedGraph rooted) {
        return free ? new RootedGraph(rooted.graph(), 0, true) : rooted;
    }

    /** The same for isomorphic small graphs. */
    private RootedGraph canonical(RootedGraph rooted) {
        return free
                ? started(IntStream.range(0, rooted.graph().vertices())
                        .mapToObj(root -> Labelling.canonical(new RootedGraph(rooted.graph(), root)))
                        .min(Comparator.comparing(String::valueOf))
                        .orElseThrow())
                : Labelling.canonical(rooted);
    }
}
