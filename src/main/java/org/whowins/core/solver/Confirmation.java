package org.whowins.core.solver;

import java.util.List;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Rules;

/** The solver's attempt at a counterexample. Its limit is on work, not time, so every machine names the same judge. */
public final class Confirmation {
    private static final long MOST_WORK = 200_000;

    private Confirmation() {}

    /** The solver's judgement if it reaches the position, and otherwise the earlier one. */
    public static <P> Judgement of(Judgement earlier, Rules<P> rules, P start, int workPerMove) {
        Budget budget = Budget.ofWork(MOST_WORK);
        Rules<P> counted = position -> {
            List<P> successors = rules.successors(position);
            budget.spend((long) successors.size() * workPerMove);
            return successors;
        };
        boolean wins;
        try {
            wins = new Retrograde<>(counted).wins(start);
        } catch (Budget.Exhausted beyondReach) {
            return earlier;
        }
        if (wins != earlier.firstPlayerWins()) {
            throw new IllegalStateException("the solver contradicts " + earlier.judge() + " on " + start);
        }
        return new Judgement(wins, Judgement.Judge.SOLVER);
    }
}
