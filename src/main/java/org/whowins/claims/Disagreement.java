package org.whowins.claims;

import java.util.Objects;
import java.util.Optional;

/** What the code under test said of a case, and what is true. */
record Disagreement(String said, String truth) {
    static Optional<Disagreement> unlessEqual(String what, Object said, Object truth, String judge) {
        return Objects.equals(said, truth)
                ? Optional.empty()
                : Optional.of(new Disagreement(what + " is " + said, "it is " + truth + ", by " + judge));
    }
}
