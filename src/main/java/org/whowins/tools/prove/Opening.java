package org.whowins.tools.prove;

import java.util.List;
import java.util.function.Function;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;

/**
 * The starting positions of one length.
 *
 * @param isStart holds on each of them, for some value of its other variables; it may hold on more
 * @param conditions what the game and the user demand beside the bounds, as far as that was read
 * @param begins where play begins
 * @param rule the user's rule, over the whole numbers
 */
public record Opening(
        AnyPosition position, Truth isStart, List<Truth> conditions, Reading<List<Move>> begins, Reading<Truth> rule) {
    /** Whether play begins at the starting position itself. */
    public boolean beginsInPlace() {
        return begins.result().stream().allMatch(begin -> begin.next().equals(position.row()));
    }

    /** That play begins at a position that meets a test. */
    Truth beginsAt(Function<RowTerm, Truth> test) {
        return Truth.any(begins.result().stream().map(begin -> begin.guard().and(test.apply(begin.next()))));
    }
}
