package org.whowins.tools.discover;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.tools.discover.fit.Critic;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.user.UserGame;

/**
 * Tests a guess on the lists that it calls lost. Long lists are seldom lost, so random ones hardly test it. A lost list has no
 * move to another, which shows a mistake even where the solver does not reach.
 */
record LostLists(UserGame game, Examples examples) {
    /** Lists grow step by step to this length and this distance from the least number. Moore's Nim has rivals up to 9 piles. */
    private static final int LARGEST = 14;

    private static final int SMALLEST = 3;
    private static final int DRAWS_PER_STEP = 2000;

    /** No budget stops a call of {@code moves}, so lists stop growing once one has this many. Thanos Nim soon has millions. */
    private static final int MOST_MOVES = 3000;

    /** Of looking at moves, and apart from that of solving. */
    private static final long WORK = 1_500_000;

    private static final long WORK_PER_LIST = 50_000;

    Critic.Review review(Predicate<int[]> saysWon, Budget budget) {
        Random random = new Random(1);
        Budget solving = budget.limitedToWork(WORK);
        long moves = 0;
        for (int size = SMALLEST; size <= LARGEST; size++) {
            for (int[] row : calledLost(saysWon, size, random)) {
                budget.check();
                List<int[]> next = game.rules().successors(game.rules().start(row));
                Critic.Review review = review(row, next, saysWon, solving, budget);
                moves += next.size();
                if (!review.accepted() || next.size() > MOST_MOVES || moves > WORK) {
                    return review;
                }
            }
        }
        return Critic.Review.ACCEPTED;
    }

    /** The lightest first. */
    private Set<int[]> calledLost(Predicate<int[]> saysWon, int size, Random random) {
        RowSpace space = game.space();
        return Stream.generate(() -> new RowDraw(random, List.of(), space.within(size))
                        .row(space.firstOther() + SMALLEST + random.nextInt(size - SMALLEST + 1)))
                .limit(DRAWS_PER_STEP)
                .filter(row -> space.contains(row) && !saysWon.test(row))
                .collect(Collectors.toCollection(() -> new TreeSet<>(RowOrder.SMALLEST_FIRST)));
    }

    /** Where moves lead to no starting position the guess says nothing, and only the solver can tell. */
    private Critic.Review review(
            int[] lost, List<int[]> next, Predicate<int[]> saysWon, Budget solving, Budget budget) {
        List<int[]> starts = next.stream().filter(this::isStart).toList();
        Optional<int[]> lostToo = starts.stream().filter(saysWon.negate()).findFirst();
        if (lostToo.isPresent()) {
            Budget part = budget.limitedToWork(WORK);
            return new Critic.Review(false, misses(Stream.of(lostToo.get(), lost), saysWon, part));
        }
        return starts.size() == next.size()
                ? Critic.Review.ACCEPTED
                : Critic.Review.of(misses(Stream.of(lost), saysWon, solving.limitedToWork(WORK_PER_LIST)));
    }

    private boolean isStart(int[] row) {
        return game.space().contains(row) && Arrays.equals(row, game.rules().start(row));
    }

    private List<Example> misses(Stream<int[]> rows, Predicate<int[]> saysWon, Budget budget) {
        return rows.flatMap(row -> examples.solve(row, budget).stream())
                .filter(solved -> solved.won() != saysWon.test(solved.row()))
                .toList();
    }
}
