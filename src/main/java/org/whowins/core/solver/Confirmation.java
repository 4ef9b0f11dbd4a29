package org.whowins.core.solver;

import java.util.List;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Rules;

/** The solver's attempt at a counterexample. Its limit is on work, not time, so every machine names the same judge. */
public final class Confirmation<P> implements Rules<P> {
    private static final long MOST_WORK = 200_000;

    private final Rules<P> rules;
    private final int workPerMove;
    private long work;

    private Confirmation(Rules<P> rules, int workPerMove) {
        this.rules = rules;
        this.workPerMove = workPerMove;
    }

    public static <P> Judgement of(Judgement earlier, Rules<P> rules, P start, int workPerMove) {
        boolean wins;
        try {
            wins = new Retrograde<>(new Confirmation<>(rules, workPerMove)).wins(start);
        } catch (LimitReached beyondReach) {
            return earlier;
        }
        if (wins != earlier.firstPlayerWins()) {
            throw new IllegalStateException("the solver contradicts " + earlier.judge() + " on " + start);
        }
        return new Judgement(wins, Judgement.Judge.SOLVER);
    }

    @Override
    public List<P> successors(P position) {
        List<P> successors = rules.successors(position);
        work += (long) successors.size() * workPerMove;
        if (work > MOST_WORK) {
            throw new LimitReached("beyond the solver's reach");
        }
        return successors;
    }
}
