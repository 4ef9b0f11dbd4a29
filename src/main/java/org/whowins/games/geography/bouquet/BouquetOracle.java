package org.whowins.games.geography.bouquet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.solver.Confirmation;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography;

/** The solver judges small bouquets on their real graphs, and the proved criterion all others. */
final class BouquetOracle implements Oracle<Bouquet> {
    private static final int SOLVER_REACH = 18;

    /** A move copies the set of used edges, and so many edges count as one more move. */
    private static final int EDGES_PER_WORK = 256;

    private static final Geography.Position START = Geography.Position.start(0);

    private final Map<Bouquet, Boolean> solved = new HashMap<>();

    @Override
    public Optional<Judgement> judge(Bouquet bouquet, Budget budget) {
        if (bouquet.edges() > SOLVER_REACH) {
            return Optional.of(
                    new Judgement(BouquetCriterion.firstPlayerWins(bouquet.toArray()), Judgement.Judge.CRITERION));
        }
        boolean wins = solved.computeIfAbsent(bouquet, small -> new Retrograde<>(onItsGraph(small)).wins(START));
        return Optional.of(new Judgement(wins, Judgement.Judge.SOLVER));
    }

    @Override
    public Judgement confirm(Bouquet bouquet, Judgement earlier) {
        return Confirmation.of(earlier, onItsGraph(bouquet), START, 1 + (int) bouquet.edges() / EDGES_PER_WORK);
    }

    @Override
    public List<String> line(Bouquet bouquet, Budget budget) {
        return BouquetPlay.line(bouquet);
    }

    @Override
    public boolean hasCriterion() {
        return true;
    }

    private static Geography onItsGraph(Bouquet bouquet) {
        return new Geography(bouquet.graph().graph());
    }
}
