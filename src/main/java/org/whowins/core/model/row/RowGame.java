package org.whowins.core.model.row;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Game;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Shrinker;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.smt.GameFormula;

/** A game whose starting positions are rows of numbers. */
public interface RowGame<T extends Row> extends Game<T> {
    /** The starting positions that searches try. */
    RowSpace space();

    /** Those that the user may name. */
    default RowSpace accepted() {
        return space();
    }

    T position(int[] row);

    /** The moves on plain numbers. After the start, a position may have any form. */
    Rules<int[]> rules();

    /**
     * The moves from so many numbers as a formula.
     *
     * @throws LimitReached if there is none
     */
    GameFormula formula(int length);

    /** The names of a tuple's numbers; none for a list. */
    default List<String> names() {
        return List.of();
    }

    /** Some of the game's positions in words, such as "1 to 3 numbers from 0 to 7". */
    default String describe(RowSpace rows) {
        String lengths = !names().isEmpty()
                ? String.join(", ", names())
                : rows.longest() == Integer.MAX_VALUE
                        ? "any count of numbers"
                        : (rows.shortest() == rows.longest() ? "" : rows.shortest() + " to ")
                                + Counts.of(rows.longest(), "number");
        return lengths + " from " + Counts.of(rows.low()) + " to " + Counts.of(rows.high());
    }

    @Override
    default Shrinker<T> shrinker() {
        return new RowShrinker(space(), space().high()).of(this::position);
    }

    @Override
    default int size(T position) {
        return position.toArray().length;
    }

    @Override
    default boolean sweep(Optional<T> bound, long budget, Predicate<T> visitor) {
        return new RowSweep(space(), () -> 0).run(bound.map(Row::toArray), budget, row -> visitor.test(position(row)));
    }
}
