package org.whowins.tools.discover;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Features;
import org.whowins.core.model.Game;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;

/** The search of {@code refute} against a guess. It tells of each position that the solver has judged. */
record Attack(UserGame game, Consumer<NumberRow> judged) implements Game<NumberRow>, Oracle<NumberRow> {
    /** The smallest positions were fitted, so the sweep is shorter than for a user's rule. */
    private static final Effort EFFORT = new Effort(Effort.BEFORE_USE.tries(), Effort.BEFORE_USE.sweep() / 8);

    /** Empty if the time ran out before any position was judged. */
    Optional<Refutation<NumberRow>> on(RowRule guess, Watchdog watchdog, Progress progress, Budget budget) {
        Predicate<int[]> says = guess.watched(watchdog);
        Refuter<NumberRow> refuter =
                new Refuter<>(this, position -> says.test(position.toArray()), any -> true, EFFORT, progress);
        try {
            Refutation<NumberRow> result = refuter.runWithinTime(1, guess.numbers(), budget);
            if (result.found().map(found -> found.failure().cause()).orElse(null) instanceof BadInput thrown) {
                throw thrown;
            }
            return Optional.of(result);
        } catch (Undecided open) {
            if (open.reason() != Undecided.Reason.TIME) {
                throw open;
            }
            return Optional.empty();
        }
    }

    @Override
    public Optional<Judgement> judge(NumberRow position, Budget budget) {
        Optional<Judgement> truth = game.oracle().judge(position, budget);
        truth.ifPresent(known -> judged.accept(position));
        return truth;
    }

    @Override
    public List<String> line(NumberRow position, Budget budget) {
        return game.oracle().line(position, budget);
    }

    @Override
    public boolean mayBeSlow() {
        return game.oracle().mayBeSlow();
    }

    @Override
    public String name() {
        return game.name();
    }

    @Override
    public Features<NumberRow> features() {
        return game.features();
    }

    @Override
    public Sampler<NumberRow> sampler() {
        return game.sampler();
    }

    @Override
    public Oracle<NumberRow> oracle() {
        return this;
    }
}
