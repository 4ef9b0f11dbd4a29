package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Solver;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;

/**
 * The solved starting positions of a game. Guesses are fitted to the smaller ones. The larger ones
 * are withheld, since only positions that a guess was not fitted to are evidence for it.
 */
final class Examples {
    private static final long SOLVER_BYTES = 1 << 28;

    /** A tuple's box starts small, since most rules show early. It is solved once more, so much larger, if no table fits. */
    private static final int GROWTH = 4;

    /** So much more than a box is solved, so that a guess has evidence even if its proof takes the rest of the time. */
    private static final double WITH_MARGIN = 1.25;

    /** Enough to show a period of 160 three times. */
    private static final int SINGLE_NUMBERS = 500;

    /** A box has so many positions for each number of a tuple after the first, and so many for each number of a list. */
    private static final int TUPLES_PER_NUMBER = 2000;

    private static final int LISTS_PER_NUMBER = 100;

    /** The sums in a box differ by at most this, so that a narrow condition does not lead it to huge positions. */
    private static final int SPREAD = 100;

    /** A box that has negative numbers keeps this near to 0. */
    private static final int NEGATIVE_REACH = 40;

    private static final long WORK_PER_TUPLE_BOX = 25_000_000;

    /** Where that solves fewer positions, each is worth more work, as in a game whose positions are partitions. */
    private static final int SCARCE = 100;

    /** Of scarce positions only one part in so many is fitted. Only a short rule can get enough evidence, and it needs few. */
    private static final int PARTS_IF_SCARCE = 3;

    private static final long WORK_PER_LIST_BOX = WORK_PER_TUPLE_BOX / 20;

    /** No longer list is fitted to. Moore's Nim needs four piles to differ from its rivals, and the cycle game five edges. */
    private static final int LONGEST_FITTED = 7;

    /** The smallest lists have tiny numbers, so this many are also drawn from all that the solver reaches. */
    private static final int DRAWS = 1500;

    /** Of the lengths that were solved, and of the numbers at each length. */
    private static final double FITTED_SHARE = 2.0 / 3;

    private static final double SHARE_OF_BOX = 0.6;

    private final UserGame game;
    private final RowSpace space;
    private final Solver solver;

    /** Smallest first, before any was learnt. For a tuple none is left out. */
    private List<Example> box;

    private List<Example> withheld;
    private boolean mayGrow;
    private final List<Example> learnt = new ArrayList<>();

    /** @throws Undecided if no position could be solved */
    Examples(UserGame game, Budget budget) {
        this.game = game;
        space = game.space();
        solver = Solver.of(game.rules(), SOLVER_BYTES, held -> {});
        if (space.shape().hasAnyLength()) {
            solveLists(budget);
        } else {
            solveTuples(1, budget);
        }
        if (box.isEmpty()) {
            throw budget.isOutOfTime()
                    ? new Undecided(Undecided.Reason.TIME, "the time ran out before a position was solved")
                    : new Undecided(
                            Undecided.Reason.NO_POSITION, "found no starting position that the solver can judge");
        }
    }

    /** Solves a larger box of tuples, and tells whether there is one. */
    boolean enlarge(Budget budget) {
        boolean grows = mayGrow;
        if (grows) {
            solveTuples(GROWTH, budget);
        }
        return grows;
    }

    /** A margin beyond the box is withheld. If the solver cannot finish the box, its larger part is. */
    private void solveTuples(int scale, Budget budget) {
        int length = space.shortest();
        int most = scale * (length == 1 ? SINGLE_NUMBERS : TUPLES_PER_NUMBER * (length - 1));
        int spread = length == 1 ? Integer.MAX_VALUE : scale * SPREAD;
        List<int[]> rows = smallest(length, (int) (WITH_MARGIN * most), (int) (WITH_MARGIN * spread));
        int wanted = (int) rows.stream()
                .limit(most)
                .takeWhile(row -> RowOrder.weight(row) - RowOrder.weight(rows.get(0)) <= spread)
                .count();
        List<Example> solved = solve(rows, budget.limitedToWork(WORK_PER_TUPLE_BOX));
        if (solved.size() < SCARCE) {
            solved = solve(rows, budget.limitedToWork(GROWTH * WORK_PER_TUPLE_BOX));
        }
        boolean complete = solved.size() >= wanted;
        int parts = solved.size() < SCARCE ? PARTS_IF_SCARCE : 2;
        int fitted = complete ? wanted : (solved.size() + parts - 1) / parts;
        if (box == null || fitted > box.size()) {
            box = solved.subList(0, fitted);
        }
        withheld = new ArrayList<>(solved.subList(Math.min(box.size(), solved.size()), solved.size()));
        mayGrow = scale == 1 && complete;
    }

