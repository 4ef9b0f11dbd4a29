package org.whowins.games.geography.solver;

import org.whowins.core.model.Undecided;

/** Charges a search's positions to the budget of the question in hand. */
@FunctionalInterface
interface Visits {
    /**
     * One position, on which about so many edges are looked at.
     *
     * @throws Undecided past the budget
     */
    void count(int edges);
}
