package org.whowins.tools.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Standing;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.tools.stress.program.Interruption;
import org.whowins.tools.stress.program.Subject;

/** One stress test: it finds a failure, makes sure that the failure repeats, shrinks it, and makes sure again. */
public final class Stress<T> {
    static final String USERS_OWN = "given";

    /** @param clock in nanoseconds */
    public record Times(Duration timeout, Duration shrinking, LongSupplier clock) {
        /** A program that just makes it one time and just misses the next is slow, not flaky. */
        boolean isNarrowMiss(JudgedRun<?> failure, Duration otherRun) {
            return failure.verdict() == Verdict.TLE && otherRun.multipliedBy(2).compareTo(timeout) > 0;
        }
    }

    private final Protocol<T> protocol;
    private final CachingRunner<T> runner;
    private final Times limits;
    private final Progress progress;
    private final Consumer<String> news;
    private final Map<String, Integer> cases = new LinkedHashMap<>();
    private long unprovedAnswers;

    /** @param news is told of the first failure, since shrinking it may take a while */
    public Stress(Protocol<T> protocol, Subject subject, Times limits, Progress progress, Consumer<String> news) {
        this.protocol = protocol;
        this.limits = limits;
        this.progress = progress;
        this.news = news;
        runner = new CachingRunner<>(protocol, subject, limits.timeout());
    }

    public StressResult<T> search(long seed, int randomCases) {
        return search(Batch.of(protocol, seed, randomCases));
    }

    /** @throws Undecided if no case is allowed, or on an interruption before any failure */
    public StressResult<T> search(List<Batch<T>> batches) {
        Optional<JudgedRun<T>> failure = batches.stream()
                .flatMap(batch -> firstFailure(batch.kind(), batch.tests().get().iterator(), batch.count()).stream())
                .findFirst();
        if (cases.isEmpty()) {
            throw new Undecided(Undecided.Reason.NO_POSITION, "found no case to try with " + protocol.limits());
        }
        return findings(failure);
    }

    /** Starts from a test of the user's. They expect it to fail, so a pass is tried again before it is believed. */
    public StressResult<T> from(T test) {
        Optional<JudgedRun<T>> failure = firstFailure(USERS_OWN, List.of(test));
        List<Verdict> verdicts = new ArrayList<>(List.of(Verdict.AC));
        while (failure.isEmpty() && verdicts.size() <= Pursuit.FEWEST_REPEATS) {
            JudgedRun<T> again = runBeforeAnyFailure(test);
            verdicts.add(again.verdict());
            if (again.verdict() != Verdict.AC && !limits.isNarrowMiss(again, runner.slowest())) {
                return new StressResult<>(
                        cases,
                        unprovedAnswers,
                        runner.slowest(),
                        Optional.of(new StressResult.Shrunk<>(
                                Verdict.FLAKY, again, verdicts, Standing.UNSHRUNK, List.of(test), verdicts.size())));
            }
            failure = Optional.of(again).filter(attempt -> attempt.verdict() != Verdict.AC);
        }
        return findings(failure);
    }

    private StressResult<T> findings(Optional<JudgedRun<T>> failure) {
        return new StressResult<>(cases, unprovedAnswers, runner.slowest(), failure.map(this::pursue));
    }

    private Optional<JudgedRun<T>> firstFailure(String kind, List<T> tests) {
        return firstFailure(kind, tests.iterator(), tests.size());
    }

    private Optional<JudgedRun<T>> firstFailure(String kind, Iterator<T> tests, int count) {
        for (int done = 0; tests.hasNext(); done++) {
            progress.report("Trying " + kind + " cases", done, count);
            T test = tests.next();
            if (protocol.allows(test) && runner.known(test) == null) {
                JudgedRun<T> attempt = runBeforeAnyFailure(test);
                cases.merge(kind, 1, Integer::sum);
                unprovedAnswers += protocol.unprovedAnswers(test);
                if (attempt.verdict() != Verdict.AC) {
                    return Optional.of(attempt);
                }
            }
        }
        return Optional.empty();
    }

    private JudgedRun<T> runBeforeAnyFailure(T test) {
        try {
            return runner.run(test);
        } catch (Interruption.Noticed interrupted) {
            throw new Undecided(
                    Undecided.Reason.INTERRUPTED, "interrupted after " + runner.runs() + " runs, none of which failed");
        }
    }

    private StressResult.Shrunk<T> pursue(JudgedRun<T> first) {

        if (!limits.shrinking().isZero()) {
            news.accept(
                    first.verdict() + " on an input of " + Counts.of(protocol.numbers(first.test()).length, "number")
                            + ". Shrinking it; Ctrl-C keeps the best so far.");
        }
        return new Pursuit<>(runner, first, limits, progress).run();
    }
}