    private void solveLists(Budget budget) {
        Set<Example> solved = new TreeSet<>(Comparator.comparing(Example::row, RowOrder.SMALLEST_FIRST));
        Budget boxes = budget.share(SHARE_OF_BOX);
        int longest = Math.min(space.longest(), Math.max(space.shortest(), space.firstOther() + LONGEST_FITTED));
        for (int length = space.shortest(); length <= longest && !boxes.isOutOfTime(); length++) {
            solved.addAll(
                    solve(smallest(length, LISTS_PER_NUMBER * length, SPREAD), boxes.limitedToWork(WORK_PER_LIST_BOX)));
        }
        solved.addAll(drawn(budget));
        Map<Boolean, List<Example>> small = solved.stream()
                .sorted(Comparator.comparingLong(example -> size(example.row())))
                .collect(Collectors.partitioningBy(isSmallAmong(solved)));
        box = small.get(true);
        withheld = new ArrayList<>(small.get(false));
    }

    /** How much play a list has in it. */
    private long size(int[] row) {
        return RowOrder.weight(row) + (long) row.length * (1 - Math.abs((long) space.origin()));
    }

    /** Whether a list is among the shorter ones, and its numbers are among the smaller ones of its length. */
    private Predicate<Example> isSmallAmong(Set<Example> solved) {
        TreeMap<Integer, Long> farthest = new TreeMap<>();
        TreeMap<Integer, Long> nearest = new TreeMap<>();
        for (Example example : solved) {
            farthest.merge(example.row().length, space.distance(example.row()), Math::max);
            nearest.merge(example.row().length, space.distance(example.row()), Math::min);
        }
        int reached = farthest.isEmpty() ? 0 : farthest.lastKey() - space.firstOther();
        int most = Math.min(LONGEST_FITTED, reached == space.most() ? reached : fittedPart(reached));
        return example -> {
            int length = example.row().length;
            long beyondNearest = space.distance(example.row()) - nearest.get(length);
            return length <= Math.max(space.firstOther() + most, farthest.firstKey())
                    && beyondNearest <= fittedPart(farthest.get(length) - nearest.get(length));
        };
    }

    private static int fittedPart(long whole) {
        return (int) Math.ceil(FITTED_SHARE * whole);
    }

    private List<int[]> smallest(int length, int most, int spread) {
        return space.low() < 0
                ? space.within(NEGATIVE_REACH).smallest(length, most, Integer.MAX_VALUE)
                : space.smallest(length, most, spread);
    }

    /** As many of the first as the budget allows. */
    private List<Example> solve(List<int[]> rows, Budget budget) {
        return rows.stream()
                .map(row -> solve(row, budget))
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
    }

    /** Empty if it is beyond the budget. */
    Optional<Example> solve(int[] row, Budget budget) {
        try {
            budget.check();
            return Optional.of(new Example(row, solver.wins(game.rules().start(row), budget)));
        } catch (Budget.Exhausted tooHard) {
            return Optional.empty();
        }
    }

    /** Empty if the row is no starting position, or the game has no such values. */
    OptionalInt grundy(int[] row, Budget budget) {
        return space.contains(row) ? solver.grundy(game.rules().start(row), budget) : OptionalInt.empty();
    }

    private List<Example> drawn(Budget budget) {
        List<Example> drawn = new ArrayList<>();
        Sampler<NumberRow> sampler = game.sampler();
        Random random = new Random(1);
        try {
            for (int draws = 0; draws < DRAWS; draws++) {
                NumberRow position = sampler.draw(random, List.of(), budget);
                game.oracle()
                        .judge(position, budget)
                        .ifPresent(truth -> drawn.add(new Example(position.toArray(), truth.firstPlayerWins())));
            }
            return drawn;
        } catch (Budget.Exhausted outOfTime) {
            return drawn;
        }
    }

    List<Example> box() {
        return box;
    }

    /** Those beyond the box on which some guess was wrong. Later guesses are fitted to them. */
    List<Example> learnt() {
        return learnt;
    }

    List<Example> withheld() {
        return withheld;
    }

    void learn(Example miss) {
        learnt.add(miss);
        withheld.removeIf(example -> Arrays.equals(example.row(), miss.row()));
    }

    int count() {
        return box.size() + learnt.size() + withheld.size();
    }
}
