package org.whowins.tools.prove;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;

/**
 * What is to be proved: that on each of these starting positions the first player wins exactly when the rule holds.
 *
 * @param starts these meet the game's own condition, and the given one
 * @param watchdog watches the rule while it runs
 */
public record Statement(
        UserGame game, RowSpace starts, RowRule rule, Optional<RowRule> given, Hints hints, Watchdog watchdog) {
    /** Where every length is too much, lists of up to so many numbers are proved. */
    private static final int USUAL_LONGEST = 3;

    /** What the running rule says. */
    public boolean says(int[] row) {
        return rule.watched(watchdog).test(row);
    }

    public Statement ofLengths(int shortest, int longest) {
        return new Statement(game, starts.ofLengths(shortest, longest), rule, given, hints, watchdog);
    }

    /** A few short lengths in the place of every length. */
    public Statement atUsualLengths() {
        return isForEveryLength()
                ? ofLengths(starts.shortest(), Math.max(starts.shortest(), starts.firstOther() + USUAL_LONGEST))
                : this;
    }

    /** As in "1..3". */
    public String lengths() {
        return starts.fewest() + ".." + starts.most();
    }

    static boolean isEveryLength(RowSpace starts) {
        return starts.longest() == Integer.MAX_VALUE;
    }

    public boolean isForEveryLength() {
        return isEveryLength(starts);
    }

    /** All that a starting position must meet beside its bounds. */
    public List<String> conditions() {
        return Stream.concat(
                        game.text().stream()
                                .flatMap(text -> text.conditions().stream())
                                .map(own -> starts.firstOther() == 0
                                        ? own
                                        : own + ", in which w begins with the parameters"),
                        given.map(RowRule::text).stream())
                .toList();
    }
}
