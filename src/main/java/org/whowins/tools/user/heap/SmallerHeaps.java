package org.whowins.tools.user.heap;

import org.whowins.spi.HeapGame;

/** Passes on the moves that leave only smaller heaps. Any other throws, so that the trace has the line which gave it. */
public record SmallerHeaps(int heap, HeapGame.Options to) implements HeapGame.Options {
    /** Its text is shown to the user without the name of a class. */
    private static final class BadMove extends RuntimeException {
        private static final long serialVersionUID = 1L;

        BadMove(String message) {
            super(message);
        }

        @Override
        public String toString() {
            return getMessage();
        }
    }

    @Override
    public void leave(int... heaps) {
        for (int left : heaps) {
            if (left < 0) {
                throw new BadMove("a move on the heap " + heap + " leaves a negative heap, " + left);
            }
            requireSmaller(left);
        }
        to.leave(heaps);
    }

    @Override
    public void split(int total) {
        if (total >= 2) {
            requireSmaller(total - 1);
            to.split(total);
        }
    }

    @Override
    public void splitUnequally(int total) {
        if (total >= 3) {
            requireSmaller(total - 1);
            to.splitUnequally(total);
        }
    }

    private void requireSmaller(int left) {
        if (left >= heap) {
            throw new BadMove("a move on the heap " + heap + " leaves a heap of " + left + ", which is no smaller");
        }
    }
}
