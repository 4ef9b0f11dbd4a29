package org.whowins.games.geography.answer;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.whowins.game.LimitReached;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Limits;
import org.whowins.games.geography.solver.Shapes;

/** Answers the starts of one graph: by the bouquet theorem where it applies, and otherwise by the search. */
public final class GraphAnswers {
    private static final String SEARCHED = "A search of the game tree, by the rules alone.";

    private GraphAnswers() {}

    /**
     * An answer for each start, in their order. The limits cover them all together.
     *
     * @param mostMoves how much of each line of play is wanted; at least 1
     */
    public static List<GraphAnswer> of(Graph graph, int[] starts, int mostMoves, Limits limits, Shapes shapes) {
        long deadline = System.nanoTime() + limits.time().toNanos();
        BooleanSupplier inTime = () -> System.nanoTime() - deadline < 0;
        GraphSolver solver = new GraphSolver(graph, limits, shapes);
        Geography rules = new Geography(graph);
        // The theorem goes first, so that a hard root cannot take its turn from an easy one.
        List<GraphAnswer> answers = new ArrayList<>();
        Map<Integer, RecognisedBouquet> known = new HashMap<>();
        for (int start : starts) {
            boolean look = start != UNPLACED && (answers.isEmpty() || inTime.getAsBoolean());
            Optional<RecognisedBouquet> bouquet = Optional.ofNullable(known.get(start));
            if (bouquet.isEmpty() && look) {
                bouquet = RecognisedBouquet.at(start, graph, rules);
                bouquet.stream()
                        .flatMap(RecognisedBouquet::otherCentres)
                        .forEach(centre -> known.put(centre.root(), centre));
            }
            answers.add(bouquet.map(found -> found.answer(mostMoves, inTime)).orElse(null));
        }
        String limit = null;
        for (int index = 0; index < starts.length; index++) {
            int start = starts[index];
            if (answers.get(index) == null && limit == null) {
                try {
                    answers.set(
                            index,
                            new GraphAnswer(start, GraphAnswer.Method.SEARCH, solver.play(start, mostMoves), SEARCHED));
                } catch (LimitReached reached) {
                    limit = reached.getMessage();
                }
            }
            if (answers.get(index) == null) {
                answers.set(index, GraphAnswer.undecided(start, limit));
            }
        }
        return answers;
    }
}
