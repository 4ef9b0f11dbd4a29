package org.whowins.games.geography.bouquet;

import java.util.List;
import org.whowins.core.model.Features;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.shrink.RowSampler;
import org.whowins.core.smt.GameFormula;

/** Bouquets of at least one cycle, with lengths from 3 to 100. The solver plays on the real graph. */
public final class BouquetGame implements RowGame<Bouquet> {
    public static final int MAX_LENGTH = 100;

    /** They are counted here, so that a fault in the criterion cannot reach a rule's input too. */
    public static final Features<Bouquet> FEATURES = new Features<>(
            List.of(
                    Features.Name.ofInt("cycles"),
                    Features.Name.ofInt("odd"),
                    Features.Name.ofInt("edges"),
                    Features.Name.of("lengths", int[].class)),
            BouquetGame::values);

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
    public GameFormula formula(int length) {
        throw new Undecided(
                Undecided.Reason.UNREADABLE,
                "the prover has no formula for the moves on a bouquet; its criterion is proved as claim B1");
    }

    @Override
    public Rules<int[]> rules() {
        return new PathRules();
    }

    private static Object[] values(Bouquet bouquet) {
        int[] lengths = bouquet.toArray();
        int odd = 0;
        int edges = 0;
        for (int length : lengths) {
            odd += length % 2;
            edges += length;
        }
        return new Object[] {lengths.length, odd, edges, lengths};
    }
}
