package org.whowins.games.cycle;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.core.model.Features;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;
import org.whowins.core.solver.Confirmation;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.CycleCriterion;

/** Cycles of at least one edge, with weights from 0 to 100. */
public final class CycleGame implements RowGame<Cycle> {
    public static final int MAX_WEIGHT = 100;

    /** They are counted here, so that a fault in the criterion cannot reach a rule's input too. */
    public static final Features<Cycle> FEATURES = new Features<>(
            List.of(
                    Features.Name.ofInt("n"),
                    Features.Name.ofInt("min"),
                    Features.Name.ofInt("L"),
                    Features.Name.ofInt("R"),
                    Features.Name.ofInt("sum"),
                    Features.Name.of("w", int[].class)),
            CycleGame::values);

    public static final RowSpace SPACE = new RowSpace(0, MAX_WEIGHT, false);

    /** The solver judges where edges and weights add up to no more. Its memo then stays within 2^16 positions. */
    private static final int SOLVER_REACH = 16;

    private final Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);

    @Override
    public String name() {
        return "cycle";
    }

    @Override
    public Features<Cycle> features() {
        return FEATURES;
    }

    @Override
    public Cycle draw(Random random, List<Integer> hints) {
        RowDraw draw = new RowDraw(random, hints, SPACE);
        return random.nextInt(5) == 0 ? Cycles.ofLength(random, draw.length(), MAX_WEIGHT) : Cycle.of(draw.row());
    }

    @Override
    public String range() {
        return "cycles of 1 to " + RowDraw.LONGEST + " edges, with weights from 0 to " + MAX_WEIGHT;
    }

    @Override
    public Optional<Judgement> judge(Cycle cycle) {
        int[] weights = cycle.toArray();
        long total = weights.length;
        for (int weight : weights) {
            total += weight;
        }
        return Optional.of(
                total <= SOLVER_REACH
                        ? new Judgement(solver.wins(cycle), Judgement.Judge.SOLVER)
                        : new Judgement(CycleCriterion.firstPlayerWins(weights), Judgement.Judge.CRITERION));
    }

    @Override
    public Judgement confirm(Cycle cycle) {
        return Confirmation.of(judge(cycle).orElseThrow(), Cycle::successors, cycle, 1 + cycle.length() / 16);
    }

    @Override
    public List<String> line(Cycle cycle) {
        return CyclePlay.line(cycle);
    }

    @Override
    public boolean hasCriterion() {
        return true;
    }

    @Override
    public RowSpace space() {
        return SPACE;
    }

    @Override
    public RowSpace accepted() {
        return SPACE.between(0, Integer.MAX_VALUE).ofLengths(0, Integer.MAX_VALUE);
    }

    @Override
    public Cycle position(int[] weights) {
        return Cycle.of(weights);
    }

    /** Lower the first edge and cross it, or the last. */
    @Override
    public GameFormula formula(int length) {
        List<Term> w = Term.position(length);
        Term left = Term.variable(Term.FIRST_PARAMETER);
        List<Term> onward = Stream.concat(w.stream().skip(1), Stream.of(left)).toList();
        List<Term> back =
                Stream.concat(Stream.of(left), w.stream().limit(length - 1)).toList();
        return new GameFormula(
                List.of(
                        new Move(
                                "clockwise",
                                List.of(Term.ZERO),
                                Term.ZERO.atMost(left).and(left.below(w.get(0))),
                                onward),
                        new Move(
                                "anticlockwise",
                                List.of(Term.ZERO),
                                Term.ZERO.atMost(left).and(left.below(w.get(length - 1))),
                                back)),
                Term.FALSE,
                Term.TRUE,
                Term.FALSE);
    }

    @Override
    public Rules<int[]> rules() {
        return weights ->
                Cycle.of(weights).successors().stream().map(Cycle::toArray).toList();
    }

    private static Object[] values(Cycle cycle) {
        int[] w = cycle.toArray();
        int first = 0;
        int last = 0;
        int sum = 0;
        for (int edge = 0; edge < w.length; edge++) {
            first = w[edge] < w[first] ? edge : first;
            last = w[edge] <= w[last] ? edge : last;
            sum += w[edge];
        }
        return new Object[] {w.length, w[first], first, w.length - 1 - last, sum, w};
    }
}
