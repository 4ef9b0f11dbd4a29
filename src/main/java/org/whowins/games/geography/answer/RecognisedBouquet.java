package org.whowins.games.geography.answer;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.whowins.core.model.Counts;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetPlay;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;
import org.whowins.theorem.BouquetTheorem;

/**
 * A root whose component is a bouquet. The theorem names the winner and the winner's moves, and this class carries them over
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
        int centre = vertex;
        for (int edge = -1; rules.edgesAt(centre).size() == 2 && (edge < 0 || centre != vertex); ) {
            List<Integer> edges = rules.edgesAt(centre);
            if (graph.edges().get(edges.get(0)).across(centre) == centre
                    || graph.edges().get(edges.get(1)).across(centre) == centre) {
                break;
            }
            edge = edges.get(edges.get(0) == edge ? 1 : 0);
            centre = graph.edges().get(edge).across(centre);
        }
        List<List<Move>> petals = petals(centre, graph, rules);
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

    /** None unless the root is the centre of a bouquet. */
    private static List<List<Move>> petals(int root, Graph graph, Geography rules) {
        List<List<Move>> petals = new ArrayList<>();
        Set<Integer> closing = new HashSet<>();
        for (int opening : rules.edgesAt(root)) {
            if (closing.contains(opening)) {
                continue;
            }
            Move move = new Move(opening, root, graph.edges().get(opening).across(root));
            List<Move> petal = new ArrayList<>(List.of(move));
            while (move.to() != root) {
                List<Integer> edges = rules.edgesAt(move.to());
                int onward = edges.size() == 2 ? edges.get(edges.get(0) == move.edge() ? 1 : 0) : -1;
                if (onward < 0 || graph.edges().get(onward).across(move.to()) == move.to()) {
                    return List.of();
                }
                move = new Move(onward, move.to(), graph.edges().get(onward).across(move.to()));
                petal.add(move);
            }
            closing.add(move.edge());
            petals.add(petal);
        }
        return petals;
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
                        ? BouquetPlay.reason(Bouquet.of(lengths(petals)))
                        : "The two ways to the centre have " + depth + " and "
                                + Counts.of(petals.get(own).size() - depth, "edge") + " (claim B4).");
        return new GraphAnswer(
                root(),
                root(),
                simple ? GraphAnswer.Method.THEOREM : GraphAnswer.Method.FORMULA,
                play(mostMoves, inTime),
                reason);
    }

    private static int[] lengths(List<List<Move>> petals) {
        return petals.stream().mapToInt(List::size).toArray();
    }

    /** From the root to the centre: onward round its petal, or back. */
    private List<Move> way(boolean onward) {
        List<Move> petal = petals.get(own);
        return onward
                ? petal.subList(depth, petal.size())
                : new AbstractList<>() {
                    @Override
                    public Move get(int index) {
                        return RecognisedBouquet.reversed(petal.get(depth - 1 - index));
                    }

                    @Override
                    public int size() {
                        return depth;
                    }
                };
    }

    private Play play(int mostMoves, BooleanSupplier inTime) {
        BouquetPosition now = new BouquetPosition(lengths(petals), 0, 0, false);
        boolean firstPlayerWins = BouquetTheorem.moverWins(now);
        List<List<Move>> unopened = new ArrayList<>(petals);
        List<Move> line = new ArrayList<>();
        // Where each player is in a petal. Head-on, one of them walks the other's backwards from its end.
        List<ListIterator<Move>> walks = new ArrayList<>(Collections.nCopies(2, null));
        List<List<Move>> opened = new ArrayList<>(Collections.nCopies(2, null));
        if (depth > 0) {
            int ahead = unopened.remove(own).size() - depth;
            int[] others = lengths(unopened);
            firstPlayerWins = BouquetCriterion.offCentreWins(others, ahead, depth);
            boolean onward = !firstPlayerWins || BouquetCriterion.winningWay(others, ahead, depth) == ahead;
            opened = new ArrayList<>(List.of(way(onward), way(!onward)));
            walks = new ArrayList<>(opened.stream().map(List::listIterator).toList());
            line.add(walks.get(0).next());
            now = BouquetRules.setOff(
                    others, opened.get(0).size(), opened.get(1).size());
        }
        int backwards = -1;
        while (true) {
            int player = line.size() % 2;
            int move = firstPlayerWins == (player == 0) ? BouquetTheorem.winningMove(now) : anyMove(now);
            boolean over = !BouquetRules.isLegal(now, move);
            if (over || line.size() == mostMoves || !line.isEmpty() && !inTime.getAsBoolean()) {
                return new Play(firstPlayerWins, line, over);
            }
            if (move == BouquetRules.ENTER) {
                List<Move> theirs = opened.get(1 - player);
                walks.set(player, theirs.listIterator(theirs.size()));
                backwards = player;
            } else if (move != BouquetRules.STEP) {
                opened.set(player, unopened.remove(move));
                walks.set(player, opened.get(player).listIterator());
            }
            ListIterator<Move> walk = walks.get(player);
            line.add(player == backwards ? reversed(walk.previous()) : walk.next());
            now = BouquetRules.play(now, move);
        }
    }

    private static int anyMove(BouquetPosition now) {
        return now.headOn || now.x > 0 ? BouquetRules.STEP : now.petals.length > 0 ? 0 : BouquetRules.ENTER;
    }

    private static Move reversed(Move move) {
        return new Move(move.edge(), move.to(), move.from());
    }
}
