package org.whowins.core.shrink;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSweep;

/**
 * Samples all of a game's space, for an oracle that knows positions of any size.
 *
 * @param drawing makes a position from a source of chance and the hints
 */
public record RowSampler<T extends Row>(RowGame<T> game, BiFunction<Random, List<Integer>, T> drawing, String range)
        implements Sampler<T> {
    @Override
    public T draw(Random random, List<Integer> hints, Budget budget) {
        return drawing.apply(random, hints);
    }

    @Override
    public Shrinker<T> shrinker() {
        return new RowShrinker(game.space(), game.space().high()).of(game::position);
    }

    @Override
    public int size(T position) {
        return position.toArray().length;
    }

    @Override
    public boolean sweep(Optional<T> bound, long most, Predicate<T> visitor) {
        return new RowSweep(game.space(), () -> 0)
                .run(bound.map(Row::toArray), most, row -> visitor.test(game.position(row)));
    }
}
