package org.whowins.core.solver;

import java.util.Arrays;

/**
 * The line of play that a solver is exploring, which can be millions of moves long. Each position on it has a frame:
 * its key, the start and the cursor of the frame before it, and an entry for each move. Entries before the frame's cursor are the
 * values of solved moves, and the others are the keys of moves that still wait. Frames lie end to end in pages.
 */
final class OpenLine {
    private static final int PAGE_BITS = 14;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int HEADER = 3;
    private static final int NO_FRAME = -1;

    private int[][] pages = new int[1][];
    private int pagesMade;
    private int frame = NO_FRAME;
    private int cursor;
    private int top;

    boolean isEmpty() {
        return frame == NO_FRAME;
    }

    /** Begins a frame. Its solved moves are added first, and then those that wait. */
    void push(int position) {
        int start = top;
        add(position);
        add(frame);
        add(cursor);
        frame = start;
        cursor = top;
    }

    void addSolved(int value) {
        add(value);
        cursor = top;
    }

    void addWaiting(int key) {
        add(key);
    }

    /** Ends the last frame, and gives its position. */
    int pop() {
        int position = get(frame);

        top = frame;
        cursor = get(top + 2);
        frame = get(top + 1);
        return position;
    }

    boolean hasWaiting() {
        return cursor < top;
    }

    int firstWaiting() {
        return get(cursor);
    }

    void settleFirstWaiting(int value) {
        pages[cursor >>> PAGE_BITS][cursor & PAGE - 1] = value;
        cursor++;
    }

    /** How many of the last position's moves are solved. */
    int solved() {
        return cursor - frame - HEADER;
    }

    int value(int move) {
        return get(frame + HEADER + move);
    }

    long bytes() {
        return (long) Integer.BYTES * PAGE * pagesMade;
    }

    private int get(int at) {
        return pages[at >>> PAGE_BITS][at & PAGE - 1];
    }

    private void add(int word) {
        if (top >>> PAGE_BITS == pagesMade) {
            pages = pagesMade < pages.length ? pages : Arrays.copyOf(pages, 2 * pagesMade);
            pages[pagesMade++] = new int[PAGE];
        }
        pages[top >>> PAGE_BITS][top & PAGE - 1] = word;
        top++;
    }
}
