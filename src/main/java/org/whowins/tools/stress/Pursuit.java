package org.whowins.tools.stress;

import java.util.ArrayList;
import java.util.List;
import org.whowins.core.model.Standing;
import org.whowins.core.report.evidence.Progress;
import org.whowins.tools.stress.program.Interruption;

/** What follows a first failure: it is repeated to see whether it is steady, shrunk, and repeated again. */
final class Pursuit<T> {
    static final int FEWEST_REPEATS = 2;
    private static final int MOST_REPEATS = 8;
    private static final long REPEATING_NANOS = 2_000_000_000L;

    /** The verdicts of some runs on one input, and whether they count as the same. */
    private record Repeats(List<Verdict> verdicts, boolean steady) {
        boolean includeAPass() {
            return !steady && verdicts.contains(Verdict.AC);
        }
    }

    private final CachingRunner<T> runner;
    private final Stress.Times times;
    private final Reduction<T> reduction;
    private final Verdict firstVerdict;
    private Standing standing = Standing.UNSHRUNK;

    /** The latest repeats that varied or, if none has, the latest. */
    private Repeats telling;

    Pursuit(CachingRunner<T> runner, JudgedRun<T> first, Stress.Times times, Progress progress) {
        this.runner = runner;
        this.times = times;
        reduction = new Reduction<>(runner, first, times.shrinking(), progress, times.clock());
        firstVerdict = first.verdict();
        telling = new Repeats(List.of(firstVerdict), true);
    }

    /** Call it once. An interruption leaves the best case so far. */
    StressResult.Shrunk<T> run() {
        long runsBefore = runner.runs();
        boolean mayShrink = !times.shrinking().isZero();
        try {
            telling = repeats();
            if (mayShrink && telling.steady) {
                shrink(firstVerdict);
            }
            // A program that always fails, but in different ways, is shrunk on any failure.
            if (mayShrink && !telling.steady && !telling.includeAPass()) {
                shrink(Verdict.FLAKY);
            }
        } catch (Interruption.Noticed interrupted) {
            standing = standing == Standing.UNSHRUNK ? Standing.INTERRUPTED : standing;
        }
        // Runs that pass prove nothing of a flaky program.
        boolean unreliable = telling.includeAPass() && standing != Standing.UNSHRUNK;
        return new StressResult.Shrunk<>(
                telling.steady ? firstVerdict : Verdict.FLAKY,
                reduction.failure(),
                telling.verdicts,
                unreliable ? Standing.UNRELIABLE : standing,
                reduction.trace(),
                runner.runs() - runsBefore);
    }

    private void shrink(Verdict kept) {
        standing = reduction.run(kept);
        Repeats after = standing == Standing.INTERRUPTED
                ? new Repeats(List.of(reduction.failure().verdict()), true)
                : repeats();
        if (telling.steady || !after.steady) {
            telling = after;
        }
    }

    /** Runs the smallest failing case a few more times. */
    private Repeats repeats() {
        JudgedRun<T> failure = reduction.failure();
        List<Verdict> verdicts = new ArrayList<>(List.of(failure.verdict()));
        long began = times.clock().getAsLong();
        boolean steady = true;
        for (int done = 0; done < MOST_REPEATS; done++) {
            if (done >= FEWEST_REPEATS && times.clock().getAsLong() - began > REPEATING_NANOS) {
                break;
            }
            JudgedRun<T> again = runner.run(failure.test());
            verdicts.add(again.verdict());
            steady &= again.verdict() == failure.verdict()
                    || times.isNarrowMiss(failure, again.execution().time());
            if (!steady && again.verdict() == Verdict.AC) {
                break;
            }
        }
        return new Repeats(verdicts, steady);
    }
}
