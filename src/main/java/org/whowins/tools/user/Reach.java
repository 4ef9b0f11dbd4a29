package org.whowins.tools.user;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.solver.RowSolver;

/**
 * Draws positions that the solver can judge, and so finds out how large those are. Each length has a distance from the
 * smallest numbers, which grows a little with each position solved and falls back when one is too hard. It never leaps,
 * since one call of {@code moves} on a large position can fill the memory. Effort is counted in the solver's work, so a
 * seed gives the same positions on every machine.
 */
final class Reach {
    private static final long FIRST_CREDIT = 300_000;
    private static final long CREDIT_PER_DRAW = 6000;
    private static final int MOST_ATTEMPTS = 5000;
    private static final int LONGEST = 24;
    private static final int LONGEST_HINTED = 64;

    /** Until then every line of play is followed, so that a loop shows even beside a winning move. */
    private static final long THOROUGH_WORK = 500_000;

    private static final class Length {
        double distance = 2;
        long credit = FIRST_CREDIT;
        boolean met;
    }

    private final RowSpace space;
    private final Rules<int[]> rules;
    private final RowSolver solver;
    private final Map<Integer, Length> lengths = new HashMap<>();
    private int[] last;

    Reach(RowSpace space, Rules<int[]> rules, RowSolver solver) {
        this.space = space;
        this.rules = rules;
        this.solver = solver;
    }

    /** A starting position that has just been solved. Lost ones are rare, so half the time a win is played out to one. */
    int[] draw(Random random, List<Integer> hints) {
        for (int attempt = 0; attempt < (last == null ? MOST_ATTEMPTS : MOST_ATTEMPTS / 100); attempt++) {
            int count = length(random, hints);
            Length length = lengths.computeIfAbsent(count, first -> new Length());
            length.credit += attempt == 0 ? CREDIT_PER_DRAW : 0;
            int[] row = new RowDraw(random, hints, space.within((long) length.distance)).row(count);
            if (!space.contains(row)) {
                length.distance = length.met ? length.distance : grown(length.distance);
                continue;
            }
            length.met = true;
            long before = solver.work();
            solver.allow(length.credit);
            try {
                if (before < THOROUGH_WORK) {
                    solver.grundy(rules.start(row));
                }
                last = solver.wins(rules.start(row)) && random.nextBoolean() ? lostAfter(row) : row;
                length.distance =
                        2.0 * space.distance(row) + 1 < length.distance ? length.distance : grown(length.distance);
                return last;
            } catch (RowSolver.OutOfReach tooHard) {
                length.distance *= 0.8;
            } finally {
                length.credit -= solver.work() - before;
            }
        }
        if (last == null) {
            throw new LimitReached(
                    "found no starting position that meets the game's condition and that the solver can judge");
        }
        return last;
    }

    private int[] lostAfter(int[] won) {
        return solver.winningMove(rules.start(won))
                .filter(space::contains)
                .filter(next -> next.length <= LONGEST_HINTED)
                .orElse(won);
    }

    private int length(Random random, List<Integer> hints) {
        int roll = random.nextInt(10);
        int hinted = hints.isEmpty() || roll > 0 ? 0 : hints.get(random.nextInt(hints.size())) + random.nextInt(2);
        int length = 0 < hinted && hinted <= LONGEST_HINTED
                ? hinted
                : 1 + random.nextInt(roll < 6 ? 5 : roll < 9 ? 10 : LONGEST);
        return Math.max(space.shortest(), Math.min(space.longest(), length));
    }

    private static double grown(double distance) {
        return Math.min(1L << 32, distance * 1.03 + 0.1);
    }
}
