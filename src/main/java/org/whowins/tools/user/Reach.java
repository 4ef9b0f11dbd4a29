package org.whowins.tools.user;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.solver.Solver;

/**
 * Draws positions that the solver can judge, and so finds out how large those are. Each length has a distance from the
 * smallest numbers, which grows a little with each position solved and falls back when one is too hard. Neither numbers
 * nor lengths leap, since one call of {@code moves} on a large position can fill the memory. Effort is counted in the
 * solver's work, so a seed gives the same positions on every machine.
 */
final class Reach {
    private static final long FIRST_CREDIT = 300_000;
    private static final long CREDIT_PER_DRAW = 6000;
    private static final int ATTEMPTS_AT_FIRST = 5000;
    private static final int ATTEMPTS_LATER = 50;

    /** A draw's greatest length is one of these. Most are short, since those are cheap and refute most rules. */
    private static final int[] LONGEST = {5, 5, 5, 5, 5, 5, 10, 10, 10, 24};

    private static final int LONGEST_HINTED = 64;
    private static final int DRAWS_PER_HINTED = 10;

    /** A list may be so much longer than the longest that was solved. It is two, since many games want an even length. */
    private static final int LENGTH_STEP = 2;

    /** A list of more numbers than this may have exponentially many moves. It begins tied, and never gets ahead of a shorter one. */
    private static final int LONGEST_CAREFREE = 10;

    private static final double FIRST_DISTANCE = 2;

    /** Until then every line of play is followed, so that a loop shows even beside a winning move. */
    private static final long THOROUGH_WORK = 500_000;

    /** What is known of one length. */
    private static final class Frontier {
        private static final double GROWTH = 1.03;
        private static final double LEAST_GROWTH = 0.1;
        private static final double RETREAT = 0.8;

        double distance;
        long credit = FIRST_CREDIT;
        boolean hasPositions;

        Frontier(double distance) {
            this.distance = distance;
        }

        void advance() {
            distance = Math.min(1L << Integer.SIZE, distance * GROWTH + LEAST_GROWTH);
        }

        /** A row from the inner half says little about those at the frontier. */
        void solved(long rowDistance) {
            if (2.0 * rowDistance + 1 >= distance) {
                advance();
            }
        }

        void retreat() {
            distance *= RETREAT;
        }
    }

    private final RowSpace space;
    private final Rules<int[]> rules;
    private final Solver solver;
    private final Map<Integer, Frontier> frontiers = new HashMap<>();
    private int longestPassed;
    private long work;
    private int[] last;

    Reach(RowSpace space, Rules<int[]> rules, Solver solver) {
        this.space = space;
        this.rules = rules;
        this.solver = solver;
        longestPassed = space.shortest();
    }

    /** A starting position that has just been solved or, if no new one is found, the last one again. */
    int[] draw(Random random, List<Integer> hints, Budget budget) {
        for (int attempt = 0; attempt < (last == null ? ATTEMPTS_AT_FIRST : ATTEMPTS_LATER); attempt++) {
            budget.check();
            int length = length(random, hints);
            Frontier frontier =
                    frontiers.computeIfAbsent(length, first -> new Frontier(isLong(first) ? 0 : FIRST_DISTANCE));
            frontier.credit += attempt == 0 ? CREDIT_PER_DRAW : 0;
            Optional<int[]> solved =
                    candidate(length, frontier, random, hints).flatMap(row -> solve(row, frontier, random, budget));
            if (solved.isPresent()) {
                last = solved.get();
                break;
            }
        }
        if (last == null) {
            throw new Undecided(
                    Undecided.Reason.NO_POSITION,
                    "found no starting position that meets the game's condition and that the solver can judge");
        }
        return last;
    }

    /** Until a row of this length meets the game's condition, the search for one goes on to larger and longer rows. */
    private Optional<int[]> candidate(int length, Frontier frontier, Random random, List<Integer> hints) {
        int[] row = new RowDraw(random, hints, space.within((long) distance(length, frontier))).row(length);
        if (space.contains(row)) {
            frontier.hasPositions = true;
            return Optional.of(row).filter(any -> frontier.credit > 0);
        }
        if (!frontier.hasPositions) {
            frontier.advance();
            longestPassed = isStuckAt(length) ? Math.max(longestPassed, length) : longestPassed;
        }
        return Optional.empty();
    }

    private boolean isLong(int length) {
        return space.shape().hasAnyLength() && length - space.firstOther() > LONGEST_CAREFREE;
    }

    private double distance(int length, Frontier frontier) {
        if (!isLong(length) || !frontier.hasPositions) {
            return frontier.distance;
        }
        return frontiers.entrySet().stream()
                .filter(shorter -> shorter.getKey() <= length && shorter.getValue().hasPositions)
                .mapToDouble(shorter -> shorter.getValue().distance)
                .min()
                .orElseThrow();
    }

    /** Whether the condition rules out the next shorter length too, so that no step could lead beyond this one. */
    private boolean isStuckAt(int length) {
        Frontier shorter = frontiers.get(length - 1);
        return shorter != null && !shorter.hasPositions;
    }

    /** Lost positions are rare, so half the time a win is played out to one, unless that is Right's turn. */
    private Optional<int[]> solve(int[] row, Frontier frontier, Random random, Budget budget) {
        Budget credit = budget.limitedToWork(frontier.credit);
        int[] start = rules.start(row);
        try {
            if (work < THOROUGH_WORK) {
                solver.grundy(start, credit);
            }
            int[] chosen = solver.wins(start, credit) && !(rules instanceof PartizanRules) && random.nextBoolean()
                    ? lostAfter(start, credit).orElse(row)
                    : row;
            frontier.solved(space.distance(row));
            longestPassed = Math.max(longestPassed, row.length);
            return Optional.of(chosen);
        } catch (Budget.Exhausted tooHard) {
            frontier.retreat();
            return Optional.empty();
        } finally {
            frontier.credit -= credit.spent();
            work += credit.spent();
        }
    }

    private Optional<int[]> lostAfter(int[] won, Budget budget) {
        return solver.winningMove(won, budget).filter(space::contains).filter(next -> next.length <= LONGEST_HINTED);
    }

    private int length(Random random, List<Integer> hints) {
        int length = 1 + random.nextInt(LONGEST[random.nextInt(LONGEST.length)]);
        if (!hints.isEmpty() && random.nextInt(DRAWS_PER_HINTED) == 0) {
            int hinted = hints.get(random.nextInt(hints.size())) + random.nextInt(2);
            length = 0 < hinted && hinted <= LONGEST_HINTED ? hinted : length;
        }
        return Math.max(
                space.shortest(),
                Math.min(Math.min(space.longest(), longestPassed + LENGTH_STEP), space.firstOther() + length));
    }
}
