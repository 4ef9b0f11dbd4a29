package org.whowins.core.model.row;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Game;
import org.whowins.core.model.Rules;
import org.whowins.spi.ContestFormat;

/** A game whose starting positions are rows of numbers. */
public interface RowGame<T extends Row> extends Game<T> {
    /** The moves on plain numbers. After the start, a position may have any form. */
    Rules<int[]> rules();

    /** The starting positions that searches try. */
    RowSpace space();

    /** Those that the user may name. */
    default RowSpace accepted() {
        return space();
    }

    default Shape shape() {
        return space().shape();
    }

    /** Whether the players have different moves or goals. */
    default boolean isPartizan() {
        return rules() instanceof PartizanRules;
    }

    /** That of the rows which {@link #rules} work on, as far as {@link Rules#start} keeps to it. */
    default Shape shapeInPlay() {
        return isPartizan() ? PartizanRules.inPlay(shape()) : shape();
    }

    /** The text in which a contest asks about it, if it has one of its own. */
    default Optional<ContestFormat> format() {
        return Optional.empty();
    }

    T position(int[] row);

    /** The names that a rule may use, of which {@link #features} are made. */
    List<Feature> vocabulary();
}
