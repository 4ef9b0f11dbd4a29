package org.whowins.games.cycle;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.solver.Confirmation;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.CycleCriterion;

/** The solver judges small cycles, and the proved criterion all others. */
final class CycleOracle implements Oracle<Cycle> {
    /** The solver judges where edges and weights add up to no more. Its memo then stays within 2^16 positions. */
    private static final int SOLVER_REACH = 16;

    /** A move copies the cycle, and so many edges count as one more move. */
    private static final int EDGES_PER_WORK = 16;

    private final Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);

    @Override
    public Optional<Judgement> judge(Cycle cycle, Budget budget) {
        int[] weights = cycle.toArray();
        return Optional.of(
                weights.length + RowOrder.sum(weights) <= SOLVER_REACH
                        ? new Judgement(solver.wins(cycle), Judgement.Judge.SOLVER)
                        : new Judgement(CycleCriterion.firstPlayerWins(weights), Judgement.Judge.CRITERION));
    }

    @Override
    public Judgement confirm(Cycle cycle, Judgement earlier) {
        return Confirmation.of(earlier, Cycle::successors, cycle, 1 + cycle.length() / EDGES_PER_WORK);
    }

    @Override
    public List<String> line(Cycle cycle, Budget budget) {
        return CyclePlay.line(cycle);
    }

    @Override
    public boolean hasCriterion() {
        return true;
    }
}
