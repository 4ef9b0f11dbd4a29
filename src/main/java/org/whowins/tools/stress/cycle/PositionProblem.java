package org.whowins.tools.stress.cycle;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Watchdog;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.tools.stress.Protocol;
import org.whowins.tools.stress.game.GameProtocol;
import org.whowins.tools.stress.game.Referee;
import org.whowins.tools.stress.game.TestFile;
import org.whowins.tools.stress.game.TestFormat;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;

/**
 * Luogu P1288: one position of the cycle game, as {@code n} and the weights.
 *
 * @param given the text of the condition that its positions meet
 * @param hints the numbers in that text, near which those positions may lie
 */
public record PositionProblem(String given, Predicate<Cycle> holds, List<Integer> hints) {
    /** The contest's own promise. It needs no compiler. */
    public static final PositionProblem WITH_A_ZERO =
            new PositionProblem("min == 0", cycle -> cycle.weights().contains(0), List.of());

    private static final int MOST_EDGES = 20;
    private static final int MOST_WEIGHT = 30;

    /** With another promise, as a Java expression. */
    public static PositionProblem given(String condition, Watchdog watchdog) {
        Rule<Cycle> rule = RuleCompiler.compile("--given", condition, CycleGame.FEATURES);
        return new PositionProblem(condition, rule.watched("--given", watchdog), rule.numbers());
    }

    public Protocol<TestFile> protocol(int maxEdges, TestFormat format, long seed) {
        RowSpace space = CycleGame.SPACE
                .between(0, MOST_WEIGHT)
                .ofLengths(1, Math.min(maxEdges, MOST_EDGES))
                .where(weights -> holds.test(Cycle.of(weights)));
        return new GameProtocol<>(
                new Referee<>(new CycleGame(), Optional.empty(), space, Optional.of(given)), format, hints, seed);
    }
}
