package org.whowins.tools.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;

/** An exhaustive comparison of a criterion with a solver. Its {@code toString} names the positions. */
public interface Search {
    /**
     * What the search will take, worked out at once.
     *
     * @throws Undecided if that is beyond the machine; the message names a size that is within it
     */
    Cost admit(Machine machine);

    /**
     * Gives a tally for each size as it is finished, the smallest first.
     *
     * @throws Undecided as {@link #admit} does, before any work
     */
    void run(Machine machine, Progress progress, Consumer<Tally> finished);

    default List<Tally> run(Machine machine, Progress progress) {
        List<Tally> tallies = new ArrayList<>();
        run(machine, progress, tallies::add);
        return tallies;
    }
}
