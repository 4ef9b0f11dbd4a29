package org.whowins.tools.stress;

import java.time.Duration;

/**
 * A guess at how long a run takes unless it hangs. A TLE is dear to shrink, since every step waits out the timeout. So
 * overrunning the guess counts as a step, and only now and then is the case run in full. If it ends after all, those
 * steps are taken back and the guess grows. For a program that is slow rather than stuck, guessing is soon given up.
 */
final class AdaptiveTimeout {
    private static final int SAFETY = 3;
    private static final int SLACK_MILLIS = 150;
    private static final int FIRST_STRIDE = 4;
    private static final int MOST_MISTAKES = 2;

    private final Duration least;
    private long nanosPerNumber;
    private int mistakes;
    private int stride = FIRST_STRIDE;
    private int steps;

    /** @param startUp the program's time on the smallest input */
    AdaptiveTimeout(Duration startUp) {
        least = startUp.multipliedBy(SAFETY).plusMillis(SLACK_MILLIS);
    }

    boolean isWorthTrying(Duration timeout) {
        return mistakes <= MOST_MISTAKES && least.multipliedBy(2).compareTo(timeout) <= 0;
    }

    Duration limit(int numbers, Duration fullLimit) {
        double guess = least.toNanos() + (double) nanosPerNumber * numbers;
        return guess < fullLimit.toNanos() ? Duration.ofNanos((long) guess) : fullLimit;
    }

    /** Counts a step. The tests grow rarer while the guess holds. */
    boolean stepIsDueForATest() {
        if (++steps < stride) {
            return false;
        }
        steps = 0;
        stride *= 2;
        return true;
    }

    /** An input of so many numbers overran the guess, and yet ended after this time. */
    void refuted(Duration time, int numbers) {
        nanosPerNumber = Math.max(nanosPerNumber, SAFETY * time.toNanos() / numbers);
        mistakes++;
        stride = FIRST_STRIDE;
        steps = 0;
    }
}
