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
 * A user's rule that neither the prover nor a search has refuted, and that may therefore judge tests.
 *
 * @param hints the numbers written in it
 * @param provedOn the positions on which it is known to be right
 * @param standing what it has survived, in a sentence
 */
public record JudgingRule<T extends Row>(
        Predicate<T> saysWon, List<Integer> hints, Predicate<int[]> provedOn, String standing) {
    private static final String OPTION = "--rule";

    /** @throws BadInput if the rule is wrong */
    public static <T extends Row> JudgingRule<T> vetted(
            RowGame<T> game, String text, RuleProof<T> prover, long seed, Watchdog watchdog, Progress progress) {
        Rule<T> rule = RuleCompiler.compile(OPTION, text, game.features());
        RuleProof.Finding proof = prover.attempt(rule);
        if (proof.refutation().isPresent()) {
            throw wrong(proof.refutation().get());
        }
        Predicate<T> watched = rule.watched(OPTION, watchdog);
        Refutation<T> search = new Refuter<>(game, watched, any -> true, Effort.BEFORE_USE, progress)
                .run(seed, rule.numbers(), Budget.of(Refuter.USUAL_TIME));
        if (search.found().isPresent()) {
            throw explained(game, search.found().get());
        }
        return new JudgingRule<>(
                watched,
                rule.numbers(),
                proof.provedOn(),
                "The rule was not refuted in " + search.tally() + ". It judges from here on.");
    }

    private static <T extends Row> BadInput explained(RowGame<T> game, Refutation.Found<T> found) {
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
