package org.whowins.tools.search;

import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.RowSolver;
import org.whowins.core.solver.Solver;

/** Compares a rule with the solver on every starting position in a box, for any game on rows. */
public record RowSearch<T extends Row>(RowGame<T> game, RowSpace box, Solver solver, Predicate<T> rule)
        implements Search {
    /** What a position takes is not known before it is solved, so only their number is judged. */
    @Override
    public Cost admit(Machine machine) {
        if (box.count() > RowSolver.MOST_POSITIONS) {
            throw new Undecided(
                    Undecided.Reason.TOO_LARGE,
                    "a search of " + this + " is beyond the limit of " + Counts.of(RowSolver.MOST_POSITIONS, "position")
                            + "; lower --max or --length");
        }
        return Cost.NOTHING;
    }

    @Override
    public void run(Machine machine, Progress progress, Consumer<Tally> finished) {
        admit(machine);
        long total = (long) box.count();
        long done = 0;
        Budget budget = Budget.unlimited();
        for (int length = box.fewest(); length <= box.most(); length++) {
            Tally tally = Tally.empty(length);
            for (Iterator<int[]> rows = box.ofCounts(length, length).rows().iterator(); rows.hasNext(); ) {
                int[] row = rows.next();
                T position = game.position(row);
                tally = tally.plus(
                        Tally.of(length, position, solver.wins(game.rules().start(row), budget), rule.test(position)));
                progress.report("positions", ++done, total);
            }
            finished.accept(tally);
        }
    }

    @Override
    public String toString() {
        return "every position of " + game.name() + " with " + box.describe();
    }
}
