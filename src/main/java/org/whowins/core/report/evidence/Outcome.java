package org.whowins.core.report.evidence;

import java.util.Locale;

/** How a check ended. Later constants are worse. */
public enum Outcome {
    HELD,
    /** An optional tool is not installed. The sources match the record of its last check, which was not repeated. */
    RECORDED,
    /** An optional extra whose tool is not installed. It supports no claim. */
    NOT_RUN,
    /** A needed check could not run or finish. Never a pass. */
    UNDECIDED,
    /** A source differs from the one that was proved. That fails the run, and says nothing against the claim. */
    STALE,
    FAILED;

    public boolean failsTheRun() {
        return compareTo(UNDECIDED) >= 0;
    }

    public Outcome worse(Outcome other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** The word under the JSON key {@code outcome}, whose values do not tell stale from failed. */
    public String json() {
        return (this == STALE ? FAILED : this).name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
