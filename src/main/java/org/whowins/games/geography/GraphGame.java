package org.whowins.games.geography;

import org.whowins.core.model.Features;
import org.whowins.core.model.Game;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Sampler;

/** Connected simple graphs with a root, or with a free start. No criterion is known for them, so a graph beyond the solver's reach is not judged. */
public final class GraphGame implements Game<RootedGraph> {
    /** For a generated graph, which another can replace. */
    public static final long SHORT_REACH = 20_000;

    /** For a graph that the user chose, with all its roots. */
    public static final long LONG_REACH = 20_000_000;

    private final boolean free;
    private final Oracle<RootedGraph> oracle;

    /** @param reach the positions that the solver may visit on one graph */
    public GraphGame(long reach, boolean free) {
        this.free = free;
        oracle = new GraphOracle(reach);
    }

    @Override
    public String name() {
        return "graph";
    }

    @Override
    public Features<RootedGraph> features() {
        return free ? GraphFeatures.UNROOTED : GraphFeatures.ROOTED;
    }

    @Override
    public Sampler<RootedGraph> sampler() {
        return new GraphSampler(free);
    }

    @Override
    public Oracle<RootedGraph> oracle() {
        return oracle;
    }
}
