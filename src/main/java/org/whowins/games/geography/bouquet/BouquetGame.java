package org.whowins.games.geography.bouquet;

import java.util.List;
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

/** Bouquets of at least one cycle, with lengths from 3 to 100. The solver plays on the real graph. */
public final class BouquetGame implements RowGame<Bouquet> {
    public static final int MAX_LENGTH = 100;

    private static final List<Feature> VOCABULARY = List.of(
            new Feature.Summary("cycles", Statistic.LENGTH, int.class),
            new Feature.Summary("odd", Statistic.ODD, int.class),
            new Feature.Summary("edges", Statistic.SUM, int.class),
            new Feature.Whole("lengths"));

    /** They share no code with the criterion, so that a fault in that cannot reach a rule's input too. */
    public static final Features<Bouquet> FEATURES = Feature.forRules(VOCABULARY);

    public static final RowSpace SPACE = RowSpace.of(Shape.MULTISET, Bouquets.SHORTEST, MAX_LENGTH);
    private final Oracle<Bouquet> oracle = new BouquetOracle();

    @Override
    public String name() {
        return "bouquet";
    }

    @Override
    public Features<Bouquet> features() {
        return FEATURES;
    }

    @Override
    public Sampler<Bouquet> sampler() {
        return new RowSampler<>(
                this,
                (random, hints) -> Bouquet.of(new RowDraw(random, hints, SPACE).row()),
                "bouquets of 1 to " + RowDraw.LONGEST + " cycles, with lengths from " + Bouquets.SHORTEST + " to "
                        + MAX_LENGTH);
    }

    @Override
    public Oracle<Bouquet> oracle() {
        return oracle;
    }

    @Override
    public RowSpace space() {
        return SPACE;
    }

    @Override
    public RowSpace accepted() {
        return SPACE.between(1, Integer.MAX_VALUE).ofLengths(0, Integer.MAX_VALUE);
    }

    @Override
    public Bouquet position(int[] lengths) {
        return Bouquet.of(lengths);
    }

    @Override
    public List<Feature> vocabulary() {
        return VOCABULARY;
    }

    @Override
    public Rules<int[]> rules() {
        return new PathRules();
    }
}
