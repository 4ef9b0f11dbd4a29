package org.whowins.core.model;

/** A failing case on its way down. It may end the work at any offer, by throwing. */
public interface Descent<T> {
    /** The smallest failing case so far. */
    T best();

    /** Whether the candidate is smaller and fails too. If so, {@link #best} is now it or something smaller still. */
    boolean offer(T candidate);
}
