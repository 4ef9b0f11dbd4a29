package org.whowins.tools.graph;

import java.util.List;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Game;
import org.whowins.core.report.Json;
import org.whowins.games.geography.GraphGame;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.SmallGraphs;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.PositionSource;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;

/** The graphs that {@code refute graph} tries when it is given none. */
public record GeneratedGraphs(Game<RootedGraph> game) implements PositionSource<RootedGraph> {
    /** @param free whether each player starts with any edge */
    public GeneratedGraphs(boolean free) {
        this(new GraphGame(GraphGame.SHORT_REACH, free));
    }

    @Override
    public Effort effort() {
        return Effort.GRAPHS;
    }

    @Override
    public Searched<RootedGraph> search(Refuter<RootedGraph> refuter, long seed, List<Integer> hints, Budget budget) {
        Refutation<RootedGraph> refutation = refuter.run(seed, hints, budget);
        String origin =
                "The graphs were generated: all of up to " + SmallGraphs.MOST_EDGES + " edges, and random ones.";
        return new Searched<>(refutation, refutation.found().isPresent() ? "" : origin, Json.object());
    }
}
