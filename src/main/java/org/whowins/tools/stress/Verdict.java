package org.whowins.tools.stress;

/** What a contest's judge would say of a program. */
public enum Verdict {
    AC("accepted"),
    WA("wrong answer"),
    RE("runtime error"),
    TLE("time limit exceeded"),
    MLE("memory limit exceeded"),
    OLE("output limit exceeded"),
    FLAKY("the verdict varies on one input");

    private final String meaning;

    Verdict(String meaning) {
        this.meaning = meaning;
    }

    /** The abbreviation with its meaning. */
    public String spelledOut() {
        return this + " (" + meaning + ")";
    }
}
