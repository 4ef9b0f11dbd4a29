package org.whowins.core.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The first failure of a search, and then each step of shrinking. jqwik takes the first candidate that fails, so the
 * failures in order are the steps. A candidate that fails in another way than the first failure did is no step.
 */
public final class Trace<T> {
    private final List<Failure<T>> steps = new ArrayList<>();
    private long tries;

    /** Notes how a case ended, and tells whether it is the first failure or a step. */
    public boolean accepts(Optional<Failure<T>> outcome) {
        tries += steps.isEmpty() ? 1 : 0;
        return outcome.filter(this::isLikeTheFirst).map(steps::add).orElse(false);
    }

    /** The cases up to and including the first failure. */
    public long tries() {
        return tries;
    }

    public List<T> positions() {
        return steps.stream().map(Failure::position).toList();
    }

    /** Where shrinking ended; empty if nothing failed. */
    public Optional<Failure<T>> last() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    private boolean isLikeTheFirst(Failure<T> failure) {
        return steps.isEmpty()
                || steps.get(0).subject().equals(failure.subject())
                        && steps.get(0).cause().getClass() == failure.cause().getClass();
    }

    public Failure<T> step(int index) {
        return steps.get(index);
    }
}
