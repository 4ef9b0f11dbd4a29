package org.whowins.verify.findings;

/** How a run was started, which settles the files and the code that its verdict speaks of. */
public enum Origin {
    MAVEN("This run checked the checkout, as Maven had just compiled it."),
    JAR_IN_CHECKOUT("This run checked the checkout's claims, proofs and proved sources. The solvers and the searches"
            + " were the jar's, so a later edit to those was not checked: 'mvn verify' does that."),
    JAR_ALONE("This run checked the copy of the claims, proofs and code that the jar carries, and no checkout.");

    private final String scope;

    Origin(String scope) {
        this.scope = scope;
    }

    public String scope() {
        return scope;
    }
}
