package org.whowins.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.whowins.claims.statistics.Coverage;
import org.whowins.engine.Shrinking;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Outcome;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetShrinker;
import org.whowins.games.geography.bouquet.Bouquets;

/** The searches of edge geography on bouquets with the plain solver. */
public final class BouquetProperties {
    /** Enough random tries that the coverage checks raise no false alarm. */
    public static final int TRIES = 500;

    private static final String SUBJECT = "the bouquet criterion";

    private BouquetProperties() {}

    public static Evidence small() {
        BouquetJudge judge = new BouquetJudge();
        Evidence found = new Property<>("bouquet-small", SUBJECT, judge, BouquetJudge::line)
                .exhaustive("every bouquet to 30 edges, with its winning move", each(Bouquets.all(30)), 1886);
        return Property.counted(found, "wins", judge.wins(), 847);
    }

    public static Evidence formulas() {
        FormulaJudge judge = new FormulaJudge();
        List<Bouquet> bouquets = new ArrayList<>(Bouquets.all(21));
        bouquets.addAll(Bouquets.all(10, 1).stream()
                .filter(bouquet -> bouquet.lengths().stream().anyMatch(length -> length < Bouquets.SHORTEST))
                .toList());
        Evidence found = new Property<>("bouquet-formulas", "the corridor-and-petal model", judge, BouquetJudge::line)
                .exhaustive(
                        "formula, moves and winning move at every reachable position of the bouquets to 21 edges,"
                                + " and of those to 10 edges that have a loop or a double edge",
                        each(bouquets),
                        302 + 119);
        for (Map.Entry<String, Long> met : judge.positions().entrySet()) {
            found = found.with(met.getKey() + "Positions", met.getValue());
            if (met.getValue() == 0 && found.outcome() == Outcome.HELD) {
                found = found.overruled(Outcome.FAILED, "The search met no " + met.getKey() + " position.");
            }
        }
        return found;
    }

    public static Evidence random(long seed, int tries) {
        BouquetJudge judge = new BouquetJudge();
        Coverage coverage = new Coverage();
        Judge<Bouquet> covering = bouquet -> {
            cover(bouquet, coverage);
            return judge.examine(bouquet);
        };
        return new Property<>("bouquet-random", SUBJECT, covering, BouquetJudge::line)
                .random(
                        "random bouquets (to 6 cycles of length to 30)",
                        Shrinking.arbitrary(BouquetProperties::withinReach, new BouquetShrinker()),
                        tries,
                        seed,
                        coverage);
    }

    static Bouquet withinReach(Random random) {
        return Bouquets.upTo(random, 6, 30);
    }

    static void cover(Bouquet bouquet, Coverage coverage) {
        List<Integer> odd =
                bouquet.lengths().stream().filter(length -> length % 2 == 1).toList();
        coverage.note("lost: no odd cycle", odd.isEmpty());
        coverage.note("lost: odd cycles in pairs", !odd.isEmpty() && odd.size() % 2 == 0);
        coverage.note("won: one odd cycle", odd.size() == 1);
        coverage.note(
                "won: a choice among odd lengths",
                odd.size() % 2 == 1 && odd.stream().distinct().count() > 1);
    }

    private static List<Supplier<List<Bouquet>>> each(List<Bouquet> bouquets) {
        return bouquets.stream()
                .<Supplier<List<Bouquet>>>map(bouquet -> () -> List.of(bouquet))
                .toList();
    }
}
