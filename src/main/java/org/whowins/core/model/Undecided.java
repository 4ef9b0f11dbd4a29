package org.whowins.core.model;

/** A job ended without an answer. That is neither a pass nor a refutation. */
public class Undecided extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        /** The budget's time ran out. */
        TIME,
        /** The budget's work ran out, which happens at the same place on every machine. */
        WORK,
        MEMORY,
        /** The question is beyond a stated limit of size. */
        TOO_LARGE,
        INTERRUPTED,
        /** A call of the user's code did not return. */
        HANG,
        /** This machine lacks something, such as a JDK. */
        MISSING_TOOL,
        /** The prover cannot read the game or the rule. */
        UNREADABLE,
        /** There was no position to try. */
        NO_POSITION,
        /** Two answers that should be the same are not. */
        INCONSISTENT,
        /** The method came to its end, and found neither a proof nor a counterexample. */
        INCONCLUSIVE
    }

    private final Reason reason;

    public Undecided(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public static Undecided interrupted() {
        return new Undecided(Reason.INTERRUPTED, "the search was interrupted");
    }

    public Reason reason() {
        return reason;
    }
}
