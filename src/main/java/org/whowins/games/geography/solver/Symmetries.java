package org.whowins.games.geography.solver;

import java.util.Arrays;

/**
 * The moves from the root that need not be tried, because a symmetry of the graph maps them to an earlier one. A petal
 * is a cycle through the root whose other vertices have degree 2. While a petal is untouched it can be reflected, or
 * swapped with another untouched petal of its length, and the position stays the same.
 */
final class Symmetries {
    private static final int NONE = -1;

    private final Board board;

    /** For an exit from the root into a petal, the edge at the petal's other end. */
    private final int[] otherEnd;

    /** For such an exit, the latest one before it that enters a petal of the same length. */
    private final int[] twin;

    private record Petal(int length, int lastEdge) {}

    Symmetries(Board board, int root) {
        this.board = board;
        otherEnd = new int[board.edgeOf.length];
        twin = new int[board.edgeOf.length];
        int[] latestOfLength = new int[board.vertices + 1];
        Arrays.fill(twin, NONE);
        Arrays.fill(latestOfLength, NONE);
        for (int entry = board.firstExit[root]; entry < board.firstExit[root + 1]; entry++) {
            Petal petal = petalBehind(entry, root);
            if (petal != null) {
                otherEnd[entry] = petal.lastEdge;
                twin[entry] = latestOfLength[petal.length];
                latestOfLength[petal.length] = entry;
            }
        }
    }

    /** Whether a free exit repeats an earlier one. Tokens start on the root, so they enter a petal only by its ends. */
    boolean repeats(int exit) {
        int earlier = twin[exit];
        return earlier != NONE
                && board.isFree(earlier)
                && board.isEdgeFree(otherEnd[earlier])
                && board.isEdgeFree(otherEnd[exit]);
    }

    /** Null if the way from this exit meets a branch, a loop or a dead end before it is back at the root. */
    private Petal petalBehind(int entry, int root) {
        int exit = entry;
        int length = 1;
        for (int at = board.farEnd[exit]; at != root; at = board.farEnd[exit]) {
            int first = board.firstExit[at];
            exit = board.edgeOf[first] == board.edgeOf[exit] ? first + 1 : first;
            if (board.exits(at) != 2 || board.farEnd[exit] == at) {
                return null;
            }
            length++;
        }
        return new Petal(length, board.edgeOf[exit]);
    }
}
