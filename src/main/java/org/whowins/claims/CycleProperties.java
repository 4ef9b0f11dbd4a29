package org.whowins.claims;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.whowins.claims.statistics.Coverage;
import org.whowins.criterion.CycleCriterion;
import org.whowins.engine.Shrinking;
import org.whowins.evidence.Evidence;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleShrinker;
import org.whowins.games.cycle.Cycles;

/** The searches of the cycle game with the plain solver. */
public final class CycleProperties {
    /** Enough random tries that the coverage checks raise no false alarm. */
    public static final int TRIES = 2000;

    private static final String SUBJECT = "the cycle criterion";
    private static final String SMALL = "0 to 6 edges of weight 0 to 3";

    private CycleProperties() {}

    /** The positions that the problem's setter checked. */
    public static Evidence small() {
        CycleJudge judge = new CycleJudge();
        Evidence found = new Property<>("cycle-small", SUBJECT, judge, judge::line)
                .exhaustive(SMALL + ", with each winning move", smallBlocks(), 5461);
        return Property.counted(found, "wins", judge.wins(), 3980);
    }

    public static Evidence million() {
        CycleJudge judge = new CycleJudge();
        List<Supplier<List<Cycle>>> blocks = new ArrayList<>();
        blocks.addAll(blocks(7, 5));
        blocks.addAll(blocks(8, 4));
        blocks.addAll(blocks(9, 3));
        blocks.addAll(blocks(11, 2));
        return new Property<>("cycle-million", SUBJECT, judge, judge::line)
                .exhaustive(
                        "7 edges to weight 5, 8 to 4, 9 to 3 and 11 to 2, with each winning move",
                        blocks,
                        279_936 + 390_625 + 262_144 + 177_147);
    }

    public static Evidence moves() {
        return new Property<Cycle>(
                        "cycle-moves", "the theorem's move relation", CycleJudge::sameMoves, cycle -> List.of())
                .exhaustive("the theorem's moves against the solver's, on " + SMALL, smallBlocks(), 5461);
    }

    /** Two wins that plausible rules get wrong. */
    public static Evidence traps() {
        CycleJudge judge = new CycleJudge();
        Evidence found = new Property<>("cycle-traps", SUBJECT, judge, judge::line)
                .exhaustive(
                        "(2,2,2,3) and (0,1,1,1), both wins",
                        List.of(() -> List.of(Cycle.of(2, 2, 2, 3), Cycle.of(0, 1, 1, 1))),
                        2);
        return Property.counted(found, "wins", judge.wins(), 2);
    }

    public static Evidence random(long seed, int tries) {
        CycleJudge judge = new CycleJudge();
        Coverage coverage = new Coverage();
        Judge<Cycle> covering = cycle -> {
            cover(cycle, coverage);
            Optional<Disagreement> found = judge.examine(cycle);
            return found.or(() -> CycleJudge.sameMoves(cycle));
        };
        return new Property<>("cycle-random", SUBJECT, covering, judge::line)
                .random(
                        "random cycles (up to 3 edges to weight 30, 7 to weight 6, or 20 to weight 2)",
                        Shrinking.arbitrary(CycleProperties::withinReach, new CycleShrinker()),
                        tries,
                        seed,
                        coverage);
    }

    /** The solver's work grows with the product of the weights, so a cycle is either long or heavy. */
    static Cycle withinReach(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> Cycles.upTo(random, 3, 30);
            case 1 -> Cycles.upTo(random, 7, 6);
            default -> Cycles.upTo(random, 20, 2);
        };
    }

    static void cover(Cycle cycle, Coverage coverage) {
        if (cycle.length() == 0) {
            return;
        }
        int minimum = Collections.min(cycle.weights());
        int first = cycle.weights().indexOf(minimum);
        int last = cycle.weights().lastIndexOf(minimum);
        boolean oddAndPositive = minimum > 0 && cycle.length() % 2 == 1;
        boolean won = CycleCriterion.firstPlayerWins(cycle.toArray());
        coverage.note("won: an odd cycle without a zero", oddAndPositive);
        coverage.note("won clockwise: L is odd", !oddAndPositive && first % 2 == 1);
        coverage.note("won counterclockwise: only R is odd", won && !oddAndPositive && first % 2 == 0);
        coverage.note("lost, with a zero", !won && minimum == 0);
        coverage.note("lost, without a zero", !won && minimum > 0);
        coverage.note("the minimum is tied", first < last);
    }

    private static List<Supplier<List<Cycle>>> smallBlocks() {
        return IntStream.rangeClosed(0, 6)
                .boxed()
                .flatMap(length -> blocks(length, 3).stream())
                .toList();
    }

    /** A block for each total weight, the lightest first. */
    static List<Supplier<List<Cycle>>> blocks(int length, int maxWeight) {
        return IntStream.rangeClosed(0, length * maxWeight)
                .<Supplier<List<Cycle>>>mapToObj(sum -> () -> Cycles.withSum(length, sum, maxWeight))
                .toList();
    }
}
