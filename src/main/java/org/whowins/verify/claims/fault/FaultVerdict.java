package org.whowins.verify.claims.fault;

/** What the prover, or the searches, made of one version of the sources. */
record FaultVerdict(Kind kind, String words) {
    enum Kind {
        ACCEPTED,
        REJECTED,
        NOT_RUN,
        /** The trial itself went wrong, as when a fault does not compile. That is no rejection. */
        BROKEN
    }

    static FaultVerdict notRun(String reason) {
        return new FaultVerdict(Kind.NOT_RUN, "did not run: " + reason);
    }
}
