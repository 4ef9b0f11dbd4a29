package org.whowins.tools.user;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.RowSweep;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.solver.Solver;

/** Samples the positions that the solver can judge, and keeps a record of how large those were. */
final class SolvableSampler implements Sampler<NumberRow> {
    /** So much of the solver's work counts as one position of a sweep. */
    private static final int WORK_PER_SWEPT = 200;

    private final RowSpace space;
    private final Solver solver;
    private final Reach reach;
    private final Coverage coverage;

    SolvableSampler(RowSpace space, Rules<int[]> rules, Solver solver) {
        this.space = space;
        this.solver = solver;
        reach = new Reach(space, rules, solver);
        coverage = new Coverage(space);
    }

    @Override
    public NumberRow draw(Random random, List<Integer> hints, Budget budget) {
        return NumberRow.of(reach.draw(random, hints, budget));
    }

    /** No number grows beyond the row's greatest, which could take it out of reach. */
    @Override
    public Shrinker<NumberRow> shrinker() {
        return new RowShrinker(space, space.low()).of(NumberRow::of);
    }

    @Override
    public int size(NumberRow position) {
        return position.numbers().size();
    }

    @Override
    public boolean sweep(Optional<NumberRow> bound, long most, Predicate<NumberRow> visitor) {
        coverage.sweepBegins();
        return new RowSweep(space, () -> solver.work() / WORK_PER_SWEPT).run(bound.map(Row::toArray), most, row -> {
            coverage.sweepReaches(row);
            return visitor.test(NumberRow.of(row));
        });
    }

    @Override
    public void tried(NumberRow position, boolean judged) {
        coverage.tried(position.toArray(), judged);
    }

    @Override
    public String range() {
        return coverage.toString();
    }
}
