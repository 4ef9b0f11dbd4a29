package org.whowins.core.model;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/**
 * The time and the work that a job may take. A command makes one and hands it down, and a step that deserves only a
 * part narrows it. A part never outlasts the whole, and what it spends is spent from the whole too. Each solver has its
 * own unit of work; unlike time, work ends a search at the same place on every machine. Not for several threads.
 */
public final class Budget {
    private static final Duration FOR_EVER = ChronoUnit.CENTURIES.getDuration();

    /** Reading the clock costs as much as a small position. So it is read ever less often, for as long as steps are quick. */
    private static final long MOST_STEPS_BETWEEN_LOOKS = 1 << 14;

    private static final long QUICK_NANOS = 1_000_000;

    /** A solver ran out of time, work or memory. An easier question, or a greater budget, may still get an answer. */
    public static final class Exhausted extends Undecided {
        private static final long serialVersionUID = 1L;

        public Exhausted(Reason reason, String message) {
            super(reason, message);
        }
    }

    /** What a budget shares with all its parts. */
    private static final class Meter {
        long work;
        long stepsUntilLook;
        long stepsBetweenLooks;
        long lastLook;

        void lookedAt(long now) {
            boolean quick = now - lastLook < QUICK_NANOS;
            stepsBetweenLooks = quick ? Math.min(MOST_STEPS_BETWEEN_LOOKS, 2 * stepsBetweenLooks + 1) : 0;
            stepsUntilLook = stepsBetweenLooks;
            lastLook = now;
        }
    }

    /** @param granted the time that the user would recognise as the limit */
    private record Deadline(long nanos, Duration granted) {
        static Deadline after(Duration time) {
            Duration granted = time.compareTo(FOR_EVER) < 0 ? time : FOR_EVER;
            return new Deadline(System.nanoTime() + granted.toNanos(), granted);
        }

        Deadline orEarlier(Deadline other) {
            return nanos - other.nanos <= 0 ? this : other;
        }
    }

    private final Meter meter;
    private final Deadline deadline;
    private final long workBefore;
    private final long mostWork;

    private Budget(Meter meter, Deadline deadline, long mostWork) {
        this.meter = meter;
        this.deadline = deadline;
        this.workBefore = meter.work;
        this.mostWork = mostWork;
    }

    /** The clock starts now. */
    public static Budget of(Duration time) {
        return new Budget(new Meter(), Deadline.after(time), Long.MAX_VALUE);
    }

    public static Budget unlimited() {
        return of(FOR_EVER);
    }

    public static Budget ofWork(long work) {
        return new Budget(new Meter(), Deadline.after(FOR_EVER), work);
    }

    /** A part that ends after this time at the latest. */
    public Budget limitedTo(Duration time) {
        return new Budget(meter, deadline.orEarlier(Deadline.after(time)), workLeft());
    }

    /** A part that ends after this much work at the latest. */
    public Budget limitedToWork(long work) {
        return new Budget(meter, deadline, Math.min(work, workLeft()));
    }

    /** A part that gets a fraction of the time that is left. Its limit is named as that of the whole. */
    public Budget share(double fraction) {
        long end = System.nanoTime() + (long) (timeLeft().toNanos() * Math.min(1, fraction));
        return new Budget(meter, deadline.orEarlier(new Deadline(end, deadline.granted)), workLeft());
    }

    /** @throws Exhausted if this goes beyond the budget */
    public void spend(long work) {
        spend(work, work);
    }

    /** The same where units of work differ in length, and {@code steps} says about how long these take. */
    public void spend(long work, long steps) {
        meter.work += work;
        meter.stepsUntilLook -= steps;
        if (meter.stepsUntilLook < 0 || spent() > mostWork) {
            check();
        }
    }

    /** @throws Undecided if the budget is exhausted, or the thread was interrupted */
    public void check() {
        if (spent() > mostWork) {
            throw new Exhausted(Undecided.Reason.WORK, "the search met its limit of " + Counts.of(mostWork, "step"));
        }
        long now = System.nanoTime();
        if (now - deadline.nanos >= 0) {
            throw new Exhausted(Undecided.Reason.TIME, "the search met its " + timeLimit());
        }
        if (Thread.currentThread().isInterrupted()) {
            throw Undecided.interrupted();
        }
        meter.lookedAt(now);
    }

    public boolean isOutOfTime() {
        return System.nanoTime() - deadline.nanos >= 0;
    }

    public Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, deadline.nanos - System.nanoTime()));
    }

    /** The work done since this part was made. */
    public long spent() {
        return meter.work - workBefore;
    }

    /** As in "time limit of 1.5 s". */
    public String timeLimit() {
        BigDecimal seconds = BigDecimal.valueOf(deadline.granted.toNanos(), 9);
        return "time limit of " + seconds.stripTrailingZeros().toPlainString() + " s";
    }

    private long workLeft() {
        return Math.max(0, mostWork - spent());
    }
}
