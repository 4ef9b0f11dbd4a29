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

/** Solves every position that play reaches. The line being explored is kept in arrays, since play can last millions of moves. */
public final class RowSolver implements Solver {
    public static final int MOST_POSITIONS = 50_000_000;

    /** A position on the line. Meeting one again is a loop. */
    private static final int OPEN = -2;

    /** Won, with a Grundy value that nobody has asked for. Every other solved position holds its Grundy value. */
    private static final int WON = -3;

    private static final int WORK_PER_MOVE = 4;
    private static final int WORK_PER_POSITION = 20;
    private static final int WORK_BETWEEN_LOOKS = 1 << 10;

    private final Rules<int[]> rules;
    private final long mostBytes;
    private final LongConsumer progress;
    private RowMemo memo = new RowMemo();

    /** For each position on the line: the frame before it, the next move to look at, itself, and then its moves' results. */
    private int[] line = new int[1 << 10];

    private int frame;
    private int top = 1;
    private boolean[] present = new boolean[0];
    private boolean misere;
    private long work;
    private long nextLook;

    /** @param progress is told now and then how many positions are held */
    public RowSolver(Rules<int[]> rules, long mostBytes, LongConsumer progress) {
        this.rules = rules;
        this.mostBytes =
                Math.min(Math.min(mostBytes, 1L << 32), Runtime.getRuntime().maxMemory() / 5 * 3);
        this.progress = progress;
    }

    /** It stops at the first winning move. */
    @Override
    public boolean wins(int[] position, Budget budget) {
        return solve(position, false, budget) != 0;
    }

    /** Every line of play is solved for it. */
    @Override
    public OptionalInt grundy(int[] position, Budget budget) {
        int value = solve(position, true, budget);
        return misere ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** It prefers one that is known already, and counts as work. */
    @Override
    public Optional<int[]> winningMove(int[] position, Budget budget) {
        List<int[]> moves = successors(position, budget);
        return moves.stream()
                .filter(next -> memo.value(memo.intern(next)) == 0)
                .findFirst()
                .or(() -> moves.stream().filter(next -> !wins(next, budget)).findFirst());
    }

    @Override
    public WinningMoves winningMoves(int[] position, Budget budget) {
        SortedSet<int[]> winning = new TreeSet<>(RowOrder.SMALLEST_FIRST);
        rules.successors(position).stream().filter(next -> !wins(next, budget)).forEach(winning::add);
        return new WinningMoves(
                "to",
                winning.stream().map(next -> new Move(next, Row.text(next))).toList(),
                true);
    }

    @Override
    public boolean findsWinnersSooner() {
        return true;
    }

    @Override
    public boolean isMisere() {
        return misere;
    }

    @Override
    public boolean knows(int[] position) {
        return memo.value(memo.intern(position)) != RowMemo.UNKNOWN;
    }

    /** About how many numbers the moves have produced so far. */
    @Override
    public long work() {
        return work;
    }

    private int solve(int[] position, boolean whole, Budget budget) {
        int start = memo.intern(position);
        try {
            if (isUnsolved(memo.value(start), whole)) {
                open(start, whole, budget);
            }
            while (frame != 0) {
                int at = line[frame + 1];
                int value = at == top ? 0 : memo.value(line[at]);
                if (at == top) {
                    close(whole ? leastAbsent() : 0);
                } else if (value == OPEN) {
                    throw rules.repeats(loop(line[at]));
                } else if (isUnsolved(value, whole)) {
                    open(line[at], whole, budget);
                } else if (value == 0 && !whole) {
                    close(WON);
                } else {
                    line[frame + 1]++;
                }
            }
            return memo.value(start);
        } finally {
            while (frame != 0) {
                close(RowMemo.UNKNOWN);
            }
            if (isFull()) {
                memo = new RowMemo();
                line = new int[1 << 10];
            }
        }
    }

    private static boolean isUnsolved(int value, boolean whole) {
        return value == RowMemo.UNKNOWN || whole && value == WON;
    }

    private List<int[]> successors(int[] position, Budget budget) {
        budget.spend(WORK_PER_POSITION);
        if (work >= nextLook) {
            keepToTheMemory();
        }
        List<int[]> moves = rules.successors(position);
        long listing = (long) moves.size() * (WORK_PER_MOVE + position.length);
        work += WORK_PER_POSITION + listing;
        budget.spend(listing);
        return moves;
    }

    private void open(int position, boolean whole, Budget budget) {
        List<int[]> moves = successors(memo.row(position), budget);
        if (moves.isEmpty()) {
            boolean wins = rules.winsWhenStuck(memo.row(position));
            misere |= wins;
            memo.set(position, wins ? 1 : 0);
            return;
        }
        if (top + 3L + moves.size() > line.length) {
            line = Arrays.copyOf(line, Math.addExact(top + moves.size() + 3, top / 2));
        }
        line[top] = frame;
        frame = top;
        line[top + 1] = top + 3;
        line[top + 2] = position;
        top += 3;
        memo.set(position, OPEN);
        int[] all = whole ? memo.intern(moves) : null;
        for (int at = 0; at < moves.size(); at++) {

            int next = whole ? all[at] : memo.intern(moves.get(at));
            int value = memo.value(next);
            if (!whole && value == 0) {
                close(WON);
                return;
            }
            if (whole || value == RowMemo.UNKNOWN || value == OPEN) {
                line[top++] = next;
            }
        }
    }

    private void close(int value) {
        memo.set(line[frame + 2], value);
        top = frame;
        frame = line[frame];
    }

    /** The least value that no move of the last position leads to. */
    private int leastAbsent() {
        int moves = top - frame - 3;
        present = present.length > moves ? present : new boolean[2 * moves + 1];
        Arrays.fill(present, 0, moves + 1, false);
        for (int at = frame + 3; at < top; at++) {
            present[Math.min(moves, memo.value(line[at]))] = true;
        }
        int least = 0;
        while (least < moves && present[least]) {
            least++;
        }
        return least;
    }

    private List<int[]> loop(int position) {
        Deque<int[]> loop = new ArrayDeque<>(List.of(memo.row(position)));
        for (int at = frame; line[at + 2] != position; at = line[at]) {
            loop.push(memo.row(line[at + 2]));
        }
        loop.push(memo.row(position));
        return List.copyOf(loop);
    }

    private boolean isFull() {
        return memo.rows() > MOST_POSITIONS || memo.bytes() + 2L * Integer.BYTES * line.length > mostBytes;
    }

    private void keepToTheMemory() {
        if (isFull()) {
            String limit = memo.rows() > MOST_POSITIONS
                    ? Counts.of(MOST_POSITIONS, "position")
                    : Counts.of(mostBytes >> 20) + " MiB, which follows Java's -Xmx,";
            throw new Budget.Exhausted(
                    Undecided.Reason.MEMORY, "the solver met its limit of " + limit + " with play still going on");
        }
        progress.accept(memo.rows());
        nextLook = work + WORK_BETWEEN_LOOKS;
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
}
