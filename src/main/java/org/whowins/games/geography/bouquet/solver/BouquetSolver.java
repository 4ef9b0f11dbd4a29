package org.whowins.games.geography.bouquet.solver;

import org.whowins.games.geography.Geography;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.solver.Memo;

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
    private final Arcs arcs;
    private final Symmetries symmetries;
    private final UsedEdges used;
    private final Memo memo;

    /** After {@code d} moves the mover stands on {@code token[d]} and the opponent on {@code token[d + 1]}. */
    private final int[] token;
    /** The arc that each move of the line took. */
    private final int[] taken;

    private int remembered;

    public BouquetSolver(RootedGraph rooted) {
        root = rooted.root();
        int edges = rooted.graph().edges().size();
        arcs = new Arcs(rooted.graph());
        symmetries = new Symmetries(arcs, root);
        used = new UsedEdges(edges);
        memo = new Memo(used.words.length, Long.MAX_VALUE);
        token = new int[edges + 2];
        taken = new int[edges];
    }

    public boolean firstPlayerWins() {
        return wins(Geography.Position.start(root));
    }

    /** Whether the mover wins a position that play from the root can reach. */
    boolean wins(Geography.Position position) {
        for (int word = 0; word < used.words.length; word++) {
            used.words[word] = position.used().shiftRight(64 * word).longValue();
        }
        token[0] = position.mover();
        token[1] = position.opponent();
        return search() == WON;
    }

    /** How many positions the memo holds. */
    int remembered() {
        return remembered;
    }

    private int search() {
        int depth = 0;
        int untried = arcs.first[token[0]];
        int verdict = recall(0);
        while (verdict == Memo.UNKNOWN || depth > 0) {
            if (verdict != Memo.UNKNOWN) {
                int arc = taken[--depth];
                used.flipArc(arc);
                untried = arcs.next[arc];
                verdict = verdict == LOST ? remember(depth, WON) : Memo.UNKNOWN;
            } else if (untried == Arcs.NONE) {
                verdict = remember(depth, LOST);
            } else if (used.hasArc(untried) || symmetries.repeats(untried, used)) {
                untried = arcs.next[untried];
            } else {
                used.flipArc(untried);
                taken[depth] = untried;
                token[depth + 2] = arcs.head[untried];
                untried = arcs.first[token[++depth]];
                verdict = recall(depth);
            }
        }
        return verdict;
    }

    private int recall(int depth) {
        return atJunction(depth) ? memo.get(question(depth), used.words, 0) : Memo.UNKNOWN;
    }

    private int remember(int depth, int verdict) {
        if (atJunction(depth)) {
            memo.put(question(depth), used.words, 0, verdict == WON);
            remembered++;
        }
        return verdict;
    }

    private boolean atJunction(int depth) {
        return arcs.degree[token[depth]] > 2;
    }

    private long question(int depth) {
        return Memo.question(true, token[depth], token[depth + 1]);
    }
}
