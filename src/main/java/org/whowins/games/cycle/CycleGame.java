package org.whowins.games.cycle;

import java.util.List;
import java.util.Random;
import org.whowins.core.model.Features;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.model.row.Statistic;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.shrink.RowSampler;

/** Cycles of at least one edge, with weights from 0 to 100. */
public final class CycleGame implements RowGame<Cycle> {
    public static final int MAX_WEIGHT = 100;

    private static final List<Feature> VOCABULARY = List.of(
            new Feature.Summary("n", Statistic.LENGTH, int.class),
            new Feature.Summary("min", Statistic.MIN, int.class),
            new Feature.Summary("L", Statistic.BEFORE_LEAST, int.class),
            new Feature.Summary("R", Statistic.AFTER_LEAST, int.class),
            new Feature.Summary("sum", Statistic.SUM, int.class),
            new Feature.Whole("w"));

    /** They share no code with the criterion, so that a fault in that cannot reach a rule's input too. */
    public static final Features<Cycle> FEATURES = Feature.forRules(VOCABULARY);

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

    @Override
    public List<Feature> vocabulary() {
        return VOCABULARY;
    }

    @Override
    public Rules<int[]> rules() {
        return new CycleMoves();
    }

    private static Cycle draw(Random random, List<Integer> hints) {
        RowDraw draw = new RowDraw(random, hints, SPACE);
        return random.nextInt(5) == 0 ? Cycles.ofLength(random, draw.length(), MAX_WEIGHT) : Cycle.of(draw.row());
    }
}
