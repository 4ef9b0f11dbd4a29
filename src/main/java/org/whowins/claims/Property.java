package org.whowins.claims;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import org.whowins.claims.statistics.Bound;
import org.whowins.claims.statistics.Coverage;
import org.whowins.engine.Trial;
import org.whowins.engine.TrialResult;
import org.whowins.evidence.Counterexample;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.game.Case;
import org.whowins.game.LimitReached;
import org.whowins.game.Standing;

/**
 * Has jqwik search for a case on which a judge disagrees, and turns the result into evidence.
 *
 * @param subject the code under test, as a counterexample names it
 * @param line best play from a case, by the solver
 */
record Property<T extends Case>(String check, String subject, Judge<T> judge, Function<T, List<String>> line) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A try is a block of cases, made when its turn comes. The run fails unless it met exactly {@code expected} cases. */
    Evidence exhaustive(String bounds, List<Supplier<List<T>>> blocks, long expected) {
        AtomicLong cases = new AtomicLong();
        List<WatchedJudge.Failure<T>> failures = new ArrayList<>();
        try (WatchedJudge<T> watched = new WatchedJudge<>(judge, PATIENCE)) {
            undecidedIfThrown(Trial.exhaustive(blocks, block -> {
                        List<T> members = block.get();
                        cases.addAndGet(members.size());
                        watched.firstFailure(members).ifPresent(failures::add);
                        return failures.isEmpty();
                    })
                    .run());
        }
        if (!failures.isEmpty()) {
            return failed(Kind.EXHAUSTIVE, "The search of " + bounds + " found a counterexample.", failures);
        }
        Evidence held = Evidence.of(
                check,
                Kind.EXHAUSTIVE,
                Outcome.HELD,
                String.format(Locale.ROOT, "No disagreement on all %,d cases: %s.", cases.get(), bounds));
        return counted(held, "cases", cases.get(), expected);
    }

    /** The run fails unless each branch of {@code coverage} was met often. */
    Evidence random(String bounds, Arbitrary<T> cases, int tries, long seed, Coverage coverage) {
        List<WatchedJudge.Failure<T>> failures = new ArrayList<>();
        TrialResult<T> result;
        try (WatchedJudge<T> watched = new WatchedJudge<>(judge, PATIENCE)) {
            result = undecidedIfThrown(Trial.random(cases, tries, seed, specimen -> {
                        Optional<WatchedJudge.Failure<T>> failure = watched.firstFailure(List.of(specimen));
                        failure.ifPresent(failures::add);
                        return failure.isEmpty();
                    })
                    .run());
        }
        if (result.falsified()) {
            return failed(Kind.RANDOM, "Try " + result.tries() + " on " + bounds + " found a counterexample.", failures)
                    .with("seed", seed);
        }
        Evidence held = Evidence.of(
                        check,
                        Kind.RANDOM,
                        Outcome.HELD,
                        String.format(
                                Locale.ROOT,
                                "No disagreement on %,d %s. %s",
                                result.tries(),
                                bounds,
                                Bound.inWords(result.tries())))
                .with("tries", result.tries())
                .with("seed", seed)
                .with("failureRateBelow", Bound.afterNoFailures(result.tries()))
                .with(coverage.table());
        List<String> seldom = coverage.seldomMet(result.tries());
        return seldom.isEmpty()
                ? held
                : held.overruled(Outcome.FAILED, "The generator seldom reached: " + String.join("; ", seldom) + ".");
    }

    /** Adds a count to evidence that held, which fails if the count is not the known one. */
    static Evidence counted(Evidence evidence, String name, long count, long expected) {
        if (evidence.outcome() != Outcome.HELD) {
            return evidence;
        }
        Evidence with = evidence.with(name, count);
        return count == expected
                ? with
                : with.overruled(
                        Outcome.FAILED,
                        "The search counted " + count + " " + name + ", but there are " + expected + ".");
    }

    private Evidence failed(Kind kind, String summary, List<WatchedJudge.Failure<T>> trace) {
        WatchedJudge.Failure<T> last = trace.get(trace.size() - 1);
        return Evidence.of(check, kind, Outcome.FAILED, summary)
                .with(new Counterexample(
                        subject,
                        last.specimen(),
                        kind == Kind.RANDOM ? Standing.UNSHRINKABLE : Standing.UNSHRUNK,
                        last.disagreement().said(),
                        last.disagreement().truth(),
                        line.apply(last.specimen()),
                        trace.stream().<Case>map(WatchedJudge.Failure::specimen).toList(),
                        List.of()));
    }

    /** The watched judge reports what the code under test throws. What gets through is a limit or the harness's own fault. */
    private static <R> TrialResult<R> undecidedIfThrown(TrialResult<R> result) {
        result.thrown().ifPresent(fault -> {
            throw fault instanceof LimitReached limit ? limit : new IllegalStateException(fault);
        });
        return result;
    }
}
