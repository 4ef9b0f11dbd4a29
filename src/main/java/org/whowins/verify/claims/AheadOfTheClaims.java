package org.whowins.verify.claims;

import net.jqwik.api.Example;
import org.whowins.core.text.BadInput;
import org.whowins.verify.claims.lifecycle.ClaimRun;

/** The first of the claims' properties under Maven, by the order of names. */
public class AheadOfTheClaims {
    @Example
    void startTheProofs() {
        try {
            ClaimRun.current().startProofs();
        } catch (BadInput saidOnceByTheVerdict) {
            // Without sound settings there is nothing to start.
        }
    }
}
