package org.whowins.tools.stress.game;

import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.Failure;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Explanation;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;

/**
 * What a rule must pass before it judges tests: the prover and then, unless that has settled it, a search.
 *
 * @param given the starting positions that the rule has to be right on
 */
public record Vetting<T extends Row>(
        RowGame<T> game, Predicate<int[]> given, RuleProof<T> prover, Watchdog watchdog, Progress progress) {
    private static final String OPTION = "--rule";

    /** @throws BadInput if the rule is wrong */
    public JudgingRule<T> passed(String text, long seed) {
        Rule<T> rule = RuleCompiler.compile(OPTION, text, game.features());
        RuleProof.Finding proof = prover.attempt(rule);
        if (proof.refutation().isPresent()) {
            throw wrong(proof.refutation().get());
        }
        Predicate<T> watched = rule.watched(OPTION, watchdog);
        String standing = proof.isWhole() ? "The rule is proved." : searched(watched, rule.numbers(), seed);
        return new JudgingRule<>(watched, rule.numbers(), proof.provedOn(), standing + " It judges from here on.");
    }

    private String searched(Predicate<T> rule, List<Integer> hints, long seed) {
        Refutation<T> search = new Refuter<>(
                        game, rule, position -> given.test(position.toArray()), Effort.BEFORE_USE, progress)
                .run(seed, hints, Budget.of(Refuter.USUAL_TIME));
        if (search.found().isPresent()) {
            throw explained(search.found().get());
        }
        return "The rule was not refuted in " + search.tally() + ".";
    }

    private BadInput explained(Refutation.Found<T> found) {
        Failure<T> failure = found.failure();
        if (failure.cause() instanceof BadInput threw) {
            return threw;
        }
        return wrong(
                failure.threw()
                        ? failure.cause().toString()
                        : new Explanation<>(game, found).text().strip());
    }

    private static BadInput wrong(String why) {
        return new BadInput(OPTION + " is wrong, so no program was run and nothing was exported. " + why);
    }
}
