package org.whowins.core.solver;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Players;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowOrder;

/** Solves every position that play reaches. */
public final class RowSolver implements Solver {
    public static final int MOST_POSITIONS = 50_000_000;

    /** Addresses in the memo and on the line are ints. */
    private static final long MOST_BYTES = 1L << 32;

    /** The rest is for the game's moves and the garbage collector. */
    private static final double SHARE_OF_HEAP = 0.6;

    /** The box may take a quarter of the memory, since play may leave it at once. */
    private static final int BOX_SHARE = 4;

    /** A position on the line. Meeting one again is a loop. */
    private static final int OPEN = -2;

    /** Won, with a Grundy value that nobody has asked for. Every other solved position holds its Grundy value. */
    private static final int WON = -3;

    private static final int LOST = 0;
    private static final int WORK_PER_MOVE = 4;
    private static final int WORK_PER_POSITION = 20;
    private static final int WORK_BETWEEN_LOOKS = 1 << 14;

    private enum Goal {
        /** The first winning move settles a position. */
        WINNER,
        GRUNDY_VALUE;

        boolean isMetBy(int value) {
            return value >= 0 || this == WINNER && value == WON;
        }

        boolean isEndedByMoveTo(int value) {
            return this == WINNER && value == LOST;
        }
    }

    private final Rules<int[]> rules;
    private final long mostBytes;
    private final LongConsumer progress;
    private RowMemo memo = new RowMemo(BoxedRows.empty());
    private OpenLine line = new OpenLine();
    private boolean misere;
    private long work;
    private long nextLook;

    /** Reused for each Grundy value, to spare the garbage collector. */
    private boolean[] present = new boolean[0];

    /** @param progress is told now and then how many positions are held */
    public RowSolver(Rules<int[]> rules, long mostBytes, LongConsumer progress) {
        this.rules = rules;
        long heap = (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP);
        this.mostBytes = Math.min(mostBytes, Math.min(MOST_BYTES, heap));
        this.progress = progress;
    }

    /** It stops at the first winning move. */
    @Override
    public boolean wins(int[] position, Budget budget) {
        return solve(position, Goal.WINNER, budget) != LOST;
    }

