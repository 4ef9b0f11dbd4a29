package org.whowins.core.solver;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;

/**
 * Solves a game on rows of numbers from its moves alone. Each question throws {@link Budget.Exhausted} past its budget
 * or the memory, and may then be asked again. Not for several threads.
 */
public interface Solver {
    /** Rules of a kind that has a better solver than the plain one. */
    interface Special extends Rules<int[]> {
        Solver solver(long mostBytes, LongConsumer progress);
    }

    /**
     * @param words such as "(1,2)"
     * @param json where it leads, unless the game has a better name for it
     */
    record Move(int[] to, String words, Object json) {
        public Move(int[] to, String words) {
            this(to, words, to);
        }
    }

    /**
     * @param lead the words before the first move's, such as "to"
     * @param moves each once, and the one that leads to the smallest position first
     * @param complete false if there may be more than those listed
     */
    record WinningMoves(String lead, List<Move> moves, boolean complete) {}

    /** @param progress is told now and then how many positions are held */
    static Solver of(Rules<int[]> rules, long mostBytes, LongConsumer progress) {
        return rules instanceof Special special
                ? special.solver(mostBytes, progress)
                : new RowSolver(rules, mostBytes, progress);
    }

    /** Whether the player to move wins. */
    boolean wins(int[] position, Budget budget);

    /** The position's Grundy value. Empty once a stuck player was seen to win. */
    OptionalInt grundy(int[] position, Budget budget);

    /** Whether the winner may be within reach where the Grundy value is not. */
    boolean findsWinnersSooner();

    /** Where a winning move leads; empty in a lost position. */
    Optional<int[]> winningMove(int[] position, Budget budget);

    WinningMoves winningMoves(int[] position, Budget budget);

    /** Best play in words. */
    List<String> line(int[] start, Budget budget);

    /** Whether a player without a move was seen to win. */
    boolean isMisere();

    /** Whether the position's winner is known already. */
    boolean knows(int[] position);

    /** All the work that it has spent. */
    long work();
}
