package org.whowins.verify.claims;

import static net.jqwik.api.GenerationMode.EXHAUSTIVE;
import static net.jqwik.api.GenerationMode.RANDOMIZED;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.whowins.core.model.Judgement;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Shrinking;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.Bouquets;
import org.whowins.tools.search.BouquetSearch;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.model.FormulaJudge;
import org.whowins.verify.claims.model.OffCentreJudge;
import org.whowins.verify.claims.statistics.Coverage;

/** The bouquet criterion, its winning move and the model's formulas, against the solver on the real graph. */
public class BouquetClaims {
    /** Enough that the coverage checks raise no false alarm. */
    static final int TRIES = 500;

    private static final String SUBJECT = "the bouquet criterion";
    private static final Geography.Position START = Geography.Position.start(0);

    @Claim(
            value = "B1",
            check = "bouquet-small",
            subject = SUBJECT,
            cases = "every bouquet to 30 edges, with its winning move",
            count = 1886)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightOnSmallBouquets(@ForAll("smallBouquets") Bouquet bouquet, Check check) {
        check.count("wins", compareWithTheSolver(bouquet) ? 1 : 0, 847);
    }

    @Claim(
            value = "B1",
            check = "bouquet-random",
            subject = SUBJECT,
            cases = "random bouquets (to 6 cycles of length to 30)")
    @Property(generation = RANDOMIZED, tries = TRIES)
    void theCriterionIsRightOnRandomBouquets(@ForAll("randomBouquets") Bouquet bouquet, Check check) {
        cover(bouquet, check.coverage());
        compareWithTheSolver(bouquet);
    }

    @Claim(
            value = "B1",
            check = "bouquet-sweep",
            subject = SUBJECT,
            cases = "bouquets of at most 50 edges, played on their real graphs",
            count = 56_953,
            patience = 600)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightUpToFiftyEdges(@ForAll @IntRange(max = 50) int edges, Check check) {
        check.add(
                edges + " edges",
                new BouquetSearch(edges, BouquetCriterion::firstPlayerWins).compare(edges, more -> {}));
    }

    @Claim(
            value = {"B2", "B3", "M1"},
            check = "bouquet-formulas",
            subject = "the corridor-and-petal model",
            cases = "formula, moves and winning move at every reachable position of the bouquets to 21 edges,"
                    + " and of those to 10 edges that have a loop or a double edge",
            count = 302 + 119)
    @Property(generation = EXHAUSTIVE)
    void theModelIsTheRealGameAndItsFormulasHold(@ForAll("playedBouquets") Bouquet bouquet, Check check) {
        List<String> formulas = FormulaJudge.examine(bouquet);
        Map.of("root", 6957, "defense", 24_690, "race", 200_590, "headOn", 51_221)
                .forEach(
                        (name, total) -> check.count(name + "Positions", Collections.frequency(formulas, name), total));
    }

    /** A try is a bouquet with each of its vertices but the centre for the root. */
    @Claim(
            value = "B4",
            check = "bouquet-any-root",
            subject = "the criterion for any root",
            cases = "every root off the centre of every bouquet to 24 edges, with its winning way",
            count = 9479)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightFromEveryOtherRoot(@ForAll("rootedBouquets") Bouquet bouquet, Check check) {
        OffCentreJudge judge = new OffCentreJudge(bouquet);
        check.each(judge.roots(), judge::examine);
    }

    @Provide
    Arbitrary<Bouquet> rootedBouquets() {
        return Arbitraries.of(Bouquets.all(24));
    }

    @Provide
    Arbitrary<Bouquet> smallBouquets() {
        return Arbitraries.of(Bouquets.all(30));
    }

    @Provide
    Arbitrary<Bouquet> playedBouquets() {
        return Arbitraries.of(Stream.concat(Bouquets.all(21).stream(), Bouquets.all(10, 1).stream())
                .distinct()
                .toList());
    }

    @Provide
    Arbitrary<Bouquet> randomBouquets() {
        return Shrinking.arbitrary(BouquetClaims::withinReach, Bouquets.shrinker(0));
    }

    /** Whether the first player wins. It throws unless the criterion says the same, and its winning move wins. */
    private static boolean compareWithTheSolver(Bouquet bouquet) {
        Geography rules = new Geography(bouquet.graph().graph());
        Retrograde<Geography.Position> solver = new Retrograde<>(rules);
        int[] lengths = bouquet.toArray();
        boolean won = solver.wins(START);
        if (BouquetCriterion.firstPlayerWins(lengths) != won) {
            throw new Disagreement(
                    new Judgement(won, Judgement.Judge.SOLVER),
                    solver.line(START, next -> "moves to vertex " + next.opponent()));
        }
        if (won) {
            int petal = BouquetCriterion.winningOpening(lengths);
            int firstEdge = Arrays.stream(lengths, 0, petal).sum();
            if (solver.wins(rules.after(START, firstEdge))) {
                throw new Disagreement(
                        "the winning move opens a cycle of length " + lengths[petal], "that move loses, by the solver");
            }
        }
        Disagreement.unlessEqual(
                "the number of odd cycles",
                BouquetCriterion.oddCycles(lengths),
                Arrays.stream(lengths).map(length -> length % 2).sum(),
                "counting");
        return won;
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

    static Bouquet withinReach(Random random) {
        return Bouquets.upTo(random, 6, 30);
    }
}
