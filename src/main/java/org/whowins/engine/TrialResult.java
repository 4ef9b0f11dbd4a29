package org.whowins.engine;

import java.util.List;
import java.util.Optional;

/**
 * @param tries cases tried up to and including the first failure
 * @param trace the first failure, then each shrinking step that jqwik accepted; empty if the property held
 * @param evaluations candidates evaluated while shrinking
 * @param thrown what the last case of the trace threw, if it failed that way
 */
public record TrialResult<T>(long tries, List<T> trace, long evaluations, Optional<Throwable> thrown) {
    public boolean falsified() {
        return !trace.isEmpty();
    }

    public T shrunk() {
        return trace.get(trace.size() - 1);
    }
}
