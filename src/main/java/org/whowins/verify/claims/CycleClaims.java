package org.whowins.verify.claims;

import static net.jqwik.api.GenerationMode.EXHAUSTIVE;
import static net.jqwik.api.GenerationMode.RANDOMIZED;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Shrinking;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CyclePlay;
import org.whowins.games.cycle.Cycles;
import org.whowins.tools.search.Machine;
import org.whowins.tools.search.cycle.CycleSearch;
import org.whowins.tools.search.cycle.SummaryCriterion;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.statistics.Coverage;

/** The cycle criterion, its winning move and the theorem's moves, against the solver and its rules. */
public class CycleClaims {
    /** Enough that the coverage checks raise no false alarm. */
    static final int TRIES = 2000;

    private static final String SUBJECT = "the cycle criterion";
    private static final int MEMO = 400_000;

    /** The sweep's largest weight for each number of edges from 0. One bound a length, so no cycle is counted twice. */
    private static final List<Integer> MAX_WEIGHTS =
            List.of(0, 100_000, 2000, 300, 100, 40, 20, 14, 10, 9, 6, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1);

    private Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);

    /** The positions that the problem's setter checked. */
    @Claim(
            value = {"C1", "C2"},
            check = "cycle-small",
            subject = SUBJECT,
            cases = "0 to 6 edges of weight 0 to 3, with each winning move",
            count = 5461)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightOnSmallCycles(@ForAll @IntRange(max = 6) int edges, Check check) {
        check.each(smallCycles(edges), cycle -> check.count("wins", compareWithTheSolver(cycle) ? 1 : 0, 3980));
    }

    @Claim(
            value = "C1",
            check = "cycle-traps",
            subject = SUBJECT,
            cases = "(2,2,2,3) and (0,1,1,1), two wins that plausible rules get wrong",
            count = 2)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightOnTheTraps(@ForAll("traps") Cycle cycle, Check check) {
        check.count("wins", compareWithTheSolver(cycle) ? 1 : 0, 2);
    }

    @Claim(
            value = {"C1", "C2"},
            check = "cycle-million",
            subject = SUBJECT,
            cases =
                    "7 edges to weight 5, 8 to 4, 9 to 3 and 11 to 2, where each winning move leaves a loss and every move from a loss leaves a win",
            count = 279_936 + 390_625 + 262_144 + 177_147)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightOnAMillionCycles(@ForAll("boxes") RowSpace box, Check check) {
        check.each(box.rows().map(Cycle::of), this::compareWithItsMoves);
    }

    @Claim(
            value = {"C1", "C2"},
            check = "cycle-random",
            subject = SUBJECT,
            cases = "random cycles (up to 3 edges to weight 30, 7 to weight 6, or 20 to weight 2)")
    @Property(generation = RANDOMIZED, tries = TRIES)
    void theCriterionIsRightOnRandomCycles(@ForAll("randomCycles") Cycle cycle, Check check) {
        cover(cycle, check.coverage());
        compareWithTheSolver(cycle);
        compareMoves(cycle);
    }

    /** Short cycles with heavy edges and long ones with light edges, by the dense solver. */
    @Claim(
            value = "C1",
            check = "cycle-sweep",
            subject = SUBJECT,
            cases = "cycles of up to 26 edges, with a bound on the weights for each length",
            count = 2_953_755_577L,
            patience = 600)
    @Property(generation = EXHAUSTIVE)
    void theCriterionIsRightOnBillionsOfCycles(@ForAll @IntRange(max = 26) int edges, Check check) {
        CycleSearch search = new CycleSearch(edges, edges, MAX_WEIGHTS.get(edges), SummaryCriterion.PROVED);
        check.add(
                "length " + edges + ", weights to " + search.maxWeight(),
                search.compare(edges, Machine.current().threads(), more -> {}));
    }

    @Claim(
            value = "M1",
            check = "cycle-moves",
            subject = "the theorem's move relation",
            cases = "the theorem's moves against the solver's, on 0 to 6 edges of weight 0 to 3",
            count = 5461)
    @Property(generation = EXHAUSTIVE)
    void theTheoremsMovesAreTheSolvers(@ForAll @IntRange(max = 6) int edges, Check check) {
        check.each(smallCycles(edges), CycleClaims::compareMoves);
    }

    private static void compareMoves(Cycle cycle) {
        Disagreement.unlessEqual(
                "the list of next positions",
                CyclePlay.provedSuccessors(cycle),
                cycle.successors(),
                "the solver's rules");
    }

    private static Stream<Cycle> smallCycles(int edges) {
        return Cycles.all(edges, edges, 3);
    }

    @Provide
    Arbitrary<Cycle> traps() {
        return Arbitraries.of(Cycle.of(0, 1, 1, 1), Cycle.of(2, 2, 2, 3));
    }

    @Provide
    Arbitrary<RowSpace> boxes() {
        return Arbitraries.of(box(7, 5), box(8, 4), box(9, 3), box(11, 2));
    }

    @Provide
    Arbitrary<Cycle> randomCycles() {
        return Shrinking.arbitrary(CycleClaims::withinReach, Cycles.shrinker(0));
    }

    /** Whether the first player wins. It throws unless the criterion says the same, and its winning move wins. */
    private boolean compareWithTheSolver(Cycle cycle) {
        if (solver.solved() > MEMO) {
            solver = new Retrograde<>(Cycle::successors);
        }
        boolean won = solver.wins(cycle);
        if (isCalledWon(cycle) != won) {
            throw new Disagreement(
                    new Judgement(won, Judgement.Judge.SOLVER), solver.line(cycle, next -> "moves to " + next));
        }
        Cycle.Move move = won ? CyclePlay.winningMove(cycle) : null;
        if (won && (!cycle.allows(move) || solver.wins(cycle.after(move)))) {
            throw new Disagreement(
                    "the winning move is to " + move,
                    cycle.allows(move) ? "that move loses, by the solver" : "that move is not legal");
        }
        return won;
    }

    /**
     * Play ends, and never leaves a box. So if this holds throughout a box the criterion is right there, by induction, and no
     * memo of a million cycles is needed.
     */
    private void compareWithItsMoves(Cycle cycle) {
        if (isCalledWon(cycle)) {
            Cycle.Move move = CyclePlay.winningMove(cycle);
            if (cycle.allows(move) && !isCalledWon(cycle.after(move))) {
                return;
            }
        } else if (cycle.successors().stream().allMatch(CycleClaims::isCalledWon)) {
            return;
        }
        compareWithTheSolver(cycle);
        throw new Disagreement(
                "it is right here, and so wrong after one of the moves", "it must be right on every cycle");
    }

    private static boolean isCalledWon(Cycle cycle) {
        return CycleCriterion.firstPlayerWins(cycle.toArray());
    }

    private static RowSpace box(int edges, int maxWeight) {
        return RowSpace.of(Shape.LIST, 0, maxWeight).ofLengths(edges, edges);
    }

    static void cover(Cycle cycle, Coverage coverage) {
        if (cycle.length() == 0) {
            return;
        }
        int minimum = Collections.min(cycle.weights());
        int first = cycle.weights().indexOf(minimum);
        int last = cycle.weights().lastIndexOf(minimum);
        boolean oddAndPositive = minimum > 0 && cycle.length() % 2 == 1;
        boolean won = isCalledWon(cycle);
        coverage.note("won: an odd cycle without a zero", oddAndPositive);
        coverage.note("won clockwise: L is odd", !oddAndPositive && first % 2 == 1);
        coverage.note("won counterclockwise: only R is odd", won && !oddAndPositive && first % 2 == 0);
        coverage.note("lost, with a zero", !won && minimum == 0);
        coverage.note("lost, without a zero", !won && minimum > 0);
        coverage.note("the minimum is tied", first < last);
    }

    /** The solver's work grows with the product of the weights, so a cycle is either long or heavy. */
    static Cycle withinReach(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> Cycles.upTo(random, 3, 30);
            case 1 -> Cycles.upTo(random, 7, 6);
            default -> Cycles.upTo(random, 20, 2);
        };
    }
}
