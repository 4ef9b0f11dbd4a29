package org.whowins.verify.claims;

import net.jqwik.api.Example;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.statistics.Distributions;

/** The random searches mean something only if their generators draw what they say. */
public class GeneratorClaims {
    @Claim(value = "A2", check = "generator-distributions", patience = 600)
    @Example
    void theGeneratorsFollowTheirDistributions(Check check) {
        check.report(Distributions.check(check.run().settings().seed()));
    }
}
