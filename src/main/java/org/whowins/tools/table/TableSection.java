package org.whowins.tools.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.solver.OutcomeClass;
import org.whowins.core.solver.heap.Period;

/**
 * The positions of one length: one number as a strip, two as a grid, and for any length the lost ones as a list.
 *
 * @param lost the list, on one line
 * @param key how to read the grid, or what stands in its place
 * @param grid lines of text whose columns must stay aligned
 * @param periods a sentence on each line
 * @param pictures one or none
 */
public record TableSection(String title, String lost, String key, String grid, String periods, List<Picture> pictures) {
    private static final int MOST_LISTED = 80;
    private static final int TERMINAL_WIDTH = 160;
    private static final int MOST_DRAWN = 500;
    private static final int LINE_WIDTH = 100;
    private static final String TOO_WIDE = "The grid is too wide for a terminal";

    /** Two digits and a space. */
    private static final int CELL_WIDTH = 3;

    public static TableSection of(GameTable<?> table) {
        long lost = table.lost().count();
        String title = table.game().name() + " with " + table.box().describe() + ": " + Counts.of(lost) + " of "
                + Counts.of(table.values().length, "position")
                + (table.game().isPartizan() ? " lost by Left moving first" : " lost");
        String listed = listed(table.lost(), lost);
        if (table.values().length == 0) {
            return new TableSection(title, "", "", "", "", List.of());
        }
        return switch (table.box().shortest()) {
            case 1 -> strip(title, listed, table);
            case 2 -> square(title, listed, table);
            default ->
                table.game().isPartizan()
                        ? new TableSection(title, "", outcomes(table), "", "", List.of())
                        : new TableSection(title, listed, "", "", "", List.of());
        };
    }

    private static String listed(Stream<int[]> rows, long count) {
        return rows.limit(MOST_LISTED).map(Row::text).collect(Collectors.joining(" "))
                + (count > MOST_LISTED ? " ... --csv has them all" : "");
    }

    /** A list for each class, where no grid can show them. */
    private static String outcomes(GameTable<?> table) {
        return Stream.of(OutcomeClass.values())
                .map(outcome -> {
                    long count = table.of(outcome).count();
                    return outcome + ", where " + outcome.meaning() + ": " + Counts.of(count, "position") + "\n"
                            + wrapped(listed(table.of(outcome), count));
                })
                .collect(Collectors.joining())
                .stripTrailing();
    }

    private static String wrapped(String list) {
        return list.replaceAll("(.{1," + LINE_WIDTH + "})(?: |$)", "$1\n").indent(2);
    }

    /** For the terminal, without the title. */
    public String text() {
        String list = lost.isEmpty() ? "" : "Lost:\n" + wrapped(lost);
        return list + (key.isEmpty() ? "" : key + "\n") + grid + periods;
    }

    private static TableSection strip(String title, String lost, GameTable<?> table) {
        int low = table.box().low();
        int[] values = table.cells();
        Optional<Period> ofLosses = Period.seenIn(
                Arrays.stream(values)
                        .map(value -> value == GameTable.NO_POSITION
                                ? value
                                : table.legend().isLost(value) ? 0 : 1)
                        .toArray(),
                values.length);
        Optional<Period> ofValues = table.hasGrundy() ? Period.seenIn(values, values.length) : Optional.empty();
        String periods = (lost.isEmpty() ? "" : sentence("The lost positions", ofLosses, low))
                + (table.hasGrundy() ? sentence("The Grundy values", ofValues, low) : "");
        Grid grid = Grid.strip(table, Stream.concat(ofValues.stream(), ofLosses.stream()));
        return new TableSection(title, lost, key(grid), withValues(grid), periods, pictures(grid));
    }

    private static String sentence(String what, Optional<Period> found, int low) {
        return what
                + found.map(period -> " repeat with period " + period.length() + " from " + (low + period.from())
                                + " on, as far as this table goes.\n")
                        .orElse(" show no period here.\n");
    }

    private static TableSection square(String title, String lost, GameTable<?> table) {
        if (table.span() > MOST_DRAWN) {
            return new TableSection(title, lost, TOO_WIDE + ".", "", "", List.of());
        }
        Grid grid = Grid.square(table);
        if (grid.columns() > TERMINAL_WIDTH) {
            return new TableSection(title, lost, TOO_WIDE + "; --out draws it.", "", "", pictures(grid));
        }
        if (CELL_WIDTH * grid.columns() > TERMINAL_WIDTH) {
            return new TableSection(
                    title,
                    lost,
                    grid.axes() + " " + table.legend().narrow().key() + gaps(grid),
                    withMarks(grid),
                    "",
                    pictures(grid));
        }
        return new TableSection(title, lost, grid.axes() + " " + key(grid), withValues(grid), "", pictures(grid));
    }

    private static List<Picture> pictures(Grid grid) {
        return grid.table().span() <= MOST_DRAWN ? List.of(TablePicture.of(grid)) : List.of();
    }

    private static String key(Grid grid) {
        return grid.table().legend().key() + gaps(grid);
    }

    private static String gaps(Grid grid) {
        return grid.hasGaps() ? " A blank is no position of the game." : "";
    }

    private static String withValues(Grid grid) {
        List<List<String>> rows = IntStream.range(0, grid.rows())
                .mapToObj(row -> line(
                        grid.rowName(row) + ":",
                        grid,
                        column -> cell(grid.value(row, column), grid.table().legend(), "")))
                .toList();
        return new Table("", line("", grid, grid::columnName), rows).text(1).indent(2);
    }

    /** One character to a position. */
    private static String withMarks(Grid grid) {
        return IntStream.range(0, grid.rows())
                .mapToObj(row -> line(
                        "%5s ".formatted(grid.rowName(row)),
                        grid,
                        column -> cell(
                                grid.value(row, column), grid.table().legend().narrow(), " ")))
                .map(line -> String.join("", line) + "\n")
                .collect(Collectors.joining());
    }

    private static String cell(OptionalInt value, Legend legend, String blank) {
        return value.isEmpty() ? blank : legend.symbol(value.getAsInt());
    }

    private static List<String> line(String label, Grid grid, IntFunction<String> cell) {
        return Stream.concat(
                        Stream.of(label), IntStream.range(0, grid.columns()).mapToObj(cell))
                .toList();
    }
}
