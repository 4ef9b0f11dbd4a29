package org.whowins.games.geography.solver;

import java.util.Arrays;
import org.whowins.core.model.Undecided;

/**
 * A stack with a frame for each choice on the line being explored: the set of edges in reach, and then the exits that
 * are worth trying, the most promising first. Frames are dropped by setting {@link #top} back.
 */
final class Frames {
    /** Comparing every pair of far ends pays only while there are few. */
    private static final int MOST_FOR_TWINS = 64;

    private final Board board;
    private final long mostWords;
    long[] words = new long[256];
    int top;

    Frames(Board board, long bytes) {
        this.board = board;
        mostWords = Math.min(Math.max(bytes / Long.BYTES, words.length), 1L << 30);
    }

    /** Pushes the set of edges that can be reached from {@code start}, and says whether {@code sought} can be. */
    boolean pushReach(int start, int sought) {
        reserve(board.free.length);
        top += board.free.length;
        return board.reach(start, sought, words, top - board.free.length);
    }

    /**
     * Pushes the exits of {@code from}, but only one of those that lead to the same vertex or to twins.
     *
     * @param rival where the other token is; a token that plays alone gives {@code from}
     */
    void pushExits(int from, int rival) {
        reserve(board.degree[from]);
        int base = top;
        int previous = -1;
        for (int exit = board.firstExit[from]; exit < board.firstExit[from + 1]; exit++) {
            int to = board.farEnd[exit];
            if (to != previous && board.isFree(exit)) {
                previous = to;
                if (to == rival || !hasTwin(base, to, rival)) {
                    words[top++] = (long) -promise(to, rival) << Integer.SIZE | exit;
                }
            }
        }
        Arrays.sort(words, base, top);
    }

    int exit(int index) {
        return (int) words[index];
    }

    /** A token is safe where many edges meet, and an edge at the rival's vertex is one that the rival loses. */
    private int promise(int to, int rival) {
        return board.degree[to] == 2 && to == rival ? board.edges : board.degree[to];
    }

    private boolean hasTwin(int base, int to, int rival) {
        for (int index = base; index < top && index < base + MOST_FOR_TWINS; index++) {
            int other = board.farEnd[exit(index)];
            if (other != rival && board.areTwins(to, other)) {
                return true;
            }
        }
        return false;
    }

    private void reserve(int more) {
        long needed = (long) top + more;
        if (needed > words.length) {
            if (needed > mostWords) {
                throw new Undecided(
                        Undecided.Reason.MEMORY, "the search met its memory limit of " + (mostWords >> 17) + " MiB");
            }
            words = Arrays.copyOf(words, (int) Math.min(2 * needed, mostWords));
        }
    }
}
