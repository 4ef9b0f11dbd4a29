package org.whowins.games.geography.solver;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

/**
 * What one graph may cost.
 *
 * @param positions how many positions may be visited; unlike the clock, this ends a search at the same place every time
 * @param memoBytes the memo's size, at which it starts to forget; the line being explored may take as much again
 */
public record Limits(Duration time, long positions, long memoBytes) {
    public static final Limits NONE = new Limits(ChronoUnit.CENTURIES.getDuration(), Long.MAX_VALUE, 64L << 20);

    public static Limits ofPositions(long positions) {
        return new Limits(NONE.time, positions, NONE.memoBytes);
    }
}
