package org.whowins.core.model;

/** A solver met its limit of memory or time. The position is undecided. */
public class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public LimitReached(String message) {
        super(message);
    }
}
