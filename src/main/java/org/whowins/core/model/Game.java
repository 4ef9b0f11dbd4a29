package org.whowins.core.model;

/** A game as a search for counterexamples sees it. It may keep a memo, so it serves one search at a time. */
public interface Game<T extends Case> {
    /** What the command line calls it. */
    String name();

    Features<T> features();

    /** A sampler for one search. */
    Sampler<T> sampler();

    Oracle<T> oracle();
}
