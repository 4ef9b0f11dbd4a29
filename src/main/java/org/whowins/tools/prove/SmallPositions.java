package org.whowins.tools.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;

/** Small positions and those that play reaches from them, on each of which the formula has been compared with the running game. */
final class SmallPositions {
    private static final int STARTS = 1200;
    private static final int SPREAD = 100;
    private static final long MOST_MOVES = 150_000;

    /** A position, with all that its moves lead to. */
    record Played(int[] row, long[] variables, boolean isStart, List<int[]> next) {}

    private final List<Played> all = new ArrayList<>();

    /** @throws Undecided where the formula and the game differ */
    SmallPositions(RowSpace starts, Rules<int[]> rules, IntFunction<GameFormula> formulas) {
        Deque<int[]> open = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        int lengths = starts.longest() - starts.shortest() + 1;
        List<List<int[]>> byLength = IntStream.rangeClosed(starts.shortest(), starts.longest())
                .mapToObj(length -> starts.within(starts.low() < 0 ? 12 : Integer.MAX_VALUE)
                        .smallest(length, STARTS / lengths, length == 1 ? STARTS : SPREAD))
                .toList();
        for (int rank = 0; rank < STARTS; rank++) {
            for (List<int[]> rows : byLength) {
                if (rank < rows.size() && seen.add(Row.text(rows.get(rank)))) {
                    open.add(rows.get(rank));
                }
            }
        }
        for (long moves = 0; !open.isEmpty() && moves < MOST_MOVES && all.size() < 2 * STARTS; ) {
            int[] row = open.poll();
            Played played = new Played(row, Term.variablesOf(row), starts.contains(row), rules.successors(row));
            compare(played, starts, rules, formulas.apply(row.length));
            all.add(played);
            moves += played.next.size();
            played.next.stream()
                    .filter(next -> !starts.contains(next) && seen.add(Row.text(next)))
                    .forEach(open::addFirst);
        }
        if (all.isEmpty()) {
            throw new Undecided(
                    Undecided.Reason.NO_POSITION,
                    "found no small starting position on which to compare the formula with the game");
        }
    }

    List<Played> all() {
        return all;
    }

    static long radius(int[] row) {
        long sum = 32 + Arrays.stream(row).asLongStream().map(Math::abs).sum();
        return Math.min(1L << 31, 1024 * sum);
    }

    private static void compare(Played played, RowSpace starts, Rules<int[]> rules, GameFormula formula) {
        Set<int[]> read = new TreeSet<>(Arrays::compare);
        Set<int[]> run = new TreeSet<>(Arrays::compare);
        run.addAll(played.next);
        for (Move move : formula.moves()) {
            move.choices(played.row, radius(played.row), choice -> {
                read.add(starts.arranged(move.after(choice)));
                return read.size() <= run.size();
            });
        }
        if (!read.equals(run)
                || run.isEmpty()
                        && rules.winsWhenStuck(played.row)
                                != formula.winsWhenStuck().holds(played.variables)
                || played.isStart && !formula.narrowing().holds(played.variables)) {
            throw new Undecided(
                    Undecided.Reason.INCONSISTENT,
                    "the prover's formula differs from the running game at " + Row.text(played.row)
                            + ", so no proof would be believed");
        }
    }
}
