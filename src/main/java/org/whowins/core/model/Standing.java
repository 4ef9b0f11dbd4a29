package org.whowins.core.model;

/** How small a counterexample is known to be. */
public enum Standing {
    SMALLEST("the smallest: every smaller one was tried"),
    UNSHRINKABLE("cannot be shrunk further"),
    /** A smaller one may lie outside the bounds of the exhaustive search that met it. */
    FIRST_LISTED("the first that the search met on its way from small to large"),
    UNFINISHED("shrinking stopped at its limit"),
    STALLED("shrinking stopped when it no longer gained"),
    INTERRUPTED("shrinking was interrupted"),
    UNRELIABLE("a smaller one may fail too"),
    UNSHRUNK("not shrunk");

    private final String wording;

    Standing(String wording) {
        this.wording = wording;
    }

    @Override
    public String toString() {
        return wording;
    }
}
