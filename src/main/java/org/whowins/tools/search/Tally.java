package org.whowins.tools.search;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Failure;

/**
 * What a search found among the positions of one size, or in all.
 *
 * @param size such as the number of edges; for a total, the largest
 * @param positions distinct positions
 * @param wins how many of them the first player wins, by the solver
 */
public record Tally(int size, long positions, long wins, long mismatches, Optional<Failure<Row>> smallest) {
    public static Tally empty(int size) {
        return new Tally(size, 0, 0, 0, Optional.empty());
    }

    /** One position, which the solver has judged. */
    public static Tally of(int size, Row position, boolean wins, boolean said) {
        return new Tally(
                size,
                1,
                wins ? 1 : 0,
                wins == said ? 0 : 1,
                wins == said ? Optional.empty() : Optional.of(mismatch(position, wins)));
    }

    public static Failure<Row> mismatch(Row position, boolean wins) {
        return new Failure<>(position, "the criterion", new Disagreement(new Judgement(wins, Judgement.Judge.SOLVER)));
    }

    public static Tally total(List<Tally> tallies) {
        return tallies.stream().reduce(empty(0), Tally::plus);
    }

    /** Adds positions that are as large as these, or larger. */
    public Tally plus(Tally later) {
        boolean replaced = later.smallest
                .filter(mismatch -> isBeatenBy(later.size, mismatch))
                .isPresent();
        return new Tally(
                later.size,
                positions + later.positions,
                wins + later.wins,
                mismatches + later.mismatches,
                replaced ? later.smallest : smallest);
    }

    private boolean isBeatenBy(int laterSize, Failure<Row> later) {
        return smallest.map(own -> size == laterSize
                        && RowOrder.smaller(
                                later.position().toArray(), own.position().toArray()))
                .orElse(true);
    }
}
