package org.whowins.verify.claims.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Table;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.games.geography.bouquet.Bouquets;

/** Chi-square tests of what the generators say about themselves. */
public final class Distributions {
    /** Far below 10^-9, since the tests add up and the chi-square tail is an approximation. */
    private static final double LEVEL = 1e-12;

    private static final int DRAWS = 30_000;

    /** @param shares the relative chances of the classes that {@code draw} numbers from 0 */
    record Stated(String words, double[] shares, ToIntFunction<Random> draw) {}

    private Distributions() {}

    public static Evidence check(long seed) {
        return check(
                seed,
                List.of(
                        new Stated(
                                "A cycle's length is uniform",
                                uniform(12),
                                random -> Cycles.upTo(random, 12, 9).length() - 1),
                        new Stated(
                                "A cycle's minimum is 0 one time in three, and else uniform",
                                new double[] {2, 1, 1, 1, 1},
                                random -> Collections.min(
                                        Cycles.upTo(random, 12, 5).weights())),
                        new Stated(
                                "A bouquet's number of cycles is uniform",
                                uniform(7),
                                random -> Bouquets.upTo(random, 7, 20).lengths().size() - 1),
                        new Stated(
                                "A petal's length is uniform",
                                uniform(18),
                                random -> (int) Bouquets.upTo(random, 1, 20).edges() - Bouquets.SHORTEST),
                        new Stated(
                                "The kinds of edit are equally likely",
                                uniform(3),
                                random -> firstEdit(random).kind().ordinal()),
                        new Stated("A deletion's rank is uniform", uniform(10), Distributions::deletedRank)));
    }

    static Evidence check(long seed, List<Stated> statements) {
        Random random = new Random(seed);
        List<List<String>> rows = new ArrayList<>();
        List<String> rejected = new ArrayList<>();
        for (Stated stated : statements) {
            long[] seen = new long[stated.shares().length];
            for (int draw = 0; draw < DRAWS; draw++) {
                seen[stated.draw().applyAsInt(random)]++;
            }
            double chance = new ChiSquareTest().chiSquareTest(stated.shares(), seen);
            rows.add(List.of(stated.words(), String.format(Locale.ROOT, "%.3g", chance)));
            if (!(chance >= LEVEL)) {
                rejected.add(stated.words());
            }
        }
        Evidence held = Evidence.of(
                        "generator-distributions",
                        Kind.AUDIT,
                        Outcome.HELD,
                        "Chi-square tests reject none of the generators' " + statements.size()
                                + " stated distributions.")
                .with("drawsEach", DRAWS)
                .with("level", LEVEL)
                .with("seed", seed)
                .with(new Table("Chi-square tests", List.of("stated", "p"), rows));
        return rejected.isEmpty()
                ? held
                : held.overruled(Outcome.FAILED, "A chi-square test rejects: " + String.join("; ", rejected) + ".");
    }

    private static Edit firstEdit(Random random) {
        return Scripts.ofSize(random, 10, 1, 9).edits().get(0);
    }

    private static int deletedRank(Random random) {
        Edit edit = firstEdit(random);
        while (edit.kind() != Edit.Kind.DELETE) {
            edit = firstEdit(random);
        }
        return edit.rank() - 1;
    }

    private static double[] uniform(int classes) {
        double[] shares = new double[classes];
        Arrays.fill(shares, 1);
        return shares;
    }
}
