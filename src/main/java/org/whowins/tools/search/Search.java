package org.whowins.tools.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.whowins.core.report.evidence.Progress;

/** An exhaustive comparison of a criterion with a solver. Its {@code toString} names the positions. */
public interface Search {
    /**
     * What the search will take, worked out at once.
     *
     * @throws LimitReached if that is beyond the budget; the message names a size that is within it
     */
    Cost admit(Budget budget);

    /**
     * Gives a tally for each size as it is finished, the smallest first.
     *
     * @throws LimitReached as {@link #admit} does, before any work
     */
    void run(Budget budget, Progress progress, Consumer<Tally> finished);

    default List<Tally> run(Budget budget, Progress progress) {
        List<Tally> tallies = new ArrayList<>();
        run(budget, progress, tallies::add);
        return tallies;
    }
}
