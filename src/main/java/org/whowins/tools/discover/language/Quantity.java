package org.whowins.tools.discover.language;

import org.whowins.core.smt.term.Num;

/**
 * A number that a guess may mention.
 *
 * @param cost how many symbols it counts as, so that a search comes to unusual ones late
 */
public record Quantity(Num term, int cost) {
    /** Constants up to this are as cheap as a name. */
    private static final int COMMON = 4;

    public static Quantity constant(long number) {
        return new Quantity(Num.of(number), number <= COMMON ? 1 : 2);
    }
}
