package org.whowins.core.model.row;

import org.whowins.core.model.Game;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.GameFormula;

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

    T position(int[] row);

    /**
     * The moves from so many numbers as a formula.
     *
     * @throws Undecided if there is none
     */
    GameFormula formula(int length);
}
