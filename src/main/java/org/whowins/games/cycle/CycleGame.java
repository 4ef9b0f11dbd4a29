package org.whowins.games.cycle;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.core.model.Features;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.shrink.RowSampler;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;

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

    public static final RowSpace SPACE = RowSpace.of(Shape.LIST, 0, MAX_WEIGHT);

    private final Oracle<Cycle> oracle = new CycleOracle();

    @Override
    public String name() {
        return "cycle";
    }

    @Override
    public Features<Cycle> features() {
        return FEATURES;
    }

    @Override
    public Sampler<Cycle> sampler() {
        return new RowSampler<>(
                this,
                CycleGame::draw,
                "cycles of 1 to " + RowDraw.LONGEST + " edges, with weights from 0 to " + MAX_WEIGHT);
    }

    @Override
    public Oracle<Cycle> oracle() {
        return oracle;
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
        return new CycleRules();
    }

    private static Cycle draw(Random random, List<Integer> hints) {
        RowDraw draw = new RowDraw(random, hints, SPACE);
        return random.nextInt(5) == 0 ? Cycles.ofLength(random, draw.length(), MAX_WEIGHT) : Cycle.of(draw.row());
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
