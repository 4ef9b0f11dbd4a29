package org.whowins.core.solver.heap;

import org.whowins.spi.HeapGame;

/** The moves on a single heap. Each leaves only smaller heaps, and none that is negative. */
@FunctionalInterface
public interface HeapMoves {
    /** @param heap at least 1 */
    void from(int heap, HeapGame.Options to);
}
