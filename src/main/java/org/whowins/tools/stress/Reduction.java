package org.whowins.tools.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Descent;
import org.whowins.core.model.Standing;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.report.evidence.Progress;
import org.whowins.tools.stress.program.Interruption;

/**
 * Shrinks one failure, keeping its verdict, within a budget of time. A TLE goes first with {@link AdaptiveTimeout}, and its steps
 * must overrun the timeout by half, so that the result is no accident of the clock.
 */
final class Reduction<T> implements Descent<T> {
    private static final int LARGE = 1000;

    /** A large case has stalled after so many runs without a step, if they also took one of so many parts of the budget. */
    private static final int FRUITLESS_RUNS = 300;

    private static final int FRUITLESS_PARTS = 6;

    /** A shrinker lists its boldest steps first. After one of those it is worth starting from the top again. */
    private static final int BOLD_CANDIDATES = 50;

    private static final int MOST_EXHAUSTIVE_RUNS = 120;
    private static final long MOST_NUMBERS_IN_TRACE = 1_500_000;

    /** Unwinds the passes, because steps that were taken by the guessed timeout fail under the real one. */
    private static final class WrongGuess extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Unwinds the passes for good. */
    private static final class Halt extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final Standing standing;

        Halt(Standing standing) {
            this.standing = standing;
        }
    }

    private final CachingRunner<T> runner;
    private final Protocol<T> protocol;

    private final Duration budget;
    private final Progress progress;
    private final LongSupplier clock;
    private final long began;
    private final List<T> trace = new ArrayList<>();
    private long numbersInTrace;
    private Verdict verdict;
    private JudgedRun<T> failure;
    private T best;
    private int[] bestNumbers;
    private long lastGain;
    private long runsAtLastGain;
    private AdaptiveTimeout guess;

    /** @param clock in nanoseconds */
    Reduction(CachingRunner<T> runner, JudgedRun<T> first, Duration budget, Progress progress, LongSupplier clock) {
        this.runner = runner;
        this.budget = budget;
        this.progress = progress;
        this.clock = clock;
        protocol = runner.protocol();

        began = clock.getAsLong();
        accept(first);
    }

    /** The smallest case that was seen to fail under the full limits. */
    JudgedRun<T> failure() {
        return failure;
    }

    /** The first failure, then the steps; where they are huge, only the last of them. */
    List<T> trace() {
        return trace;
    }

    /** @param kept the verdict that every step has; FLAKY for any failure */
    Standing run(Verdict kept) {
        verdict = kept;
        try {
            if (verdict == Verdict.TLE) {
                shrinkByTheGuess();
            }
            return passes();
        } catch (Halt halt) {
            return halt.standing;
        } catch (Interruption.Noticed interrupted) {
            return Standing.INTERRUPTED;
        }
    }

    @Override
    public T best() {
        return best;
    }

    @Override
    public boolean offer(T candidate) {
        keepToBudget();
        if (!isSmaller(candidate) || !protocol.allows(candidate)) {
            return false;
        }
        Verdict known = runner.known(candidate);
        if (known != null && !isKept(known)) {
            return false;
        }
        Duration limit = guess == null ? fullLimit() : guess.limit(protocol.numbers(candidate).length, fullLimit());
        JudgedRun<T> attempt = runner.run(candidate, limit);
        if (!isKept(attempt.verdict())) {
            return false;
        }
        if (limit.equals(fullLimit())) {
            accept(attempt);
            dropWhatFollowsTheFault();
        } else {
            moveTo(candidate);
            if (guess.stepIsDueForATest()) {
                confirmGuessedSteps();
            }
        }
        return true;
    }

    private void shrinkByTheGuess() {
        T least = protocol.small().filter(protocol::allows).findFirst().orElse(best);
        if (!isSmaller(least) || offer(least)) {
            return;
        }
        guess = new AdaptiveTimeout(runner.run(least).execution().time());
        try {
            while (guess.isWorthTrying(runner.timeout()) && !passesByTheGuess()) {
                moveTo(failure.test());
            }
        } finally {
            guess = null;
            moveTo(failure.test());
        }
    }

    /** False if steps have to be taken back. */
    private boolean passesByTheGuess() {
        try {
            passes();
            confirmGuessedSteps();
            return true;
        } catch (WrongGuess wrong) {
            return false;
        }
    }

    private void confirmGuessedSteps() {
        if (best != failure.test()) {
            JudgedRun<T> attempt = runner.run(best, fullLimit());
            if (attempt.verdict() != verdict) {
                guess.refuted(attempt.execution().time(), bestNumbers.length);
                throw new WrongGuess();
            }
            accept(attempt);
        }
    }

    private Standing passes() {
        dropWhatFollowsTheFault();
        protocol.cut(this);
        do {
            followTheShrinker();
        } while (Stream.concat(protocol.small(), protocol.boundary()).anyMatch(this::offer));
        return tryAllSmaller();
    }

    /** Only if they are few enough to be listed and run. */
    private Standing tryAllSmaller() {
        List<T> listed = protocol.smallestOfAll();
        List<T> smaller =
                listed.stream().filter(this::isSmaller).filter(protocol::allows).toList();
        if (isSmaller(listed.get(listed.size() - 1)) || smaller.size() > MOST_EXHAUSTIVE_RUNS) {
            return Standing.UNSHRINKABLE;
        }
        smaller.stream().anyMatch(this::offer);
        // A smaller input that fails in another way is no step, yet it forbids the word "smallest". So does one
        // that was let off by a TLE's margin.
        return smaller.stream()
                        .filter(this::isSmaller)
                        .allMatch(other -> verdict != Verdict.TLE && runner.known(other) == Verdict.AC)
                ? Standing.SMALLEST
                : Standing.UNSHRINKABLE;
    }

    /** After a step deep in the list, the search goes on from there; it ends only after a whole list has failed. */
    private void followTheShrinker() {
        int from = 0;
        while (true) {
            int step = firstStep(from);
            if (step < 0 && from == 0) {
                return;
            }
            from = step > BOLD_CANDIDATES ? step : 0;
        }
    }

    private int firstStep(int from) {
        Iterator<T> candidates = protocol.shrinker().smaller(best).iterator();
        for (int index = 0; candidates.hasNext(); index++) {
            T candidate = candidates.next();
            keepToBudget();
            if (index >= from && offer(candidate)) {
                return index;
            }
        }
        return -1;
    }

    /** What comes after the first wrong answer is seldom needed. A crash may have lost its buffered answers. */
    private void dropWhatFollowsTheFault() {
        if (verdict == Verdict.WA) {
            offer(protocol.upTo(best, failure.comparison().agreed()));
        }
    }

    private void keepToBudget() {
        long now = clock.getAsLong();
        if (now - began >= budget.toNanos()) {
            throw new Halt(Standing.UNFINISHED);
        }
        // A large case has more candidates than any budget could try.
        if (bestNumbers.length > LARGE
                && now - lastGain > budget.toNanos() / FRUITLESS_PARTS
                && runner.runs() - runsAtLastGain > FRUITLESS_RUNS) {
            throw new Halt(Standing.STALLED);
        }
        progress.report(
                "Down to " + Counts.of(bestNumbers.length, "number") + "; seconds used",
                (now - began) / 1_000_000_000,
                budget.toSeconds());
    }

    private Duration fullLimit() {
        return verdict == Verdict.TLE ? runner.timeout().multipliedBy(3).dividedBy(2) : runner.timeout();
    }

    private boolean isSmaller(T candidate) {
        return RowOrder.SMALLEST_FIRST.compare(protocol.numbers(candidate), bestNumbers) < 0;
    }

    private void accept(JudgedRun<T> attempt) {
        failure = attempt;
        moveTo(attempt.test());
        trace.add(best);
        numbersInTrace += bestNumbers.length;
        while (numbersInTrace > MOST_NUMBERS_IN_TRACE && trace.size() > 2) {
            numbersInTrace -= protocol.numbers(trace.remove(1)).length;
        }
    }

    private void moveTo(T test) {
        best = test;
        bestNumbers = protocol.numbers(test);
        lastGain = clock.getAsLong();
        runsAtLastGain = runner.runs();
    }

    private boolean isKept(Verdict other) {
        return verdict == Verdict.FLAKY ? other != Verdict.AC : other == verdict;
    }
}
