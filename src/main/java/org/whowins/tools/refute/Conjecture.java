package org.whowins.tools.refute;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.Undefined;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.Failure;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;

/**
 * A rule for who wins, as the user wrote it.
 *
 * @param given the condition on the positions that it speaks of; null if there is none
 */
public record Conjecture(String rule, String given) {
    private static final String RULE = "the rule";
    private static final String GIVEN = "--given";

    /**
     * @param time for the search, which begins once the rule is compiled
     * @throws BadInput if the rule or the condition does not compile, or throws
     */
    public <T extends Case> RefuteResult<T> attack(
            PositionSource<T> source, long seed, Optional<Duration> time, Watchdog watchdog, Progress progress)
            throws IOException {
        Game<T> game = source.game();
        List<Rule<T>> rules = RuleCompiler.compileAll(
                List.of(RULE, GIVEN), given == null ? List.of(rule) : List.of(rule, given), game.features());
        Predicate<T> condition = given == null ? any -> true : watchdog.watch(GIVEN, rules.get(1));
        Refuter<T> refuter =
                new Refuter<>(game, watchdog.watch(RULE, rules.get(0)), condition, source.effort(), progress);
        List<Integer> hints =
                rules.stream().flatMap(compiled -> compiled.numbers().stream()).toList();
        Budget budget = time.map(Budget::of).orElseGet(source::usualBudget);
        PositionSource.Searched<T> searched = source.search(refuter, seed, hints, budget);
        Optional<Failure<T>> thrown =
                searched.refutation().found().map(Refutation.Found::failure).filter(Failure::threw);
        if (thrown.isPresent()) {
            throw explained(thrown.get(), searched.origin().isEmpty() ? "" : searched.origin() + "\n");
        }
        return new RefuteResult<>(game, rules.get(0), searched);
    }

    private static RuntimeException explained(Failure<?> thrown, String origin) {
        boolean inCondition = thrown.subject().equals(Refuter.CONDITION);
        String role = inCondition ? GIVEN : RULE;
        if (thrown.cause() instanceof OutOfMemoryError) {
            return new Undecided(Undecided.Reason.MEMORY, role + " ran out of memory on " + thrown.position());
        }
        if (thrown.cause() instanceof Undefined undefined) {
            String guard = undefined.condition();
            String advice = inCondition
                    ? "Begin it with '" + guard + " &&'."
                    : "Add --given " + guard + ", or ask first, as in '" + guard + " ? ... : ...'.";
            return new BadInput(role + " reads '" + undefined.name() + "', which only a " + guard + " has, on "
                    + thrown.position() + ".\n" + origin + advice);
        }
        String advice = inCondition ? "" : "Guard against that in the rule, or narrow the positions with --given.";
        return new BadInput(
                (role + " threw on " + thrown.position() + ": " + thrown.cause() + "\n" + origin + advice).strip());
    }

    @Override
    public String toString() {
        return rule + (given == null ? "" : ", given " + given);
    }
}
