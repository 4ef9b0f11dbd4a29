package org.whowins.game;

/** How small a counterexample is known to be. */
public enum Standing {
    SMALLEST("the smallest: every smaller position was tried"),
    UNSHRINKABLE("cannot be shrunk further"),
    UNFINISHED("shrinking stopped at its limit"),
    /** An exhaustive search met it, and a smaller one may lie outside that search's bounds. */
    UNSHRUNK("as the search met it, not shrunk");

    private final String wording;

    Standing(String wording) {
        this.wording = wording;
    }

    @Override
    public String toString() {
        return wording;
    }
}
