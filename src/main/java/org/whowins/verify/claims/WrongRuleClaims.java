package org.whowins.verify.claims;

import net.jqwik.api.Example;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.wrong.CactusRule;
import org.whowins.verify.claims.wrong.WrongRules;

/** Rules that are known to be wrong must be refuted. That shows on each run that the search and the shrinkers still bite. */
public class WrongRuleClaims {
    @Claim(value = "W1", check = "wrong-cycle-rules", patience = 600)
    @Example
    void eachWrongCycleRuleEndsAtItsCounterexample(Check check) {
        check.report(WrongRules.check(
                new CycleGame(), check.run().sources(), check.run().settings().seed()));
    }

    @Claim(value = "W2", check = "wrong-bouquet-rules", patience = 600)
    @Example
    void eachWrongBouquetRuleEndsAtItsCounterexample(Check check) {
        check.report(WrongRules.check(
                new BouquetGame(), check.run().sources(), check.run().settings().seed()));
    }

    @Claim(value = "W3", check = "wrong-cactus-rule", patience = 600)
    @Example
    void theBouquetRuleFailsOnTwoTrianglesRootedOffCentre(Check check) {
        check.report(CactusRule.check(check.run().settings(), check.run().progress()));
    }
}
