package org.whowins.tools.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.solver.heap.Period;

/**
 * The positions of one length: one number as a strip, two as a grid, and for any length the lost ones as a list.
 *
 * @param pictures one or none
 */
public record TableSection(String title, String text, List<Picture> pictures) {
    private static final int MOST_LISTED = 80;
    private static final int MOST_IN_A_STRIP = 2000;
    private static final int STRIP_WIDTH = 20;
    private static final int TERMINAL_WIDTH = 160;
    private static final int MOST_DRAWN = 500;
    private static final int LINE_WIDTH = 100;

    public static TableSection of(GameTable<?> table) {
        int length = table.box().shortest();
        long lost = table.lost().count();
        String title = table.game().name() + " with " + table.box().describe() + ": " + Counts.of(lost) + " of "
                + Counts.of(table.box().rows().count(), "position") + " lost";
        String listed = table.lost().limit(MOST_LISTED).map(Row::text).collect(Collectors.joining(" "))
                + (lost > MOST_LISTED ? " ... --csv has them all" : "");
        String text = (lost == 0
                        ? ""
                        : "Lost:\n"
                                + listed.replaceAll("(.{1," + LINE_WIDTH + "})(?: |$)", "$1\n")
                                        .indent(2))
                + (length == 1 ? strip(table) : length == 2 ? grid(table) : "");
        return new TableSection(
                title, text, length <= 2 && span(table) <= MOST_DRAWN ? List.of(picture(table, length)) : List.of());
    }

    private static String strip(GameTable<?> table) {
        int low = table.box().low();
        int[] values = IntStream.range(0, span(table))
                .map(at -> table.value(low + at).orElse(-1))
                .toArray();
        List<List<String>> rows = new ArrayList<>();
        for (int from = 0; from < Math.min(values.length, MOST_IN_A_STRIP); from += STRIP_WIDTH) {
            rows.add(line(
                    low + from + ":",
                    IntStream.range(from, from + STRIP_WIDTH)
                            .mapToObj(at -> at < values.length ? cell(table, low + at) : "")));
        }
        return key(table)
                + new Table("", line("", IntStream.range(0, STRIP_WIDTH).mapToObj(at -> "+" + at)), rows)
                        .text(1)
                        .indent(2)
                + (table.lost().findAny().isEmpty()
                        ? ""
                        : period(
                                "The lost positions",
                                Arrays.stream(values).map(Integer::signum).toArray(),
                                low))
                + (table.hasGrundy() ? period("The Grundy values", values, low) : "");
    }

    private static String period(String what, int[] values, int low) {
        return what
                + Period.seenIn(values, values.length)
                        .map(period -> " repeat with period " + period.length() + " from " + (low + period.from())
                                + " on, as far as this table goes.\n")
                        .orElse(" show no period here.\n");
    }

    private static String grid(GameTable<?> table) {
        int low = table.box().low();
        int span = span(table);
        if (span > TERMINAL_WIDTH) {
            return "The grid is too wide for a terminal" + (span <= MOST_DRAWN ? "; --out draws it.\n" : ".\n");
        }
        String axes = "Rows are " + name(table, 0) + ", and columns " + name(table, 1) + ". ";
        if (3 * span > TERMINAL_WIDTH) {
            return axes + "# is lost.\n"
                    + IntStream.range(low, low + span)
                            .mapToObj(a -> "%5d ".formatted(a)
                                    + IntStream.range(low, low + span)
                                            .mapToObj(b -> cell(table, a, b)
                                                    .replaceAll("\\d+", ".")
                                                    .replaceAll("^$", " "))
                                            .collect(Collectors.joining())
                                    + "\n")
                            .collect(Collectors.joining());
        }
        List<List<String>> rows = IntStream.range(low, low + span)
                .mapToObj(a -> line(a + ":", IntStream.range(low, low + span).mapToObj(b -> cell(table, a, b))))
                .toList();
        return axes
                + key(table)
                + new Table("", line("", IntStream.range(low, low + span).mapToObj(String::valueOf)), rows)
                        .text(1)
                        .indent(2);
    }

    /** A square for each lost position. One number is wrapped into rows, as in the strip. */
    private static Picture picture(GameTable<?> table, int length) {
        int low = table.box().low();
        int columns = length == 1 ? STRIP_WIDTH : span(table);
        int rows = length == 1 ? (span(table) + columns - 1) / columns : columns;
        double side = Math.min(24, (Picture.HEIGHT - 40.0) / Math.max(rows, columns));
        double left = (Picture.WIDTH - side * columns) / 2;
        double top = 32;
        Picture picture = new Picture();
        picture.path("cell", "M%.2f %.2fh%.2fv%.2fH%1$.2fz", left, top, side * columns, side * rows);
        for (int at = 0; at < rows * columns; at++) {
            if ((length == 1 ? table.value(low + at) : table.value(low + at / columns, low + at % columns)).orElse(1)
                    == 0) {
                picture.path(
                        "lost",
                        "M%.2f %.2fh%3$.2fv%3$.2fh-%3$.2fz",
                        left + side * (at % columns),
                        top + side * (at / columns),
                        side);
            }
        }
        for (int tick = 0; tick < Math.max(rows, columns); tick += 5 * (1 + columns / 45)) {
            picture.text(
                    "note",
                    left + side * (tick + 0.5),
                    top - 8,
                    tick >= columns ? "" : length == 1 ? "+" + tick : "" + (low + tick));
            picture.text(
                    "note",
                    left - 16,
                    top + side * (tick + 0.5),
                    tick >= rows ? "" : "" + (low + tick * (length == 1 ? columns : 1)));
        }
        picture.text(
                "note",
                Picture.WIDTH / 2.0,
                8,
                length == 1 ? "" : name(table, 0) + " downwards, " + name(table, 1) + " across");
        return picture;
    }

    private static String key(GameTable<?> table) {
        return table.hasGrundy() ? "Grundy values; # is 0, and lost.\n" : "# is lost, and . is won.\n";
    }

    private static String cell(GameTable<?> table, int... row) {
        OptionalInt value = table.value(row);
        return value.isEmpty()
                ? ""
                : value.getAsInt() == 0 ? "#" : table.hasGrundy() ? Integer.toString(value.getAsInt()) : ".";
    }

    private static List<String> line(String label, Stream<String> cells) {
        return Stream.concat(Stream.of(label), cells).toList();
    }

    private static String name(GameTable<?> table, int place) {
        return table.game().shape().nameOf(place);
    }

    private static int span(GameTable<?> table) {
        return table.box().high() - table.box().low() + 1;
    }
}
