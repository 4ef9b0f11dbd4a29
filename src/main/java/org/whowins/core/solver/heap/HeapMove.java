package org.whowins.core.solver.heap;

import java.util.Arrays;
import org.whowins.core.model.row.Row;

/** A move that replaces one heap by others. */
record HeapMove(int heap, int[] leaves) {
    /** The ascending position after it. */
    int[] playedOn(int[] position) {
        int place = 0;
        while (position[place] != heap) {
            place++;
        }
        int others = position.length - 1;
        int[] next = Arrays.copyOf(position, others + leaves.length);
        System.arraycopy(position, place + 1, next, place, others - place);
        System.arraycopy(leaves, 0, next, others, leaves.length);
        Arrays.sort(next);
        return next;
    }

    @Override
    public String toString() {
        return heap + " to " + Row.text(leaves);
    }
}
