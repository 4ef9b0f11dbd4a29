package org.whowins.tools.refute;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Standing;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.BudgetedShrinker;
import org.whowins.core.shrink.Failure;
import org.whowins.core.shrink.Shrinking;
import org.whowins.core.shrink.Trace;
import org.whowins.core.shrink.Trial;

/**
 * One search for a counterexample. jqwik tries random positions and shrinks the first failure. Then a sweep, smallest
 * first, tries the positions below it, or the small ones if nothing failed. Where judging may be slow, a short sweep
 * comes before all that, so that the time is not spent on large positions while a small one refutes the rule. In place
 * of the random positions, the caller may choose its own with {@link #failureOn} and then {@link #conclude}.
 */
public final class Refuter<T extends Case> {
    /** The subject of a failure of the condition that narrows the positions. */
    public static final String CONDITION = "the condition";

    /** For a search to which the user has given no time of their own. */
    public static final Duration USUAL_TIME = Duration.ofSeconds(60);

    /** Draws spent on finding one position that meets the condition. */
    private static final int DRAWS_PER_TRY = 10;

    private static final long OPENING_SWEEP = 60_000;
    private static final int REPEATS = 20;

    /** The smallest failure so far, and the steps that led to it or to a larger one. */
    private record Lead<T>(Failure<T> failure, Standing standing, List<T> trace) {
        static <T> Lead<T> unshrunk(Failure<T> failure) {
            return new Lead<>(failure, Standing.UNSHRUNK, List.of(failure.position()));
        }
    }

    /** @param complete whether every position before the place where the sweep stopped was judged */
    private record Swept<T>(Optional<Failure<T>> failure, boolean complete) {}

    private final Oracle<T> oracle;
    private final Sampler<T> sampler;
    private final Examiner<T> examiner;
    private final Effort effort;
    private final Progress progress;
    private long draws;

    public Refuter(Game<T> game, Predicate<T> rule, Predicate<T> given, Effort effort, Progress progress) {
        this.oracle = game.oracle();
        this.sampler = game.sampler();
        this.examiner = new Examiner<>(oracle, sampler, rule, given);
        this.effort = effort;
        this.progress = progress;
    }

    /**
     * Call it once.
     *
     * @throws Undecided if time ran out before anything was found, or no position could be tried
     */
    public Refutation<T> run(long seed, List<Integer> hints, Budget budget) {
        Refutation<T> refutation = runWithinTime(seed, hints, budget);
        if (refutation.found().isEmpty() && refutation.cutShort()) {
            throw new Undecided(
                    Undecided.Reason.TIME,
                    "the search met its " + budget.timeLimit() + ", with no counterexample in " + tally());
        }
        return refutation;
    }

    /** The same, but a search that runs out of time reports what it has tried. */
    public Refutation<T> runWithinTime(long seed, List<Integer> hints, Budget budget) {
        Optional<Lead<T>> lead = opening(seed, budget).or(() -> random(seed, hints, budget));
        return result(improved(lead, any -> true, seed, budget), seed, budget);
    }

    /**
     * Tries one chosen position, without remembering it.
     *
     * @throws Undecided if the time has run out
     */
    public Optional<Failure<T>> failureOn(T position, Budget budget) {
        budget.check();
        return examiner.examine(position, true, budget);
    }

    /** Ends the search at a chosen position's failure, as it is. */
    public Refutation<T> unshrunk(Failure<T> failure, long seed, Budget budget) {
        return result(Optional.of(Lead.unshrunk(failure)), seed, budget);
    }

    /**
     * Shrinks a chosen position on which the rule was wrong. Without one, no other position is tried. A rule meant for
     * chosen positions may well throw on others, so here a throw does not displace a wrong answer.
     *
     * @throws Undecided if no position could be tried
     */
    public Refutation<T> conclude(Optional<Failure<T>> failure, long seed, Budget budget) {
        if (failure.isEmpty() || failure.get().threw()) {
            return result(failure.map(Lead::unshrunk), seed, budget);
        }
        Budget shrinking = budget.limitedTo(USUAL_TIME);
        Optional<Lead<T>> shrunk = Optional.of(shrunk(failure.get(), seed, shrinking));
        return result(improved(shrunk, smaller -> !smaller.threw(), seed, shrinking), seed, shrinking);
    }

    public Refutation.Count tally() {
        return examiner.tally();
    }

    private Optional<Lead<T>> opening(long seed, Budget budget) {
        if (!oracle.mayBeSlow()) {
            return Optional.empty();
        }
        long most = Math.min(OPENING_SWEEP, effort.sweep());
        return sweep(Optional.empty(), most, position -> examiner.examine(position, false, budget), budget)
                .failure()
                .map(failure -> shrunk(failure, seed, budget));
    }

