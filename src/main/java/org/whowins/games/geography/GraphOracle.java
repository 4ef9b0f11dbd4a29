package org.whowins.games.geography;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Players;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.Confirmation;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Shapes;

/** Judges by the graph solver alone, since no criterion is known. */
final class GraphOracle implements Oracle<RootedGraph> {
    private final long reach;
    private final Shapes shapes = new Shapes(GraphSolver.USUAL_MEMO_BYTES);
    private Graph latest;
    private GraphSolver solver;

    GraphOracle(long reach) {
        this.reach = reach;
    }

    /** The roots of one graph, asked in a row, share the solver's memo and its limit. */
    @Override
    public Optional<Judgement> judge(RootedGraph rooted, Budget budget) {
        if (rooted.graph() != latest) {
            latest = rooted.graph();
            solver = new GraphSolver(latest, budget.limitedToWork(reach), shapes);
        }
        try {
            return Optional.of(new Judgement(wins(solver, rooted), Judgement.Judge.SOLVER));
        } catch (Undecided beyondReach) {
            return Optional.empty();
        }
    }

    @Override
    public Judgement confirm(RootedGraph rooted, Judgement earlier) {
        return Confirmation.of(
                earlier,
                new Geography(rooted.graph()),
                Geography.Position.start(rooted.start()),
                1 + rooted.graph().edges().size() / 256);
    }

    @Override
    public List<String> line(RootedGraph rooted, Budget budget) {
        Geography.Play play = patientSolver(rooted).play(rooted.start());
        return Players.line(
                play.line().stream()
                        .map(move -> "goes from " + move.from() + " to " + move.to())
                        .toList(),
                play.finished(),
                play.firstPlayerWins());
    }

    /** For a graph that was judged before, perhaps with the help of what its other roots had left in the memo. */
    private GraphSolver patientSolver(RootedGraph rooted) {
        return new GraphSolver(rooted.graph(), Budget.ofWork(4 * reach), shapes);
    }

    private static boolean wins(GraphSolver solver, RootedGraph rooted) {
        return rooted.free() ? solver.play(rooted.start(), 1).firstPlayerWins() : solver.firstPlayerWins(rooted.root());
    }
}
