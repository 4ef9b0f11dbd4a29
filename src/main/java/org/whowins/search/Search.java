package org.whowins.search;

import java.util.List;
import org.whowins.evidence.Progress;

/** An exhaustive comparison of a criterion with a solver. Its {@code toString} names the positions. */
public interface Search {
    /**
     * What the search will take, worked out at once.
     *
     * @throws LimitReached if that is beyond the budget; the message names a size that is within it
     */
    Cost admit(Budget budget);

    /**
     * One tally for each size, the smallest first.
     *
     * @throws LimitReached as {@link #admit} does, before any work
     */
    List<Tally> run(Budget budget, Progress progress);
}