    /** Every line of play is solved for it. */
    @Override
    public OptionalInt grundy(int[] position, Budget budget) {
        int value = solve(position, Goal.GRUNDY_VALUE, budget);
        return misere ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** It prefers one that is known already, and counts as work. */
    @Override
    public Optional<int[]> winningMove(int[] position, Budget budget) {
        List<int[]> all = rules.successors(position);
        spendOn(position, all.size(), budget);
        return all.stream()
                .filter(next -> memo.value(memo.key(next)) == LOST)
                .findFirst()
                .or(() -> all.stream().filter(next -> !wins(next, budget)).findFirst());
    }

    @Override
    public WinningMoves winningMoves(int[] position, Budget budget) {
        SortedSet<int[]> winning = new TreeSet<>(RowOrder.SMALLEST_FIRST);
        rules.successors(position).stream().filter(next -> !wins(next, budget)).forEach(winning::add);
        List<Move> moves = winning.stream()
                .map(next -> rules.nameOfMove(position, next)
                        .map(name -> new Move(next, name.words(), name.json()))
                        .orElseGet(() -> new Move(next, Row.text(rules.shown(next)), rules.shown(next))))
                .toList();
        boolean named = !winning.isEmpty()
                && rules.nameOfMove(position, winning.first()).isPresent();
        return new WinningMoves(named ? "the first player" : "to", moves, true);
    }

    @Override
    public boolean findsWinnersSooner() {
        return true;
    }

    /** The loser takes the last move listed. */
    @Override
    public List<String> line(int[] start, Budget budget) {
        return Players.line(
                rules,
                start,
                won -> winningMove(won, budget),
                wins(start, budget),
                next -> "moves to " + Row.text(next));
    }

    @Override
    public boolean isMisere() {
        return misere;
    }

    @Override
    public boolean knows(int[] position) {
        return memo.value(memo.key(position)) != RowMemo.UNKNOWN;
    }

    /** About how many numbers the moves have produced so far. */
    @Override
    public long work() {
        return work;
    }

    private int solve(int[] position, Goal goal, Budget budget) {
        if (memo.rows() == 0) {
            memo = new RowMemo(BoxedRows.below(position, mostBytes / BOX_SHARE));
        }
        int start = memo.key(position);
        try {
            if (!goal.isMetBy(memo.value(start))) {
                open(start, goal, budget);
            }
            while (!line.isEmpty()) {
                step(goal, budget);
            }
            return memo.value(start);
        } finally {
            cleanUp();
        }
    }

    /** Settles the last position on the line or its next move, or else goes down that move. */
    private void step(Goal goal, Budget budget) {
        if (!line.hasWaiting()) {
            close(goal == Goal.WINNER ? LOST : leastAbsent());
            return;
        }
        int next = line.firstWaiting();
        int value = memo.value(next);
        if (value == OPEN) {
            throw rules.repeats(loopBackTo(next));
        } else if (goal.isEndedByMoveTo(value)) {
            close(WON);
        } else if (goal.isMetBy(value)) {
            line.settleFirstWaiting(value);
        } else {
            open(next, goal, budget);
        }
    }

    private void open(int position, Goal goal, Budget budget) {
        int[] row = memo.row(position);
        RowMemo.Moves moves = memo.movesFrom(row, rules);
        spendOn(row, moves.count(), budget);
        if (moves.count() == 0) {
            boolean wins = rules.winsWhenStuck(row);
            misere |= wins;
            memo.set(position, wins ? 1 : LOST);
            return;
        }

        line.push(position);
        memo.set(position, OPEN);
        sortIn(moves.keys(), moves.count(), goal);
    }

    /** Puts the new position's moves on the line, unless one of them is already known to win. */
    private void sortIn(int[] moves, int count, Goal goal) {
        int waiting = 0;
        for (int move = 0; move < count; move++) {
            int value = memo.value(moves[move]);
            if (goal.isEndedByMoveTo(value)) {
                close(WON);
                return;
            } else if (!goal.isMetBy(value)) {
                moves[waiting++] = moves[move];
            } else if (goal == Goal.GRUNDY_VALUE) {
                line.addSolved(value);
            }
        }
        for (int move = 0; move < waiting; move++) {
            line.addWaiting(moves[move]);
        }
    }

    private void close(int value) {
        memo.set(line.pop(), value);
    }

    /** The least value that no move of the last position leads to. */
    private int leastAbsent() {
        int count = line.solved();
        present = present.length > count ? present : new boolean[2 * count + 1];
        Arrays.fill(present, 0, count + 1, false);
        for (int move = 0; move < count; move++) {
            present[Math.min(count, line.value(move))] = true;
        }
        int least = 0;
        while (least < count && present[least]) {
            least++;
        }
        return least;
    }

    /** Takes the loop off the line. */
    private List<int[]> loopBackTo(int position) {
        Deque<int[]> loop = new ArrayDeque<>(List.of(memo.row(position)));
        int last;
        do {
            last = line.pop();
            memo.set(last, RowMemo.UNKNOWN);
            loop.push(memo.row(last));
        } while (last != position);
        return List.copyOf(loop);
    }

    /** Readies the solver for another question, however the last one ended. */
    private void cleanUp() {
        if (isFull()) {
            memo = new RowMemo(BoxedRows.empty());
            line = new OpenLine();
        }
        while (!line.isEmpty()) {
            close(RowMemo.UNKNOWN);
        }
    }

    private boolean isFull() {
        return memo.rows() > MOST_POSITIONS || memo.bytes() + line.bytes() > mostBytes;
    }

    private void spendOn(int[] position, int moveCount, Budget budget) {
        long spent = WORK_PER_POSITION + (long) moveCount * (WORK_PER_MOVE + position.length);
        work += spent;
        budget.spend(spent);
        if (work >= nextLook) {
            keepToTheMemory();
            progress.accept(memo.rows());
            nextLook = work + WORK_BETWEEN_LOOKS;
        }
    }

    private void keepToTheMemory() {
        if (isFull()) {
            String limit = memo.rows() > MOST_POSITIONS
                    ? Counts.of(MOST_POSITIONS, "position")
                    : Counts.of(mostBytes >> 20) + " MiB, which follows Java's -Xmx,";
            throw new Budget.Exhausted(
                    Undecided.Reason.MEMORY, "the solver met its limit of " + limit + " with play still going on");
        }
    }
}
