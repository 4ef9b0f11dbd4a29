package org.whowins.games.geography.bouquet.solver;

/** The edges that have been crossed, a bit for each. */
final class UsedEdges {
    final long[] words;

    UsedEdges(int edges) {
        words = new long[(edges + 63) / 64];
    }

    /** Whether the arc's edge has been crossed, in either direction. */
    boolean hasArc(int arc) {
        int edge = Arcs.edge(arc);
        return (words[edge >> 6] & 1L << edge) != 0;
    }

    /** Crosses the arc's edge, or takes that back. */
    void flipArc(int arc) {
        int edge = Arcs.edge(arc);
        words[edge >> 6] ^= 1L << edge;
    }
}
