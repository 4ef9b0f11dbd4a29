package org.whowins.tools.prove;

import java.util.Optional;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;

/**
 * The starting positions that a rule is about.
 *
 * @param game a game whose positions are all of them, at any length, and which nothing but the solver judges
 * @param lengths those of them that have the lengths to prove
 * @param watchdog watches the rules while they run
 */
public record Starts(UserGame game, RowSpace lengths, Optional<RowRule> given, Hints hints, Watchdog watchdog) {
    /** The built-in games' searches keep to small numbers, and their rules are meant up to this. */
    private static final int HIGH = 1_000_000_000;

    /** @param given a condition that narrows them; null if there is none */
    public static Starts of(RowGame<?> game, String given, int shortest, int longest, Watchdog watchdog) {
        Optional<RowRule> narrowing =
                Optional.ofNullable(given).map(text -> RowRule.compile("--given", text, game.vocabulary()));
        RowSpace all = game.space()
                .between(
                        game.space().low(),
                        game.oracle().hasCriterion() ? HIGH : game.space().high());
        RowSpace chosen = narrowing
                .map(condition -> all.where(condition.watched(watchdog)))
                .orElse(all);
        return new Starts(
                new UserGame(game, chosen), chosen.ofLengths(shortest, longest), narrowing, Hints.NONE, watchdog);
    }

    public Starts with(Hints help) {
        return new Starts(game, lengths, given, help, watchdog);
    }

    /** That a rule names the winner at the lengths to prove. */
    public Statement statement(String role, String rule) {
        return new Statement(game, lengths, RowRule.compile(role, rule, game.vocabulary()), given, hints, watchdog);
    }
}
