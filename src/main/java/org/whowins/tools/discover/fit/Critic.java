package org.whowins.tools.discover.fit;

import java.util.List;

/** Tries a guess on more positions than it was fitted to. */
public interface Critic {
    /** @param misses positions on which the guess is wrong, the smallest first. A guess can be shown false without any. */
    record Review(boolean accepted, List<Example> misses) {
        public static final Review ACCEPTED = new Review(true, List.of());

        public static Review of(List<Example> misses) {
            return new Review(misses.isEmpty(), misses);
        }
    }

    Review review(Guess guess);
}
