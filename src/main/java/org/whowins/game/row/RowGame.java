package org.whowins.game.row;

import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.game.Game;
import org.whowins.game.Shrinker;

/** A game whose starting positions are rows of numbers. */
public interface RowGame<T extends Row> extends Game<T> {
    /** The starting positions that searches try. */
    RowSpace space();

    T position(int[] row);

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
