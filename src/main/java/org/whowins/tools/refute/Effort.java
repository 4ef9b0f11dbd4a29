package org.whowins.tools.refute;

import java.time.Duration;

/**
 * How hard a search tries.
 *
 * @param tries random positions
 * @param sweep the budget of the pass over small positions
 * @param time after which a search that has found nothing is undecided, and one that has stops improving on it
 */
public record Effort(int tries, long sweep, Duration time) {
    /** For {@code refute}. The sweep covers every cycle of up to three edges, and every bouquet of up to three cycles. */
    public static final Effort THOROUGH = new Effort(30_000, 6_000_000, Duration.ofSeconds(60));

    /** For {@code refute graph}. Its sweep has a fixed end, and so needs no budget. */
    public static final Effort GRAPHS = new Effort(10_000, Long.MAX_VALUE, Duration.ofSeconds(60));

    /** For a rule that is about to judge a program, or to be called a guess. */
    public static final Effort BEFORE_USE = new Effort(12_000, 2_000_000, Duration.ofSeconds(60));

    /** For a test among many. Its result does not depend on the machine's speed. */
    public static final Effort BRISK = new Effort(30_000, 60_000, Duration.ofDays(1));
}
