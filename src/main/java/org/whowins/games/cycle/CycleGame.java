package org.whowins.games.cycle;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.whowins.criterion.CycleCriterion;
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

/** Cycles of at least one edge, with weights from 0 to 100. */
public final class CycleGame implements Game<Cycle> {
    public static final int MAX_WEIGHT = 100;

    private static final RowSpace SPACE = new RowSpace(0, MAX_WEIGHT, false);

    /** The solver judges where edges and weights add up to no more. Its memo then stays within 2^16 positions. */
    private static final int SOLVER_REACH = 16;

    private final Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);

    @Override
    public Features<Cycle> vocabulary() {
        return Vocabularies.CYCLE;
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
    public Shrinker<Cycle> shrinker() {
        return new CycleShrinker(MAX_WEIGHT);
    }

    @Override
    public int size(Cycle cycle) {
        return cycle.length();
    }

    @Override
    public Judgement judge(Cycle cycle) {
        int[] weights = cycle.toArray();
        long total = weights.length;
        for (int weight : weights) {
            total += weight;
        }
        return total <= SOLVER_REACH
                ? new Judgement(solver.wins(cycle), Judgement.Judge.SOLVER)
                : new Judgement(CycleCriterion.firstPlayerWins(weights), Judgement.Judge.CRITERION);
    }

    @Override
    public Judgement confirm(Cycle cycle) {
        return Confirmation.of(judge(cycle), Cycle::successors, cycle, 1 + cycle.length() / 16);
    }

    @Override
    public boolean sweep(Optional<Cycle> bound, long budget, Predicate<Cycle> visitor) {
        return SPACE.sweep(bound.map(Cycle::toArray), budget, row -> visitor.test(Cycle.of(row)));
    }

    @Override
    public List<String> line(Cycle cycle) {
        return Lines.cycle(cycle);
    }
}
