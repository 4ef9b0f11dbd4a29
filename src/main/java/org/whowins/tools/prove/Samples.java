package org.whowins.tools.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Solutions;
import org.whowins.core.solver.RowSolver;

/** Small starting positions and those that play reaches from them. They suggest what to try, and Z3 decides. */
final class Samples {
    private static final int STARTS = 1200;
    /** So many lengths stand for all. */
    private static final int LENGTHS_OF_ALL = 5;

    private static final int SPREAD = 100;
    private static final int LONGER_LISTS = 400;
    private static final int LONGEST_DRAWN = 8;
    private static final int MOST_BITS = 10;
    private static final int NEGATIVE_REACH = 12;
    private static final long MOST_MOVES = 150_000;

    /** Terms about a list of any length are several times slower to evaluate. */
    private static final long MOST_MOVES_ON_LISTS = 40_000;

    static final long MOST_STEPS = 20_000;
    private static final double SHARE_OF_SOLVING = 0.25;
    private static final long SOLVER_WORK = 5_000_000;
    private static final long SOLVER_BYTES = 1 << 28;

    /** A position in play, with all that its moves lead to. */
    record Played(int[] row, List<int[]> next) {}

    private final Statement statement;
    private final List<int[]> starts = new ArrayList<>();
    private final List<Played> played = new ArrayList<>();
    private final List<Widening.Solved> solved = new ArrayList<>();
    private final RowSolver solver;
    private final Budget budget;

    /** Each is compared with the running code on the way. */
    Samples(Statement statement, Replay replay, Budget budget) {
        this.statement = statement;
        solver = new RowSolver(statement.game().rules(), SOLVER_BYTES, held -> {});
        this.budget = budget;
        Deque<int[]> open = new ArrayDeque<>();
        Set<int[]> seen = new TreeSet<>(Arrays::compare);
        for (int[] start : smallStarts(statement.starts(), STARTS)) {
            budget.check();
            replay.begin(start, MOST_STEPS).ifPresent(begin -> {
                starts.add(start);
                if (seen.add(begin)) {
                    open.add(begin);
                }
            });
        }
        long mostMoves = statement.isForEveryLength() ? MOST_MOVES_ON_LISTS : MOST_MOVES;
        for (long steps = 0; !open.isEmpty() && steps < mostMoves && played.size() < 2 * STARTS; budget.check()) {
            int[] row = open.poll();
            Optional<List<int[]>> next = replay.moves(row, MOST_STEPS);
            steps += next.map(rows -> (long) rows.size()).orElse(MOST_STEPS);
            next.ifPresent(rows -> {
                played.add(new Played(row, rows));
                rows.stream().filter(seen::add).forEach(open::addFirst);
            });
        }
    }

    /** The lengths take turns, so that none is left out if the rest are cut off. */
    static List<int[]> smallStarts(RowSpace starts, int most) {
        int longest = Statement.isEveryLength(starts) ? starts.shortest() + LENGTHS_OF_ALL - 1 : starts.longest();
        int each = most / (longest - starts.shortest() + 1);
        List<List<int[]>> byLength = IntStream.rangeClosed(starts.shortest(), longest)
                .mapToObj(length -> starts.within(starts.hull().low() < 0 ? NEGATIVE_REACH : Integer.MAX_VALUE)
                        .smallest(length, each, length == 1 && !Statement.isEveryLength(starts) ? STARTS : SPREAD))
                .toList();
        return IntStream.range(0, each)
                .boxed()
                .flatMap(rank ->
                        byLength.stream().filter(rows -> rank < rows.size()).map(rows -> rows.get(rank)))
                .toList();
    }

    /** The smallest start on which the solver contradicts the rule. */
    Optional<Conclusion.Refuted> counterexample() {
        Budget solving = solving();
        return starts.stream()
                .sorted(RowOrder.SMALLEST_FIRST)
                .flatMap(start -> wins(statement.game().rules().start(start), solving)
                        .filter(wins -> wins != statement.says(start))
                        .map(wins -> Conclusion.Refuted.bySolver(start, wins))
                        .stream())
                .findFirst();
    }

    private Budget solving() {
        return budget.share(SHARE_OF_SOLVING).limitedToWork(SOLVER_WORK);
    }

    private Optional<Boolean> wins(int[] row, Budget solving) {
        try {
            solving.check();
            return Optional.of(solver.wins(row, solving));
        } catch (Budget.Exhausted outOfReach) {
            return Optional.empty();
        }
    }

    List<Played> played() {
        return played;
    }

    /** Positions of one stage that have a move. For every length there are longer ones too, of numbers that often recur. */
    List<long[]> withAMove(Play play, Stage stage) {
        List<long[]> rows = new ArrayList<>(played.stream()
                .filter(one -> play.stage(one.row.length) == stage && !one.next.isEmpty())
                .map(one -> Rows.asLongs(one.row))
                .toList());
        Random random = new Random(1);
        Point point = new Point();
        List<Solutions> moves = stage.moves().stream()
                .map(move -> new Solutions(point, move.parameters(), move.guard()))
                .toList();
        Interval numbers = play.numbers();
        for (int draw = 0; play instanceof PlayOnLists && draw < LONGER_LISTS; draw++) {
            long least = Math.max(numbers.low(), Math.min(0, numbers.high()));
            long most = Math.min(numbers.high(), least + (1L << random.nextInt(MOST_BITS)));
            long[] pool = random.longs(1 + random.nextInt(LONGEST_DRAWN), least, most + 1)
                    .toArray();
            long[] row = random.ints(1 + random.nextInt(LONGEST_DRAWN), 0, pool.length)
                    .mapToLong(at -> pool[at])
                    .toArray();
            stage.position().at(point, row);
            if (moves.stream().anyMatch(Solutions::exist)) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Those that the solver reaches, and those that were learnt. */
    List<Widening.Solved> solved() {
        if (solved.isEmpty()) {
            Budget solving = solving();
            played.forEach(
                    one -> wins(one.row, solving).ifPresent(won -> solved.add(new Widening.Solved(one.row, won))));
        }
        return solved;
    }

    void learn(int[] row, boolean won) {
        solved().add(new Widening.Solved(row, won));
    }
}