    private Optional<Lead<T>> random(long seed, List<Integer> hints, Budget budget) {
        try {
            return trial(random -> draw(random, hints, budget), effort.tries(), seed, budget);
        } catch (Budget.Exhausted outOfTime) {
            return Optional.empty();
        }
    }

    private T draw(Random random, List<Integer> hints, Budget budget) {
        budget.check();
        T drawn = sampler.draw(random, hints, budget);
        for (int count = 1; count < DRAWS_PER_TRY && !examiner.admits(drawn); count++) {
            budget.check();
            drawn = sampler.draw(random, hints, budget);
        }
        progress.report("random positions", ++draws, effort.tries());
        return drawn;
    }

    private Lead<T> shrunk(Failure<T> failure, long seed, Budget budget) {
        return trial(random -> failure.position(), 1, seed, budget)
                .orElseGet(() -> new Lead<>(failure, Standing.UNFINISHED, List.of(failure.position())));
    }

    private Optional<Lead<T>> trial(Function<Random, T> generator, int tries, long seed, Budget budget) {
        BudgetedShrinker<T> shrinker = new BudgetedShrinker<>(sampler.shrinker(), sampler::size, budget::isOutOfTime);
        Trace<T> trace = Trial.run(
                Shrinking.arbitrary(generator, shrinker),
                tries,
                seed,
                position -> examiner.examine(position, false, budget));
        Standing standing = budget.isOutOfTime() ? Standing.UNFINISHED : shrinker.standing();
        return trace.last().map(failure -> new Lead<>(failure, standing, trace.positions()));
    }

    /** The lead after a sweep below it. The trace stays the first one, since that shows how shrinking went. */
    private Optional<Lead<T>> improved(Optional<Lead<T>> lead, Predicate<Failure<T>> counts, long seed, Budget budget) {
        Swept<T> swept = sweep(
                lead.map(known -> known.failure.position()),
                effort.sweep(),
                position -> examiner.examine(position, true, budget).filter(counts),
                budget);
        Optional<Lead<T>> best = swept.failure
                .map(failure -> swept.complete ? Lead.unshrunk(failure) : shrunk(failure, seed, budget))
                .or(() -> lead);
        return best.map(smallest -> new Lead<>(
                smallest.failure, swept.complete ? Standing.SMALLEST : smallest.standing, lead.orElse(smallest).trace));
    }

    private Swept<T> sweep(Optional<T> bound, long most, Function<T, Optional<Failure<T>>> examine, Budget budget) {
        List<Failure<T>> failures = new ArrayList<>();
        long gaps = examiner.gaps();
        boolean whole = sampler.sweep(bound, most, position -> {
            if (budget.isOutOfTime()) {
                return false;
            }
            examine.apply(position).ifPresent(failures::add);
            return failures.isEmpty();
        });
        return new Swept<>(failures.stream().findFirst(), whole && !budget.isOutOfTime() && examiner.gaps() == gaps);
    }

    private Refutation<T> result(Optional<Lead<T>> lead, long seed, Budget budget) {
        boolean cutShort = budget.isOutOfTime();
        if (lead.isEmpty() && tally().judged() == 0) {
            throw nothingJudged(budget);
        }
        Optional<Refutation.Found<T>> found = lead.map(last ->
                new Refutation.Found<>(last.failure, confirmed(last.failure, budget), last.standing, last.trace));
        return new Refutation<>(seed, tally(), sampler.range(), cutShort, found);
    }

    /** Neither a counterexample nor its minimality means anything if the rule is not a function of the position. */
    private Optional<Judgement> confirmed(Failure<T> failure, Budget budget) {
        if (failure.threw()) {
            return Optional.empty();
        }
        T position = failure.position();
        Judgement truth = oracle.confirm(position, examiner.truthAt(position));
        for (int repeat = 0; repeat < REPEATS && !budget.isOutOfTime(); repeat++) {
            if (!examiner.repeats(position, truth)) {
                throw new Undecided(
                        Undecided.Reason.INCONSISTENT,
                        "the rule or its condition gives different answers on " + position);
            }
        }
        return Optional.of(truth);
    }

    private Undecided nothingJudged(Budget budget) {
        if (budget.isOutOfTime()) {
            return new Undecided(
                    Undecided.Reason.TIME,
                    "the search met its " + budget.timeLimit() + " before it had judged a position");
        }
        if (tally().unjudged() > 0) {
            return new Undecided(Undecided.Reason.WORK, "every position was beyond the solver's reach");
        }
        return new Undecided(
                Undecided.Reason.NO_POSITION,
                "no position that was tried meets the given condition; the search covers " + sampler.range());
    }
}
