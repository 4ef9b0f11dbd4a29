package org.whowins.claims;

import java.util.Optional;

/** Compares the code under test with the truth on one case. */
@FunctionalInterface
interface Judge<T> {
    Optional<Disagreement> examine(T specimen);
}
