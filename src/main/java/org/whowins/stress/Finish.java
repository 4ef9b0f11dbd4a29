package org.whowins.stress;

import org.whowins.game.Standing;

/** Why shrinking ended, and so what may be said of the last case. */
public enum Finish {
    SMALLEST(Standing.SMALLEST, "the smallest: every smaller input was tried"),
    UNSHRINKABLE(Standing.UNSHRINKABLE, "cannot be shrunk further"),
    OUT_OF_TIME(Standing.UNFINISHED, "shrinking stopped at its time limit"),
    STALLED(Standing.UNFINISHED, "shrinking stopped when it no longer gained"),
    INTERRUPTED(Standing.UNFINISHED, "shrinking was interrupted"),
    UNRELIABLE(Standing.UNFINISHED, "a smaller one may fail too"),
    NOT_SHRUNK(Standing.UNSHRUNK, "not shrunk");

    private final Standing standing;
    private final String wording;

    Finish(Standing standing, String wording) {
        this.standing = standing;
        this.wording = wording;
    }

    Standing standing() {
        return standing;
    }

    @Override
    public String toString() {
        return wording;
    }
}
