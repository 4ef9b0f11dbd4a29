package org.whowins.tools.prove.heap;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.Shape;
import org.whowins.core.solver.heap.HeapValues;
import org.whowins.core.solver.heap.Period;

/**
 * Grundy values that repeat, whether that is proved or only seen.
 *
 * @param table the values from the empty heap to the end of the first period
 */
public record RepeatingValues(Period period, List<Integer> table) {
    /** A rule may have 20,000 characters, and a method 64 KiB of code. */
    private static final int MOST_IN_A_RULE = 4000;

    private static final int MOST_SHOWN = 400;
    private static final int PER_LINE = 25;

    static RepeatingValues of(Period period, HeapValues values) {
        return new RepeatingValues(
                period,
                IntStream.range(0, period.from() + period.length())
                        .mapToObj(heap -> values.of(heap, Budget.unlimited()))
                        .toList());
    }

    public int value(int heap) {
        return table.get(period.earliest(heap));
    }

    /** As in "repeat with period 12 from the heap 71 on". */
    String repeat() {
        return "repeat with period " + Counts.of(period.length()) + " from the heap " + Counts.of(period.from())
                + " on";
    }

    /** When the first player wins, as a Java expression. Empty if the table is too long for one. */
    Optional<String> rule(Shape shape) {
        if (table.size() > MOST_IN_A_RULE) {
            return Optional.empty();
        }
        return Optional.of(
                shape.hasAnyLength()
                        ? "Arrays.stream(w).map(h -> " + valueInJava("h") + ").reduce(0, (a, b) -> a ^ b) != 0"
                        : valueInJava(shape.nameOf(0)) + " != 0");
    }

    private String valueInJava(String heap) {
        String index = period.from() == 0 ? "%1$s %% %3$s" : "%1$s < %2$s ? %1$s : %2$s + (%1$s - %2$s) %% %3$s";
        return table.stream().map(String::valueOf).collect(Collectors.joining(",", "new int[] {", "}"))
                + ("[" + index + "]").formatted(heap, period.from(), period.length());
    }

    /** The table for a reader, or how to get it if it is long. */
    public String text() {
        if (table.size() > MOST_SHOWN) {
            return "'whowins table' with --max " + (table.size() - 1) + " and --csv lists the values.\n";
        }
        return listing();
    }

    /** The whole table. */
    String listing() {
        String before = period.from() == 0
                ? ""
                : "The values of the heaps 0 to " + (period.from() - 1) + ":\n"
                        + lines(table.subList(0, period.from()), " ") + "\n";
        return before + "From the heap " + period.from() + " on, again and again:\n"
                + lines(table.subList(period.from(), table.size()), " ") + "\n";
    }

    /** Indented lines of numbers, with the separator after each but the last. */
    static String lines(List<Integer> numbers, String separator) {
        return IntStream.iterate(0, first -> first < numbers.size(), first -> first + PER_LINE)
                .mapToObj(first -> numbers.subList(first, Math.min(numbers.size(), first + PER_LINE)).stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(separator, "  ", "")))
                .collect(Collectors.joining(separator.strip() + "\n"));
    }
}
