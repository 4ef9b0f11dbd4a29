package org.whowins.games.geography.bouquet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.whowins.core.model.Features;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.solver.Confirmation;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography;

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

    public static final RowSpace SPACE = new RowSpace(Bouquets.SHORTEST, MAX_LENGTH, true);
    private static final int SOLVER_REACH = 18;
    private static final Geography.Position START = Geography.Position.start(0);

    private final Map<Bouquet, Boolean> solved = new HashMap<>();

    @Override
    public String name() {
        return "bouquet";
    }

    @Override
    public Features<Bouquet> features() {
        return FEATURES;
    }

    @Override
    public Bouquet draw(Random random, List<Integer> hints) {
        return Bouquet.of(new RowDraw(random, hints, SPACE).row());
    }

    @Override
    public String range() {
        return "bouquets of 1 to " + RowDraw.LONGEST + " cycles, with lengths from " + Bouquets.SHORTEST + " to "
                + MAX_LENGTH;
    }

    @Override
    public Optional<Judgement> judge(Bouquet bouquet) {
        if (bouquet.edges() > SOLVER_REACH) {
            return Optional.of(
                    new Judgement(BouquetCriterion.firstPlayerWins(bouquet.toArray()), Judgement.Judge.CRITERION));
        }
        boolean wins = solved.computeIfAbsent(bouquet, small -> new Retrograde<>(onItsGraph(small)).wins(START));
        return Optional.of(new Judgement(wins, Judgement.Judge.SOLVER));
    }

    @Override
    public Judgement confirm(Bouquet bouquet) {
        return Confirmation.of(
                judge(bouquet).orElseThrow(), onItsGraph(bouquet), START, 1 + (int) bouquet.edges() / 256);
    }

    @Override
    public List<String> line(Bouquet bouquet) {
        return BouquetPlay.line(bouquet);
    }

    private static Geography onItsGraph(Bouquet bouquet) {
        return new Geography(bouquet.graph().graph());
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
        return SPACE.between(1, Integer.MAX_VALUE).ofLengths(0, Integer.MAX_VALUE);
    }

    @Override
    public Bouquet position(int[] lengths) {
        return Bouquet.of(lengths);
    }

    @Override
    public GameFormula formula(int length) {
        throw new LimitReached(
                "the prover has no formula for the moves on a bouquet; its criterion is proved as claim B1");
    }

    @Override
    public Rules<int[]> rules() {
        return new PetalRules();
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
