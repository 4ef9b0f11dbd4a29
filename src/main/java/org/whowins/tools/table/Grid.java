package org.whowins.tools.table;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.Shape;
import org.whowins.core.solver.heap.Period;

/** A table of one or two numbers, laid out in rows and columns. Two numbers are the row and the column. One number is wrapped. */
record Grid(GameTable<?> table, int[] cells, int rows, int columns) {
    private static final int USUAL_STRIP_WIDTH = 20;
    private static final int WIDEST_STRIP = 50;
    private static final int MOST_IN_A_STRIP = 2000;

    static Grid square(GameTable<?> table) {
        return new Grid(table, table.cells(), table.span(0), table.span(1));
    }

    /** A row holds whole periods, so that what repeats stands in columns. */
    static Grid strip(GameTable<?> table, Stream<Period> periods) {
        int columns = periods.mapToInt(Period::length)
                .filter(length -> length <= WIDEST_STRIP)
                .map(length -> length * Math.max(1, USUAL_STRIP_WIDTH / length))
                .findFirst()
                .orElse(USUAL_STRIP_WIDTH);
        return new Grid(
                table, table.cells(), (Math.min(table.span(), MOST_IN_A_STRIP) + columns - 1) / columns, columns);
    }

    /** As in a {@link GameTable.Entry}; empty where there is no position. */
    OptionalInt value(int row, int column) {
        int cell = row * columns + column;
        return cell < cells.length && cells[cell] != GameTable.NO_POSITION
                ? OptionalInt.of(cells[cell])
                : OptionalInt.empty();
    }

    String rowName(int row) {
        return Integer.toString(table.box().low(0) + row * (isStrip() ? columns : 1));
    }

    String columnName(int column) {
        return isStrip() ? "+" + column : Integer.toString(table.box().low(1) + column);
    }

    String axes() {
        Shape shape = table.game().shape();
        return isStrip()
                ? shape.nameOf(0) + " is the row's number plus the column's."
                : "Rows are " + shape.nameOf(0) + ", and columns " + shape.nameOf(1) + ".";
    }

    /** Whether some numbers within the table's range are no position, as when the game has a condition. */
    boolean hasGaps() {
        return IntStream.of(cells).anyMatch(value -> value == GameTable.NO_POSITION);
    }

    private boolean isStrip() {
        return table.box().shortest() == 1;
    }
}
