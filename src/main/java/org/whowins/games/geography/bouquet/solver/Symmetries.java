package org.whowins.games.geography.bouquet.solver;

import java.util.Arrays;

/**
 * The moves from the root that need not be tried, because a symmetry of the graph maps them to an earlier one. A petal
 * is a cycle through the root whose other vertices have degree 2. While a petal is untouched it can be reflected, or
 * swapped with another untouched petal of its length, and the position stays the same.
 */
final class Symmetries {
    /** For an arc from the root into a petal, the arc into the petal's other end. */
    private final int[] otherEnd;
    /** For such an arc, the latest arc before it that enters a petal of the same length. */
    private final int[] twin;

    Symmetries(Arcs arcs, int root) {
        otherEnd = new int[arcs.head.length];
        twin = new int[arcs.head.length];
        int[] latestOfLength = new int[arcs.first.length + 1];
        Arrays.fill(twin, Arcs.NONE);
        Arrays.fill(latestOfLength, Arcs.NONE);
        for (int entry = arcs.first[root]; entry != Arcs.NONE; entry = arcs.next[entry]) {
            int arc = entry;
            int length = 1;
            for (; arcs.head[arc] != root && arcs.degree[arcs.head[arc]] == 2; length++) {
                int onward = arcs.first[arcs.head[arc]];
                arc = onward == Arcs.reverse(arc) ? arcs.next[onward] : onward;
            }
            if (arcs.head[arc] == root) {
                otherEnd[entry] = Arcs.reverse(arc);
                twin[entry] = latestOfLength[length];
                latestOfLength[length] = entry;
            }
        }
    }

    /** Whether an unused arc repeats an earlier one. Tokens start on the root, so they enter a petal only by its ends. */
    boolean repeats(int arc, UsedEdges used) {
        int earlier = twin[arc];
        return earlier != Arcs.NONE
                && !used.hasArc(earlier)
                && !used.hasArc(otherEnd[earlier])
                && !used.hasArc(otherEnd[arc]);
    }
}
