package org.whowins.spi;

/**
 * A game on heaps that do not affect each other. A move replaces one heap by smaller ones, and a player who has no move
 * loses. The class needs a constructor without parameters, and the moves must depend on the heap alone.
 */
public interface HeapGame {
    /** The starting positions: multisets, or a tuple of one name. */
    Positions positions();

    /** Tells {@code to} every move on a heap, which is at least 1. */
    void moves(int heap, Options to);

    /** Takes the moves on one heap. */
    interface Options {
        /** One move, which leaves these heaps. A heap of 0 is no heap. */
        void leave(int... heaps);

        /** Every way to leave two heaps of this total, neither empty. A total below 2 has none. */
        void split(int total);

        /** Every way to leave two heaps of this total and of different sizes, neither empty. */
        void splitUnequally(int total);
    }
}
