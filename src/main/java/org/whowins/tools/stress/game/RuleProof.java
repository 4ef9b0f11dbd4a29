package org.whowins.tools.stress.game;

import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.tools.user.compiler.Rule;

/** Hands a rule to a prover, before the rule judges anything. */
@FunctionalInterface
public interface RuleProof<T> {
    /**
     * @param provedOn the starting positions, {@code arranged}, for which the rule is a theorem
     * @param isWhole whether those are all that a test can be
     * @param refutation the counterexample in words, if there is one
     */
    record Finding(Predicate<int[]> provedOn, boolean isWhole, Optional<String> refutation) {}

    Finding attempt(Rule<T> rule);
}
