package org.whowins.games.geography.bouquet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.engine.Confirmation;
import org.whowins.engine.Retrograde;
import org.whowins.game.Features;
import org.whowins.game.Game;
import org.whowins.game.Judgement;
import org.whowins.game.Shrinker;
import org.whowins.game.row.RowDraw;
import org.whowins.game.row.RowSpace;
import org.whowins.games.Lines;
import org.whowins.games.Vocabularies;
import org.whowins.games.geography.Geography;

/** Bouquets of at least one cycle, with lengths from 3 to 100. The solver plays on the real graph. */
public final class BouquetGame implements Game<Bouquet> {
    public static final int MAX_LENGTH = 100;

    private static final RowSpace SPACE = new RowSpace(Bouquets.SHORTEST, MAX_LENGTH, true);
    private static final int SOLVER_REACH = 18;
    private static final Geography.Position START = Geography.Position.start(0);

    private final Map<Bouquet, Boolean> solved = new HashMap<>();

    @Override
    public Features<Bouquet> vocabulary() {
        return Vocabularies.BOUQUET;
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
    public Shrinker<Bouquet> shrinker() {
        return new BouquetShrinker(MAX_LENGTH);
    }

    @Override
    public int size(Bouquet bouquet) {
        return bouquet.lengths().size();
    }

    @Override
    public Judgement judge(Bouquet bouquet) {
        if (bouquet.edges() > SOLVER_REACH) {
            return new Judgement(BouquetCriterion.firstPlayerWins(bouquet.toArray()), Judgement.Judge.CRITERION);
        }
        boolean wins = solved.computeIfAbsent(bouquet, small -> new Retrograde<>(rules(small)).wins(START));
        return new Judgement(wins, Judgement.Judge.SOLVER);
    }

    @Override
    public Judgement confirm(Bouquet bouquet) {
        return Confirmation.of(judge(bouquet), rules(bouquet), START, 1 + (int) bouquet.edges() / 256);
    }

    @Override
    public boolean sweep(Optional<Bouquet> bound, long budget, Predicate<Bouquet> visitor) {
        return SPACE.sweep(bound.map(Bouquet::toArray), budget, row -> visitor.test(Bouquet.of(row)));
    }

    @Override
    public List<String> line(Bouquet bouquet) {
        return Lines.bouquet(bouquet);
    }

    private static Geography rules(Bouquet bouquet) {
        return new Geography(bouquet.graph().graph());
    }
}
