package org.whowins.games.geography.solver;

import java.math.BigDecimal;
import org.whowins.core.model.Undecided;

/** What is left of a graph's limits. The clock starts when this is made. */
final class Allowance {
    /** Reading the clock costs about as much as a position of a small graph. */
    private static final int WORK_BETWEEN_LOOKS = 1 << 14;

    private static final long SHORTEST_TURN_NANOS = 20_000_000;

    final Limits limits;
    private final long deadline;
    private long turnEnds;
    private boolean turnOver;
    private long positions;
    private long workUntilLook = WORK_BETWEEN_LOOKS;

    Allowance(Limits limits) {
        this.limits = limits;
        deadline = System.nanoTime() + limits.time().toNanos();
        turnEnds = deadline;
    }

    /** Counts a position, on which about {@code work} edges are looked at. */
    void visit(int work) {
        workUntilLook -= work;
        if (++positions > limits.positions() || workUntilLook < 0) {
            look();
        }
    }

    /** What follows gets one of so many equal shares of the time that is left. */
    void share(int among) {
        long now = System.nanoTime();
        turnEnds = now + Math.min(deadline - now, Math.max(SHORTEST_TURN_NANOS, (deadline - now) / among));
        turnOver = false;
    }

    /** Whether a share of the time has run out, and not all of it. */
    boolean mayTryAgain() {
        return turnOver && System.nanoTime() - deadline < 0;
    }

    long positions() {
        return positions;
    }

    private void look() {
        if (positions > limits.positions()) {
            throw new Undecided(
                    Undecided.Reason.WORK, "the search met its limit of " + limits.positions() + " positions");
        }
        if (System.nanoTime() - turnEnds > 0) {
            turnOver = true;
            BigDecimal seconds = BigDecimal.valueOf(limits.time().toNanos(), 9).stripTrailingZeros();
            throw new Undecided(
                    Undecided.Reason.TIME, "the search met its time limit of " + seconds.toPlainString() + " s");
        }
        if (Thread.currentThread().isInterrupted()) {
            throw Undecided.interrupted();
        }
        workUntilLook = WORK_BETWEEN_LOOKS;
    }
}
