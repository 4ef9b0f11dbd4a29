package org.whowins.games.geography.answer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.whowins.core.model.Counts;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetPlay;

/**
 * A root whose component is a bouquet. The theorem names the winner and the winner's moves, and a {@link TheoremLine} carries them over
 * to the graph's own edges.
 *
 * @param petals each cycle as a walk from the centre and back
 * @param own the petal that the root lies on
 * @param depth how many edges into it; 0 at the centre
 */
public record RecognisedBouquet(List<List<Move>> petals, int own, int depth) {
    private static final int SHORTEST_SIMPLE_CYCLE = 3;

    /** Every root of the vertex's component, if that is a bouquet. They share one walk of each petal. */
    public static List<RecognisedBouquet> around(int vertex, Graph graph, Geography rules) {
        List<List<Move>> petals = petals(centre(vertex, graph, rules), graph, rules);
        List<RecognisedBouquet> roots = new ArrayList<>();
        for (int own = 0; own < petals.size(); own++) {
            for (int depth = own == 0 ? 0 : 1; depth < petals.get(own).size(); depth++) {
                roots.add(new RecognisedBouquet(petals, own, depth));
            }
        }
        return roots;
    }

    public int root() {
        return petals.get(own).get(depth).from();
    }

    /** The first vertex from here on that is no mere point of a path. On a lone cycle it is the vertex itself. */
    private static int centre(int vertex, Graph graph, Geography rules) {
        if (!isOnAPath(vertex, graph, rules)) {
            return vertex;
        }
        List<Move> walk = walk(vertex, rules.edgesAt(vertex).get(0), graph, rules);
        return walk.get(walk.size() - 1).to();
    }

    /** None unless the vertex is the centre of a bouquet. */
    private static List<List<Move>> petals(int centre, Graph graph, Geography rules) {
        List<List<Move>> petals = new ArrayList<>();
        Set<Integer> closing = new HashSet<>();
        for (int opening : rules.edgesAt(centre)) {
            if (!closing.contains(opening)) {
                List<Move> petal = walk(centre, opening, graph, rules);
                Move last = petal.get(petal.size() - 1);
                if (last.to() != centre) {
                    return List.of();
                }
                closing.add(last.edge());
                petals.add(petal);
            }
        }
        return petals;
    }

    /** Along an edge and on, until it is back at its start or the way is no longer plain. */
    private static List<Move> walk(int start, int edge, Graph graph, Geography rules) {
        Move move = new Move(edge, start, graph.edges().get(edge).across(start));
        List<Move> walk = new ArrayList<>(List.of(move));
        while (move.to() != start && isOnAPath(move.to(), graph, rules)) {
            List<Integer> edges = rules.edgesAt(move.to());
            int onward = edges.get(edges.get(0) == move.edge() ? 1 : 0);
            move = new Move(onward, move.to(), graph.edges().get(onward).across(move.to()));
            walk.add(move);
        }
        return walk;
    }

    /** Whether the vertex has just two edges, and neither is a loop. */
    private static boolean isOnAPath(int vertex, Graph graph, Geography rules) {
        List<Integer> edges = rules.edgesAt(vertex);
        return edges.size() == 2
                && graph.edges().get(edges.get(0)).across(vertex) != vertex
                && graph.edges().get(edges.get(1)).across(vertex) != vertex;
    }

    /** @param inTime asked before each move but the first, since a move takes a look at every petal */
    GraphAnswer answer(int mostMoves, BooleanSupplier inTime) {
        boolean simple = petals.stream().allMatch(petal -> petal.size() >= SHORTEST_SIMPLE_CYCLE);
        String reason = "The root " + (depth == 0 ? "is the centre of" : "lies on") + " a bouquet, so "
                + (simple
                        ? "the proved bouquet theorem answers. "
                        : "the bouquet theorem's formula answers; with loops or double edges it is proved for the"
                                + " corridor-and-petal model, and only tested on graphs. ")
                + (depth == 0
                        ? BouquetPlay.reason(Bouquet.of(TheoremLine.lengths(petals)))
                        : "The two ways to the centre have " + depth + " and "
                                + Counts.of(petals.get(own).size() - depth, "edge") + " (claim B4).");
        return new GraphAnswer(
                root(),
                root(),
                simple ? GraphAnswer.Method.THEOREM : GraphAnswer.Method.FORMULA,
                new TheoremLine(petals, own, depth).play(mostMoves, inTime),
                reason);
    }
}
