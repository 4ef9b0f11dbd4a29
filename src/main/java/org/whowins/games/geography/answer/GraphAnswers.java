package org.whowins.games.geography.answer;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.whowins.certificate.LabelledPosition;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Shapes;

/**
 * Answers questions about one graph: by the bouquet theorem where it applies, and otherwise by the search. The limits cover
 * them all together, and a question that meets one is answered as undecided.
 */
public final class GraphAnswers {
    private static final String SEARCHED = "A search of the game tree, by the rules alone.";

    /** A shorter turn would go on setting up the search. */
    private static final double SHORTEST_TURN_NANOS = 20e6;

    private static final long POSITIONS_AT_A_GLANCE = 100;
    private static final long POSITIONS_OF_A_HARD_START = 10_000;

    private final Graph graph;
    private final Budget budget;
    private final long memoBytes;
    private final Shapes shapes;
    private final GraphSolver solver;

    public GraphAnswers(Graph graph, Budget budget, long memoBytes, Shapes shapes) {
        this.graph = graph;
        this.budget = budget;
        this.memoBytes = memoBytes;
        this.shapes = shapes;
        solver = new GraphSolver(graph, budget, memoBytes, shapes);
    }

    /**
     * An answer for each start, in their order. They take turns, so that a hard one cannot use up the time of the others.
     *
     * @param mostMoves how much of each line of play is wanted; at least 1
     */
    public List<GraphAnswer> from(int[] starts, int mostMoves) {
        GraphAnswer[] answers = byTheorem(starts, mostMoves);
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < starts.length; index++) {
            if (answers[index] == null) {
                open.add(index);
            }
        }
        IntFunction<GraphAnswer> search = index -> apart(starts[index], starts[index], mostMoves);
        for (boolean glanced = false; !open.isEmpty(); ) {
            Budget share = shareAmong(open.size());
            int index = open.remove();
            GraphAnswer answer = within(
                    glanced || open.isEmpty() ? share : share.limitedToWork(POSITIONS_OF_A_HARD_START), search, index);
            if (answer.isDecided()) {
                answers[index] = answer;
            } else if ((!glanced && !open.isEmpty() || share.isOutOfTime()) && !budget.isOutOfTime()) {
                if (!glanced) {
                    glance(open, search, answers);
                }
                glanced = true;
                open.add(index);
            } else {
                open.push(index);
                open.forEach(
                        left -> answers[left] = GraphAnswer.undecided(starts[left], starts[left], answer.reason()));
                open.clear();
            }
        }
        solver.spendFrom(budget);
        return Arrays.asList(answers);
    }

    /** On a busy machine turns run over, and the last starts get none. So once one proves hard, the easy ones are answered first. */
    private void glance(Deque<Integer> open, IntFunction<GraphAnswer> search, GraphAnswer[] answers) {
        for (int index : open) {
            GraphAnswer answer = within(budget.limitedToWork(POSITIONS_AT_A_GLANCE), search, index);
            answers[index] = answer.isDecided() ? answer : null;
        }
        open.removeIf(index -> answers[index] != null);
    }

    private GraphAnswer within(Budget part, IntFunction<GraphAnswer> search, int index) {
        solver.spendFrom(part);
        return search.apply(index);
    }

    private Budget shareAmong(int starts) {
        return budget.share(
                Math.max(1.0 / starts, SHORTEST_TURN_NANOS / (budget.timeLeft().toNanos() + 1)));
    }

    /** Null where the theorem does not apply. */
    private GraphAnswer[] byTheorem(int[] starts, int mostMoves) {
        GraphAnswer[] answers = new GraphAnswer[starts.length];
        BooleanSupplier inTime = () -> !budget.isOutOfTime();
        Geography rules = new Geography(graph);
        Map<Integer, RecognisedBouquet> known = new HashMap<>();
        for (int index = 0; index < starts.length; index++) {
            if (starts[index] != UNPLACED
                    && !known.containsKey(starts[index])
                    && (index == 0 || inTime.getAsBoolean())) {
                RecognisedBouquet.around(starts[index], graph, rules)
                        .forEach(bouquet -> known.put(bouquet.root(), bouquet));
            }
            answers[index] =
                    known.containsKey(starts[index]) ? known.get(starts[index]).answer(mostMoves, inTime) : null;
        }
        return answers;
    }

    /** By the search, with each token on its own vertex. */
    public GraphAnswer apart(int first, int second, int mostMoves) {
        try {
            return new GraphAnswer(
                    first, second, GraphAnswer.Method.SEARCH, solver.play(first, second, mostMoves), SEARCHED);
        } catch (Undecided reached) {
            return GraphAnswer.undecided(first, second, reached.getMessage());
        }
    }

    public GraphAnswer withWinningMoves(GraphAnswer answer) {
        return further(answer, "listing the winning moves", () -> {
            Geography rules = new Geography(graph);
            List<Move> moves = rules.moves(answer.start()).stream()
                    .filter(move -> answer.isWon()
                            && solver.winningMove(rules.after(answer.start(), move))
                                    .isEmpty())
                    .toList();
            return new GraphAnswer(
                    answer.root(),
                    answer.rival(),
                    answer.method(),
                    answer.play(),
                    answer.reason(),
                    moves,
                    answer.certificate());
        });
    }

    /** Both tokens must start alike. */
    public GraphAnswer certified(GraphAnswer answer) {
        return further(answer, "making the certificate", () -> {
            LabelledPosition[] table =
                    strategy(answer, Strategy.rowsIn(2 * memoBytes, graph)).certificate();
            if (!Strategy.isAccepted(graph, answer.root(), answer.isWon(), table)) {
                throw new IllegalStateException("the proved checker rejects the solver's strategy");
            }
            return new GraphAnswer(
                    answer.root(),
                    answer.rival(),
                    answer.method(),
                    answer.play(),
                    answer.reason(),
                    answer.winningMoves(),
                    table.length);
        });
    }

    /** @throws Undecided past the limits, or {@code mostRows} */
    public Strategy strategy(GraphAnswer answer, int mostRows) {
        return Strategy.of(graph, solver, answer.start(), answer.isWon(), mostRows);
    }

    /** By root, as many as have room in so many positions and can be found in a second. */
    public Map<Integer, Strategy> smallStrategies(List<GraphAnswer> answers, int mostRows) {
        GraphSolver quick = new GraphSolver(graph, Budget.of(Duration.ofSeconds(1)), memoBytes, shapes);
        Map<Integer, Strategy> strategies = new HashMap<>();
        int room = mostRows;
        try {
            for (GraphAnswer answer :
                    answers.stream().filter(GraphAnswer::isDecided).toList()) {
                strategies.put(answer.root(), Strategy.of(graph, quick, answer.start(), answer.isWon(), room));
                room -= strategies.get(answer.root()).rows().size();
            }
        } catch (Undecided full) {
            return strategies;
        }
        return strategies;
    }

    private static GraphAnswer further(GraphAnswer answer, String work, Supplier<GraphAnswer> more) {
        try {
            return answer.isDecided() ? more.get() : answer;
        } catch (Undecided reached) {
            return GraphAnswer.undecided(answer.root(), answer.rival(), "in " + work + ", " + reached.getMessage());
        }
    }
}
