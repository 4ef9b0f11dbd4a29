package org.whowins.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.whowins.evidence.Progress;
import org.whowins.game.Descent;
import org.whowins.game.row.RowOrder;
import org.whowins.stress.program.Interruption;

/**
 * Shrinks one failure, keeping its verdict, within a budget of time. A TLE goes first with {@link AdaptiveTimeout}, and its steps
 * must overrun the timeout by half, so that the result is no accident of the clock.
 */
final class Reduction<T> implements Descent<T> {
    private static final int LARGE = 1000;
    private static final int FRUITLESS_RUNS = 300;
    private static final int BOLD_CANDIDATES = 50;
    private static final int MOST_EXHAUSTIVE_RUNS = 120;
    private static final long MOST_NUMBERS_IN_TRACE = 1_500_000;

    /** Unwinds the passes. With no finish, they start again. */
    private static final class Halt extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final Finish finish;

        Halt(Finish finish) {
            this.finish = finish;
        }
    }

    private final CachingRunner<T> bench;
    private final Protocol<T> protocol;
    private final Verdict verdict;
    private final Duration budget;
    private final Progress progress;
    private final LongSupplier clock;
    private final long began;
    private final List<T> trace = new ArrayList<>();
    private long numbersInTrace;
    private JudgedRun<T> failure;
    private T best;
    private int[] bestNumbers;
    private long lastGain;
    private long runsAtLastGain;
    private AdaptiveTimeout haste;

    /** @param clock in nanoseconds */
    Reduction(CachingRunner<T> bench, JudgedRun<T> first, Duration budget, Progress progress, LongSupplier clock) {
        this.bench = bench;
        this.budget = budget;
        this.progress = progress;
        this.clock = clock;
        protocol = bench.protocol();
        verdict = first.verdict();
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

    Finish run() {
        try {
            if (verdict == Verdict.TLE) {
                shrinkHastily();
            }
            return passes();
        } catch (Halt halt) {
            return halt.finish;
        } catch (Interruption.Noticed interrupted) {
            return Finish.INTERRUPTED;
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
        Verdict known = bench.known(candidate);
        if (known != null && known != verdict) {
            return false;
        }
        Duration limit = haste == null ? fullLimit() : haste.limit(protocol.numbers(candidate).length, fullLimit());
        JudgedRun<T> attempt = bench.run(candidate, limit);
        if (attempt.verdict() != verdict) {
            return false;
        }
        if (limit.equals(fullLimit())) {
            accept(attempt);
            dropWhatFollowsTheFault();
        } else {
            moveTo(candidate);
            if (haste.stepIsDueForATest()) {
                confirmHastySteps();
            }
        }
        return true;
    }

    private void shrinkHastily() {
        T least = protocol.small().filter(protocol::allows).findFirst().orElse(best);
        if (!isSmaller(least) || offer(least)) {
            return;
        }
        haste = new AdaptiveTimeout(bench.run(least).execution().time());
        try {
            while (haste.isWorthTrying(bench.timeout()) && !hastyPasses()) {
                moveTo(failure.specimen());
            }
        } finally {
            haste = null;
            moveTo(failure.specimen());
        }
    }

    /** False if steps have to be taken back. */
    private boolean hastyPasses() {
        try {
            passes();
            confirmHastySteps();
            return true;
        } catch (Halt halt) {
            if (halt.finish != null) {
                throw halt;
            }
            return false;
        }
    }

    private void confirmHastySteps() {
        if (best != failure.specimen()) {
            JudgedRun<T> attempt = bench.run(best, fullLimit());
            if (attempt.verdict() != verdict) {
                haste.refuted(attempt.execution().time(), bestNumbers.length);
                throw new Halt(null);
            }
            accept(attempt);
        }
    }

    private Finish passes() {
        dropWhatFollowsTheFault();
        protocol.cut(this);
        do {
            followTheShrinker();
        } while (protocol.small().anyMatch(this::offer));
        List<T> listed = protocol.smallestOfAll();
        List<T> smaller =
                listed.stream().filter(this::isSmaller).filter(protocol::allows).toList();
        if (isSmaller(listed.get(listed.size() - 1)) || smaller.size() > MOST_EXHAUSTIVE_RUNS) {
            return Finish.UNSHRINKABLE;
        }
        smaller.stream().anyMatch(this::offer);
        // A smaller input that fails in another way is no step, yet it forbids the word "smallest". So does one
        // that was let off by a TLE's margin.
        return smaller.stream()
                        .filter(this::isSmaller)
                        .allMatch(other -> verdict != Verdict.TLE && bench.known(other) == Verdict.AC)
                ? Finish.SMALLEST
                : Finish.UNSHRINKABLE;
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
            throw new Halt(Finish.OUT_OF_TIME);
        }
        // A large case has more candidates than any budget could try.
        if (bestNumbers.length > LARGE
                && now - lastGain > budget.toNanos() / 6
                && bench.runs() - runsAtLastGain > FRUITLESS_RUNS) {
            throw new Halt(Finish.STALLED);
        }
        progress.report(
                String.format(Locale.ROOT, "Down to %,d numbers; seconds used", bestNumbers.length),
                (now - began) / 1_000_000_000,
                budget.toSeconds());
    }

    private Duration fullLimit() {
        return verdict == Verdict.TLE ? bench.timeout().multipliedBy(3).dividedBy(2) : bench.timeout();
    }

    private boolean isSmaller(T candidate) {
        return RowOrder.SMALLEST_FIRST.compare(protocol.numbers(candidate), bestNumbers) < 0;
    }

    private void accept(JudgedRun<T> attempt) {
        failure = attempt;
        moveTo(attempt.specimen());
        trace.add(best);
        numbersInTrace += bestNumbers.length;
        while (numbersInTrace > MOST_NUMBERS_IN_TRACE && trace.size() > 2) {
            numbersInTrace -= protocol.numbers(trace.remove(1)).length;
        }
    }

    private void moveTo(T specimen) {
        best = specimen;
        bestNumbers = protocol.numbers(specimen);
        lastGain = clock.getAsLong();
        runsAtLastGain = bench.runs();
    }
}
