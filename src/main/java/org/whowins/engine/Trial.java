package org.whowins.engine;

import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** One jqwik property, ready to run: its cases, what must hold of each, and how many to try. */
public record Trial<T>(Arbitrary<T> cases, Predicate<T> holds, int tries, long seed, boolean exhaustive) {
    /** Draws cases until one fails, and then shrinks it. */
    public static <T> Trial<T> random(Arbitrary<T> cases, int tries, long seed, Predicate<T> holds) {
        return new Trial<>(cases, holds, tries, seed, false);
    }

    /** Tries every case in the given order. Nothing is shrunk, so list the smallest first. */
    public static <T> Trial<T> exhaustive(List<T> cases, Predicate<T> holds) {
        return new Trial<>(Arbitraries.of(cases), holds, cases.size(), 0, true);
    }

    /**
     * Runs on the caller's thread, one trial at a time in a JVM, since jqwik's stores are global.
     *
     * @throws IllegalStateException if jqwik neither found a failure nor made every try
     */
    public TrialResult<T> run() {
        TrialLog<T> log = new TrialLog<>(holds);
        TrialProperty.launch(cases.map(log::attempt), tries, seed, exhaustive);
        TrialResult<T> result = log.result();
        if (!result.falsified() && (result.tries() != tries || tries == 0)) {
            throw new IllegalStateException("the property ran " + result.tries() + " tries of " + tries);
        }
        return result;
    }
}
