package org.whowins.tools.table;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Picture;
import org.whowins.core.solver.OutcomeClass;

/** A table of one or two numbers as squares: lost, won, or no position of the game. */
final class TablePicture {
    private static final double TOP = 34;
    private static final double WIDEST_SQUARE = 24;
    private static final double GAP = 5;

    /** Lines between smaller squares would hide them. */
    private static final double SMALLEST_RULED = 6;

    /** The steps at which an axis may be numbered. */
    private static final int[] TICKS = {1, 2, 5, 10, 20, 50, 100, 200, 500};

    private enum Square {
        LOST("lost: the player to move loses"),
        WON("won: the player to move wins"),
        LEFT("L: " + OutcomeClass.L.meaning()),
        RIGHT("R: " + OutcomeClass.R.meaning()),
        OUTSIDE("not a position of this table");

        private final String meaning;

        Square(String meaning) {
            this.meaning = meaning;
        }

        String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Picture picture = new Picture();
    private final Grid grid;
    private final double side;
    private final double left;

    private TablePicture(Grid grid) {
        this.grid = grid;
        double margin = Math.max(width(grid.rowName(0)), width(grid.rowName(grid.rows() - 1))) + GAP;
        side = Math.min(
                WIDEST_SQUARE,
                Math.min((Picture.HEIGHT - TOP - GAP) / grid.rows(), (Picture.WIDTH - margin - GAP) / grid.columns()));
        left = Math.max(margin, (Picture.WIDTH - side * grid.columns()) / 2);
    }

    static Picture of(Grid grid) {
        return new TablePicture(grid).draw();
    }

    private Picture draw() {
        picture.explain("", grid.axes());
        for (Square kind : Square.values()) {
            String outline = IntStream.range(0, grid.rows())
                    .mapToObj(row -> outline(row, kind))
                    .collect(Collectors.joining());
            if (!outline.isEmpty()) {
                picture.path(kind.style(), outline);
                picture.explain(kind.style(), kind.meaning);
            }
        }
        picture.box("grid", left, TOP, side * grid.columns(), side * grid.rows());
        for (int column = 1; side >= SMALLEST_RULED && column < grid.columns(); column++) {
            picture.line("grid", left + side * column, TOP, left + side * column, TOP + side * grid.rows());
        }
        for (int row = 1; side >= SMALLEST_RULED && row < grid.rows(); row++) {
            picture.line("grid", left, TOP + side * row, left + side * grid.columns(), TOP + side * row);
        }
        numberTheAxes();
        return picture;
    }

    private void numberTheAxes() {
        double widest = Math.max(width(grid.columnName(0)), width(grid.columnName(grid.columns() - 1)));
        for (int column = 0; column < grid.columns(); column += tick(widest + GAP)) {
            picture.textIfRoom("note", left + side * (column + 0.5), TOP - 10, grid.columnName(column));
        }
        for (int row = 0; row < grid.rows(); row += tick(WIDEST_SQUARE)) {
            picture.textIfRoom(
                    "note", left - GAP - width(grid.rowName(row)) / 2, TOP + side * (row + 0.5), grid.rowName(row));
        }
    }

    /** One rectangle for each run of such squares in the row. */
    private String outline(int row, Square kind) {
        StringBuilder outline = new StringBuilder();
        int run = 0;
        for (int column = 0; column <= grid.columns(); column++) {
            if (column < grid.columns() && square(row, column) == kind) {
                run++;
            } else if (run > 0) {
                outline.append(String.format(
                        Locale.ROOT,
                        "M%.2f %.2fh%.2fv%.2fH%1$.2fz",
                        left + side * (column - run),
                        TOP + side * row,
                        side * run,
                        side));
                run = 0;
            }
        }
        return outline.toString();
    }

    private Square square(int row, int column) {
        OptionalInt value = grid.value(row, column);
        if (value.isEmpty()) {
            return Square.OUTSIDE;
        }
        if (grid.table().legend() == Legend.OUTCOMES) {
            return switch (Legend.outcome(value.getAsInt())) {
                case L -> Square.LEFT;
                case R -> Square.RIGHT;
                case N -> Square.WON;
                case P -> Square.LOST;
            };
        }
        return value.getAsInt() == 0 ? Square.LOST : Square.WON;
    }

    private int tick(double room) {
        return Arrays.stream(TICKS)
                .filter(step -> step * side >= room)
                .findFirst()
                .orElse(TICKS[TICKS.length - 1]);
    }

    private static double width(String text) {
        return Picture.widthOf("note", text);
    }
}
