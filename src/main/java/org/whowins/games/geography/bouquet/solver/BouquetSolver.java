package org.whowins.games.geography.bouquet.solver;

import org.whowins.games.geography.Geography;
import org.whowins.games.geography.RootedGraph;

/**
 * A depth-first search of rooted edge geography that moves tokens over vertices and marks edges as used, one edge at a
 * time. It is right on any graph, and fast on bouquets for two reasons: it skips the moves that {@link Symmetries}
 * finds to be repeats, and it remembers only positions whose mover stands where more than two edges meet. The line of
 * play is kept in arrays, so its length is not bound by a thread's stack. Not for several threads.
 */
public final class BouquetSolver {
    private final int root;
    private final Arcs arcs;
    private final Symmetries symmetries;
    private final UsedEdges used;
    private final BouquetMemo memo;

    /** After {@code d} moves the mover stands on {@code token[d]} and the opponent on {@code token[d + 1]}. */
    private final int[] token;
    /** The arc that each move of the line took. */
    private final int[] taken;

    public BouquetSolver(RootedGraph rooted) {
        root = rooted.root();
        int edges = rooted.graph().edges().size();
        arcs = new Arcs(rooted.graph());
        symmetries = new Symmetries(arcs, root);
        used = new UsedEdges(edges);
        memo = new BouquetMemo(used);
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
        return search() == BouquetMemo.WON;
    }

    /** How many positions the memo holds. */
    int remembered() {
        return memo.size();
    }

    private byte search() {
        int depth = 0;
        int untried = arcs.first[token[0]];
        byte verdict = recall(0);
        while (verdict == BouquetMemo.UNKNOWN || depth > 0) {
            if (verdict != BouquetMemo.UNKNOWN) {
                int arc = taken[--depth];
                used.flipArc(arc);
                untried = arcs.next[arc];
                verdict = verdict == BouquetMemo.LOST ? remember(depth, BouquetMemo.WON) : BouquetMemo.UNKNOWN;
            } else if (untried == Arcs.NONE) {
                verdict = remember(depth, BouquetMemo.LOST);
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

    private byte recall(int depth) {
        return atJunction(depth) ? memo.get(used, token[depth], token[depth + 1]) : BouquetMemo.UNKNOWN;
    }

    private byte remember(int depth, byte verdict) {
        if (atJunction(depth)) {
            memo.put(used, token[depth], token[depth + 1], verdict);
        }
        return verdict;
    }

    private boolean atJunction(int depth) {
        return arcs.degree[token[depth]] > 2;
    }
}
