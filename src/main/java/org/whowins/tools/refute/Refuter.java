package org.whowins.tools.refute;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Standing;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.BudgetedShrinker;
import org.whowins.core.shrink.Failure;
import org.whowins.core.shrink.Shrinking;
import org.whowins.core.shrink.Trace;
import org.whowins.core.shrink.Trial;

/**
 * One search for a counterexample. jqwik tries random positions and shrinks the first failure. Then a sweep, smallest
 * first, tries the positions below it, or the small ones if nothing failed. In place of the random positions, the caller
 * may choose its own with {@link #failureOn} and then {@link #conclude}.
 */
public final class Refuter<T extends Case> {
    /** The subject of a failure of the condition that narrows the positions. */
    public static final String CONDITION = "the condition";

    /** Draws spent on finding one position that meets the condition. */
    private static final int DRAWS_PER_TRY = 10;

    private static final int REPEATS = 20;

    private final Game<T> game;
    private final Examiner<T> examiner;
    private final Effort effort;
    private final Progress progress;
    private long began = System.nanoTime();
    private Optional<Failure<T>> best = Optional.empty();
    private Standing standing = Standing.UNFINISHED;
    private boolean late;
    private boolean mayBeCutShort;
    private boolean chosen;
    private long done;
    private T drawn;

    public Refuter(Game<T> game, Predicate<T> rule, Predicate<T> given, Effort effort, Progress progress) {
        this.game = game;
        this.examiner = new Examiner<>(game, rule, given);
        this.effort = effort;
        this.progress = progress;
    }

    /**
     * Call it once.
     *
     * @throws LimitReached if time ran out before anything was found, or no position could be tried
     */
    public Refutation<T> run(long seed, List<Integer> hints) {
        return sweep(trial(random -> draw(random, hints), effort.tries(), seed), seed);
    }

    /** The same, but a search that runs out of time reports what it has tried. */
    public Refutation<T> runWithinTime(long seed, List<Integer> hints) {
        mayBeCutShort = true;
        return run(seed, hints);
    }

    /** Tries one chosen position, with no limit on time and without remembering it. */
    public Optional<Failure<T>> failureOn(T position) {
        chosen = true;
        best = examiner.examine(position, true);
        return best;
    }

    /** Ends the search at a chosen position's failure, as it is. */
    public Refutation<T> unshrunk(Failure<T> failure, long seed) {
        best = Optional.of(failure);
        began = System.nanoTime();
        standing = Standing.UNSHRUNK;
        return result(List.of(failure.position()), seed);
    }

    /**
     * Shrinks the last chosen position, if the rule was wrong there. If not, no other is tried.
     *
     * @throws LimitReached if no position could be tried
     */
    public Refutation<T> conclude(long seed) {
        if (best.isEmpty() || best.get().threw()) {
            standing = Standing.UNSHRUNK;
            return result(best.map(Failure::position).stream().toList(), seed);
        }
        began = System.nanoTime();
        T first = best.get().position();
        List<T> trace = trial(random -> first, 1, seed);
        return sweep(trace.isEmpty() ? List.of(first) : trace, seed);
    }

    public Refutation.Count tally() {
        return examiner.tally();
    }

    private Refutation<T> sweep(List<T> shrinking, long seed) {
        List<T> trace = shrinking;
        Optional<Failure<T>> shrunk = best;
        long gaps = examiner.gaps();
        boolean complete = game.sweep(shrunk.map(Failure::position), effort.sweep(), this::visit);
        if (complete && !late && examiner.gaps() == gaps) {
            standing = Standing.SMALLEST;
            trace = trace.isEmpty() ? best.map(Failure::position).stream().toList() : trace;
        } else if (!best.equals(shrunk)) {
            T swept = best.orElseThrow().position();
            List<T> further = trial(random -> swept, 1, seed);
            trace = !trace.isEmpty() ? trace : further.isEmpty() ? List.of(swept) : further;
        }
        return result(trace, seed);
    }

    private Refutation<T> result(List<T> trace, long seed) {
        if (best.isEmpty()) {
            requireDecided();
            return new Refutation<>(seed, examiner.tally(), Optional.empty());
        }
        Failure<T> failure = best.get();
        Optional<Judgement> truth = failure.threw() ? Optional.empty() : Optional.of(confirmed(failure.position()));
        return new Refutation<>(
                seed, examiner.tally(), Optional.of(new Refutation.Found<>(failure, truth, standing, trace)));
    }

    /** A draw can be as costly as a try, so none is made once time is out. */
    private T draw(Random random, List<Integer> hints) {
        for (int draws = 0;
                drawn == null || draws < DRAWS_PER_TRY && !outOfTime() && (draws == 0 || !examiner.admits(drawn));
                draws++) {
            drawn = game.draw(random, hints);
        }
        progress.report("random positions", ++done, effort.tries());
        return drawn;
    }

    private List<T> trial(Function<Random, T> generator, int tries, long seed) {
        BudgetedShrinker<T> shrinker = new BudgetedShrinker<>(game.shrinker(), game::size, this::outOfTime);
        Trace<T> trace = Trial.run(
                Shrinking.arbitrary(generator, shrinker),
                tries,
                seed,
                position -> outOfTime() ? Optional.empty() : examiner.examine(position, false));
        best = trace.last().or(() -> best);
        standing = late ? Standing.UNFINISHED : shrinker.standing();
        return trace.positions();
    }

    /** A rule meant for chosen positions may well throw on others, so there a throw does not displace a wrong answer. */
    private boolean visit(T position) {
        if (outOfTime()) {
            return false;
        }
        Optional<Failure<T>> failure = examiner.examine(position, true).filter(now -> !chosen || !now.threw());
        best = failure.or(() -> best);
        return failure.isEmpty();
    }

    private boolean outOfTime() {
        late = late || System.nanoTime() - began > effort.time().toNanos();
        return late;
    }

    /** Neither a counterexample nor its minimality means anything if the rule is not a function of the position. */
    private Judgement confirmed(T position) {
        Judgement truth = game.confirm(position);
        for (int repeat = 0; repeat < REPEATS && !outOfTime(); repeat++) {
            if (!examiner.repeats(position, truth)) {
                throw new LimitReached("the rule or its condition gives different answers on " + position);
            }
        }
        return truth;
    }

    private void requireDecided() {
        Refutation.Count tally = examiner.tally();
        if (late && !mayBeCutShort) {
            throw new LimitReached("the search met its limit of "
                    + effort.time().toSeconds() + " seconds, with no counterexample in " + tally);
        }
        if (tally.judged() == 0) {
            throw new LimitReached(
                    tally.unjudged() > 0
                            ? "every position was beyond the solver's reach"
                            : "no position that was tried meets the given condition; the search covers "
                                    + game.range());
        }
    }
}
