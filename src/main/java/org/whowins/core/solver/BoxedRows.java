package org.whowins.core.solver;

import java.util.Arrays;

/**
 * A number for each row that lies between all zeros and one corner, in a plain array. In most games no number ever
 * grows, so the box below the starting position holds all of play, and a lookup needs neither a hash nor a comparison.
 */
final class BoxedRows {
    static final int OUTSIDE = -1;

    /** Clearing a larger box would take longer than many games do. */
    private static final int MOST_CELLS = 1 << 25;

    private final int[] sides;

    /** Each value less {@link RowMemo#UNKNOWN}, so that a new array needs no filling. */
    private final int[] cells;

    private int rows;

    private BoxedRows(int[] sides, int cells) {
        this.sides = sides;
        this.cells = new int[cells];
    }

    /** The box below this corner or, if that takes more bytes than these, a box with nothing in it. */
    static BoxedRows below(int[] corner, long mostBytes) {
        double cells = 1;
        for (int number : corner) {
            cells *= Math.max(0, number + 1.0);
        }
        boolean fits = cells <= Math.min(MOST_CELLS, mostBytes / Integer.BYTES);
        return fits
                ? new BoxedRows(Arrays.stream(corner).map(number -> number + 1).toArray(), (int) cells)
                : empty();
    }

    static BoxedRows empty() {
        return new BoxedRows(new int[] {0}, 0);
    }

    /** The row's cell, or {@link #OUTSIDE}. */
    int cell(int[] row) {
        if (row.length != sides.length) {
            return OUTSIDE;
        }
        int cell = 0;
        for (int place = 0; place < row.length; place++) {
            if (row[place] < 0 || row[place] >= sides[place]) {
                return OUTSIDE;
            }
            cell = cell * sides[place] + row[place];
        }
        return cell;
    }

    int[] row(int cell) {
        int[] row = new int[sides.length];
        int rest = cell;
        for (int place = row.length - 1; place >= 0; place--) {
            row[place] = rest % sides[place];
            rest /= sides[place];
        }
        return row;
    }

    int value(int cell) {
        return cells[cell] + RowMemo.UNKNOWN;
    }

    void set(int cell, int value) {
        rows += (cells[cell] == 0 ? 1 : 0) - (value == RowMemo.UNKNOWN ? 1 : 0);
        cells[cell] = value - RowMemo.UNKNOWN;
    }

    int rows() {
        return rows;
    }

    long bytes() {
        return (long) Integer.BYTES * cells.length;
    }
}
