package org.whowins.tools.user;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Solver;

/**
 * Judges by a game's moves alone. One call of {@code moves} on a large position can fill the memory, and no budget stops
 * a call. So a large position is approached: its half is solved first, and before that its quarter.
 */
record SolverOracle(RowSpace space, Rules<int[]> rules, Solver solver) implements Oracle<NumberRow> {
    private static final long WORK_PER_POSITION = 20_000_000;
    private static final long WORK_PER_LINE = 10 * WORK_PER_POSITION;

    /** Numbers this near to the origin need no approach. */
    private static final int NEAR = 64;

    /** Where the game's condition rules out a half, the approach may leap over so many. */
    private static final int MOST_HALVINGS = 6;

    @Override
    public Optional<Judgement> judge(NumberRow position, Budget budget) {
        try {
            return wins(position.toArray(), budget.limitedToWork(WORK_PER_POSITION))
                    .map(wins -> new Judgement(wins, Judgement.Judge.SOLVER));
        } catch (Budget.Exhausted tooHard) {
            return Optional.empty();
        }
    }

    @Override
    public List<String> line(NumberRow position, Budget budget) {
        try {
            return solver.line(rules.start(position.toArray()), budget.limitedToWork(WORK_PER_LINE));
        } catch (Budget.Exhausted tooHard) {
            return List.of();
        }
    }

    @Override
    public boolean mayBeSlow() {
        return true;
    }

    private Optional<Boolean> wins(int[] row, Budget budget) {
        int[] start = rules.start(row);
        boolean safe = space.distance(row) <= NEAR || solver.knows(start) || approach(row, budget);
        return safe ? Optional.of(solver.wins(start, budget)) : Optional.empty();
    }

    /** Solves a smaller likeness of the row, and tells whether there is one. */
    private boolean approach(int[] row, Budget budget) {
        int[] smaller = row;
        for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
            smaller = halved(smaller);
            if (space.contains(smaller)) {
                return wins(smaller, budget).isPresent();
            }
        }
        return space.distance(smaller) <= NEAR;
    }

    private int[] halved(int[] row) {
        return space.clamped(row.length, place -> space.origin(place) + (row[place] - space.origin(place)) / 2);
    }
}
