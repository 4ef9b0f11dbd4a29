package org.whowins.core.report.evidence;

/** How a piece of evidence was got. Only {@link #PROVED} speaks for all sizes. */
public enum Kind {
    PROVED,
    EXHAUSTIVE,
    RANDOM,
    /** A rule known to be wrong was refuted, as it must be. */
    REFUTED,
    MEASURED,
    /** A check on the other checks: digests, guards, planted faults. */
    AUDIT
}
