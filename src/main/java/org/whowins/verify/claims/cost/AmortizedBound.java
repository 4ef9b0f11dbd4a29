package org.whowins.verify.claims.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Plot;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Table;

/** Measures the rotations of every edit pattern at every size, and fits their number to log n. */
public final class AmortizedBound {
    private static final String CHECK = "amortized-bound";
    private static final List<Integer> SIZES = List.of(100, 1_000, 10_000, 100_000, 1_000_000);

    private record Run(EditPattern pattern, int n, Ledger ledger) {
        double cost() {
            return (double) ledger.rotations / ledger.edits;
        }

        double bound() {
            return ledger.allowed / ledger.edits;
        }

        Optional<String> fault() {
            String where = format("\"%s\" on %,d edges", pattern.description(), n);
            if (!ledger.withinBound()) {
                return Optional.of(format(
                        "The pattern %s made %,d rotations in its first %,d edits, where the bound allows %,d.",
                        where, ledger.rotations, ledger.edits, (long) ledger.allowed));
            }
            // A tree that stopped splaying, or counting, would meet any upper bound. But in every binary tree the mean
            // depth is at least log2(n) - 2, and a splay makes one rotation for each level.
            if (pattern == EditPattern.RANDOM && cost() < Ledger.log2(n) / 2) {
                return Optional.of(format(
                        "The pattern %s made only %.2f rotations an edit: the tree does not splay, or does not count.",
                        where, cost()));
            }
            return Optional.empty();
        }
    }

    private AmortizedBound() {}

    public static Evidence check(long seed, Progress progress) {
        return check(RotatingTree::splay, SIZES, seed, progress);
    }

    static Evidence check(IntFunction<RotatingTree> build, List<Integer> sizes, long seed, Progress progress) {
        List<Run> runs = new ArrayList<>();
        for (int n : sizes) {
            for (EditPattern pattern : EditPattern.values()) {
                Run run = new Run(pattern, n, pattern.run(build, n, seed));
                runs.add(run);
                Optional<String> fault = run.fault();
                if (fault.isPresent()) {
                    return Evidence.of(CHECK, Kind.MEASURED, Outcome.FAILED, fault.get())
                            .with("seed", seed)
                            .with(counts(runs));
                }
                progress.report("counting rotations", runs.size(), (long) sizes.size() * EditPattern.values().length);
            }
        }
        return held(runs, seed);
    }

    private static Evidence held(List<Run> runs, long seed) {
        long edits = runs.stream().mapToLong(run -> run.ledger().edits).sum();
        double share =
                runs.stream().mapToDouble(run -> run.cost() / run.bound()).max().orElseThrow();
        SimpleRegression random = fit(of(EditPattern.RANDOM, runs));
        String summary = format(
                "On the running tree, %,d edits in %d patterns on %,d to %,d edges stayed within the bound, and no run"
                        + " used more than %.0f%% of it. A random edit costs %.2f more rotations each time n doubles.",
                edits,
                EditPattern.values().length,
                runs.get(0).n(),
                runs.get(runs.size() - 1).n(),
                Math.ceil(100 * share),
                random.getSlope());
        return Evidence.of(CHECK, Kind.MEASURED, Outcome.HELD, summary)
                .with("seed", seed)
                .with("edits", edits)
                .with(
                        "rotations",
                        runs.stream().mapToLong(run -> run.ledger().rotations).sum())
                .with("largestShareOfBound", rounded(share))
                .with("randomSlope", rounded(random.getSlope()))
                .with("randomRSquared", rounded(random.getRSquare()))
                .with(fits(runs))
                .with(counts(runs))
                .with(plot(runs));
    }

    private static Table counts(List<Run> runs) {
        List<List<String>> rows = new ArrayList<>();
        for (EditPattern pattern : EditPattern.values()) {
            for (Run run : of(pattern, runs)) {
                rows.add(List.of(
                        pattern.description(),
                        format("%,d", run.n()),
                        format("%,d", run.ledger().edits),
                        format("%.2f", run.cost()),
                        format("%.2f", run.bound()),
                        format("%,d", run.ledger().costliestEdit)));
            }
        }
        List<String> columns = List.of("pattern", "n", "edits", "rotations per edit", "bound", "costliest edit");
        return new Table("Rotations against the bound", columns, rows);
    }

    private static Table fits(List<Run> runs) {
        List<List<String>> rows = new ArrayList<>();
        for (EditPattern pattern : EditPattern.values()) {
            SimpleRegression fit = fit(of(pattern, runs));
            rows.add(List.of(
                    pattern.description(),
                    format("%.3f", fit.getSlope()),
                    format("%.2f", fit.getIntercept()),
                    format("%.4f", fit.getRSquare())));
        }
        List<String> columns = List.of("pattern", "slope", "intercept", "R squared");
        return new Table("Least-squares fit of rotations per edit to log2 n", columns, rows);
    }

    private static Plot plot(List<Run> runs) {
        List<Plot.Series> series = new ArrayList<>();
        for (EditPattern pattern : EditPattern.values()) {
            series.add(series(pattern.description(), false, of(pattern, runs), Run::cost));
        }
        List<Run> random = of(EditPattern.RANDOM, runs);
        SimpleRegression fit = fit(random);
        series.add(series("fit to the random edits", true, random, run -> fit.predict(Ledger.log2(run.n()))));
        series.add(series("bound on the random edits", true, random, Run::bound));
        return new Plot("Rotations per edit, as measured", "log2 n", "rotations per edit", series);
    }

    private static Plot.Series series(String name, boolean dashed, List<Run> runs, ToDoubleFunction<Run> height) {
        List<Plot.Point> points = runs.stream()
                .map(run -> new Plot.Point(rounded(Ledger.log2(run.n())), rounded(height.applyAsDouble(run))))
                .toList();
        return new Plot.Series(name, dashed, points);
    }

    private static SimpleRegression fit(List<Run> runs) {
        SimpleRegression fit = new SimpleRegression();
        runs.forEach(run -> fit.addData(Ledger.log2(run.n()), run.cost()));
        return fit;
    }

    private static List<Run> of(EditPattern pattern, List<Run> runs) {
        return runs.stream().filter(run -> run.pattern() == pattern).toList();
    }

    private static double rounded(double value) {
        return Math.round(value * 10_000) / 10_000.0;
    }

    private static String format(String text, Object... values) {
        return String.format(Locale.ROOT, text, values);
    }
}
