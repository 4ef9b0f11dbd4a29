package org.whowins.games.geography.solver;

import java.math.BigInteger;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.RootedGraph;

/**
 * A depth-first search of rooted edge geography that moves tokens over vertices and marks edges as used, one edge at a
 * time. It is right on any graph, and fast on bouquets for two reasons: it skips the moves that {@link Symmetries}
 * finds to be repeats, and it remembers only positions whose mover stands where more than two edges meet. The line of
 * play is kept in arrays, so its length is not bound by a thread's stack. Not for several threads.
 */
public final class BouquetSolver {
    private static final int WON = 1;
    private static final int LOST = 0;

    private final int root;
    private final Board board;
    private final Symmetries symmetries;

    private final Memo memo;

    /** After {@code d} moves the mover stands on {@code token[d]} and the opponent on {@code token[d + 1]}. */
    private final int[] token;
    /** The exit that each move of the line took. */
    private final int[] taken;

    private int remembered;

    public BouquetSolver(RootedGraph rooted) {
        root = rooted.root();
        int edges = rooted.graph().edges().size();

        board = new ListBoard(rooted.graph());
        symmetries = new Symmetries(board, root);
        memo = new Memo(board.free.length, Long.MAX_VALUE);
        token = new int[edges + 2];
        taken = new int[edges];
    }

    public boolean firstPlayerWins() {
        return wins(Geography.Position.start(root));
    }

    /** Whether the mover wins a position that play from the root can reach. */
    boolean wins(Geography.Position position) {
        token[0] = position.mover();
        token[1] = position.opponent();
        toggleAll(position.used());
        boolean wins = search() == WON;
        toggleAll(position.used());
        return wins;
    }

    private void toggleAll(BigInteger edges) {
        for (int edge = 0; edge < edges.bitLength(); edge++) {
            if (edges.testBit(edge)) {
                board.toggle(edge);
            }
        }
    }

    /** How many positions the memo holds. */
    int remembered() {
        return remembered;
    }

    private int search() {
        int depth = 0;
        int untried = board.firstExit[token[0]];
        int verdict = recall(0);
        while (verdict == Memo.UNKNOWN || depth > 0) {
            if (verdict != Memo.UNKNOWN) {
                depth--;
                board.toggle(board.edgeOf[taken[depth]]);
                untried = taken[depth] + 1;
                verdict = verdict == LOST ? remember(depth, WON) : Memo.UNKNOWN;
            } else if (untried == board.firstExit[token[depth] + 1]) {
                verdict = remember(depth, LOST);
            } else if (!board.isFree(untried) || symmetries.repeats(untried)) {
                untried++;
            } else {
                board.toggle(board.edgeOf[untried]);
                taken[depth] = untried;
                token[depth + 2] = board.farEnd[untried];
                depth++;
                untried = board.firstExit[token[depth]];
                verdict = recall(depth);
            }
        }
        return verdict;
    }

    private int recall(int depth) {
        return atJunction(depth) ? memo.get(question(depth), board.free, 0) : Memo.UNKNOWN;
    }

    private int remember(int depth, int verdict) {
        if (atJunction(depth)) {
            memo.put(question(depth), board.free, 0, verdict == WON);
            remembered++;
        }
        return verdict;
    }

    private boolean atJunction(int depth) {
        return board.exits(token[depth]) > 2;
    }

    private long question(int depth) {
        return Memo.question(true, token[depth], token[depth + 1]);
    }
}
