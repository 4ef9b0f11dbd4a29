package org.whowins.verify.lean;

import org.whowins.core.report.evidence.Outcome;

/** Why the Lean proofs cannot be accepted. The message is shown as it is. */
public final class NotProved extends Exception {
    private static final long serialVersionUID = 1L;

    final Outcome outcome;

    private NotProved(Outcome outcome, String reason) {
        super(reason);
        this.outcome = outcome;
    }

    static NotProved failed(String reason) {
        return new NotProved(Outcome.FAILED, reason);
    }

    static NotProved undecided(String reason) {
        return new NotProved(Outcome.UNDECIDED, reason);
    }

    /** The pinned Lean is not there. */
    static NotProved absent(String reason) {
        return new NotProved(Outcome.RECORDED, reason);
    }

    public static NotProved stale(String reason) {
        return new NotProved(Outcome.STALE, reason);
    }
}
