package org.whowins.tools.user;

import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * Asks one of a game's methods the same question again, since a memo is right only if the answer depends on the position
 * alone. Asking everything twice would halve the solver's speed, so it takes the first calls and then a sample.
 */
final class RepeatCheck {
    private static final int FIRST_CALLS = 32;

    /** A prime, so that the sample does not fall into step with a game's period. */
    private static final int CALLS_PER_SAMPLE = 251;

    private record Answer(int[] row, long fingerprint) {}

    private final ToLongFunction<int[]> fingerprint;
    private Optional<Answer> earlier = Optional.empty();
    private long calls;

    /** @param fingerprint calls the method, and gives equal numbers for answers that mean the same */
    RepeatCheck(ToLongFunction<int[]> fingerprint) {
        this.fingerprint = fingerprint;
    }

    /** To be asked before each call: a position on which the method has contradicted itself, be it this one or an earlier one. */
    Optional<int[]> contradiction(int[] row) {
        if (++calls > FIRST_CALLS && calls % CALLS_PER_SAMPLE != 0) {
            return Optional.empty();
        }
        Answer now = new Answer(row.clone(), fingerprint.applyAsLong(row));
        Optional<Answer> changed = Optional.of(now).filter(this::hasChanged).or(() -> earlier.filter(this::hasChanged));
        earlier = Optional.of(now);
        return changed.map(Answer::row);
    }

    private boolean hasChanged(Answer answer) {
        return fingerprint.applyAsLong(answer.row) != answer.fingerprint;
    }
}
