package org.whowins.games.geography.answer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
 * A root whose component is a bouquet with the root at its centre. The theorem names the winner and the winner's moves,
 * and this class carries them over to the graph's own edges.
 *
 * @param petals each cycle as a walk from the root and back
 */
public record RecognisedBouquet(int root, List<List<Move>> petals) {
    private static final int SHORTEST_SIMPLE_CYCLE = 3;

    public static Optional<RecognisedBouquet> at(int root, Graph graph, Geography rules) {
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
                    return Optional.empty();
                }
                move = new Move(onward, move.to(), graph.edges().get(onward).across(move.to()));
                petal.add(move);
            }
            closing.add(move.edge());
            petals.add(petal);
        }
        return petals.isEmpty() ? Optional.empty() : Optional.of(new RecognisedBouquet(root, petals));
    }

    /** Every vertex of a lone cycle is a centre too. They share this walk, which is far cheaper than making their own. */
    Stream<RecognisedBouquet> otherCentres() {
        if (petals.size() > 1) {
            return Stream.empty();
        }
        List<Move> cycle = petals.get(0);
        List<Move> twice = Stream.concat(cycle.stream(), cycle.stream()).toList();
        return IntStream.range(1, cycle.size())
                .mapToObj(turn -> new RecognisedBouquet(
                        cycle.get(turn).from(), List.of(twice.subList(turn, turn + cycle.size()))));
    }

    /** @param inTime asked before each move but the first, since a move takes a look at every petal */
    GraphAnswer answer(int mostMoves, BooleanSupplier inTime) {
        int[] lengths = petals.stream().mapToInt(List::size).toArray();
        boolean simple = petals.stream().allMatch(petal -> petal.size() >= SHORTEST_SIMPLE_CYCLE);
        String reason = "The root is the centre of a bouquet, so "
                + (simple
                        ? "the proved bouquet theorem answers. "
                        : "the bouquet theorem's formula answers; with loops or double edges it is proved for the"
                                + " corridor-and-petal model, and only tested on graphs. ")
                + BouquetPlay.reason(Bouquet.of(lengths));
        return new GraphAnswer(
                root,
                simple ? GraphAnswer.Method.THEOREM : GraphAnswer.Method.FORMULA,
                play(lengths, mostMoves, inTime),
                reason);
    }

    private Play play(int[] lengths, int mostMoves, BooleanSupplier inTime) {
        BouquetPosition now = new BouquetPosition(lengths, 0, 0, false);
        boolean firstPlayerWins = BouquetTheorem.moverWins(now);
        List<List<Move>> unopened = new ArrayList<>(petals);
        List<Move> line = new ArrayList<>();
        // Where each player is in a petal. Head-on, one of them walks the other's backwards from its end.
        List<ListIterator<Move>> walks = new ArrayList<>(Collections.nCopies(2, null));
        List<List<Move>> opened = new ArrayList<>(Collections.nCopies(2, null));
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
