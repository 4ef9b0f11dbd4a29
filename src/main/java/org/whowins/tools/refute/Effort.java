package org.whowins.tools.refute;

/**
 * How many positions a search means to try. It is finished when it has tried them, and its budget may end it sooner.
 *
 * @param tries random positions
 * @param sweep about how many small positions, in their order
 */
public record Effort(int tries, long sweep) {
    /** For {@code refute}. The sweep covers every cycle of up to three edges, and every bouquet of up to three cycles. */
    public static final Effort THOROUGH = new Effort(30_000, 6_000_000);

    /** For {@code refute graph}, whose sweep has a fixed end. */
    public static final Effort GRAPHS = new Effort(10_000, Long.MAX_VALUE);

    /** For a rule that is about to judge a program, or to be called a guess. */
    public static final Effort BEFORE_USE = new Effort(12_000, 2_000_000);

    /** For a test among many. */
    public static final Effort BRISK = new Effort(30_000, 60_000);
}
