package org.whowins.verify.claims.model;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Drops;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;

/** Has the plain solver judge the criterion and its winning way from the roots of one bouquet that are not its centre. */
public final class OffCentreJudge {
    /**
     * Where a root lies on its petal.
     *
     * @param others the lengths of the other petals
     * @param back how many edges lead from the root back to the centre
     * @param onward how many lead there the other way
     * @param edgeBack the first edge of the way back; the next index is the first edge onward
     */
    private record Place(int[] others, int back, int onward, int edgeBack) {}

    private final Graph graph;
    private final Geography rules;
    private final Retrograde<Geography.Position> solver;
    private final Map<Integer, Place> places;

    public OffCentreJudge(Bouquet bouquet) {
        graph = bouquet.graph().graph();
        rules = new Geography(graph);
        solver = new Retrograde<>(rules);
        places = places(bouquet.toArray(), graph);
    }

    /** A bouquet's graph lists its edges petal by petal, each once round from the centre. */
    private static Map<Integer, Place> places(int[] lengths, Graph graph) {
        Map<Integer, Place> places = new LinkedHashMap<>();
        int firstEdge = 0;
        for (int petal = 0; petal < lengths.length; petal++) {
            int[] others = Drops.without(lengths, Integer.valueOf(petal)::equals);
            for (int back = 1; back < lengths[petal]; back++) {
                int edgeBack = firstEdge + back - 1;
                places.put(graph.edges().get(edgeBack).b(), new Place(others, back, lengths[petal] - back, edgeBack));
            }
            firstEdge += lengths[petal];
        }
        return places;
    }

    public Stream<RootedGraph> roots() {
        return places.keySet().stream().map(root -> new RootedGraph(graph, root));
    }

    public void examine(RootedGraph rooted) {
        Place place = places.get(rooted.root());
        Geography.Position start = Geography.Position.start(rooted.root());
        boolean won = solver.wins(start);
        Disagreement.unlessEqual(
                "'the first player wins'",
                BouquetCriterion.offCentreWins(place.others, place.back, place.onward),
                won,
                "the solver");
        if (won && solver.wins(rules.after(start, winningEdge(place)))) {
            throw new Disagreement("the shorter way to the centre wins", "that move loses, by the solver");
        }
    }

    private static int winningEdge(Place place) {
        boolean goesBack = BouquetCriterion.winningWay(place.others, place.back, place.onward) == place.back;
        return goesBack ? place.edgeBack : place.edgeBack + 1;
    }
}
