package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.solver.Solver;
import org.whowins.spi.NumberGame;

/**
 * Guesses that a game is a sum of its numbers, so that their Grundy values xor. Each number is solved alone, with zeros around
 * it if its place matters, and a formula is fitted to those values.
 */
final class GrundySum {
    private static final int MOST_VALUES = 120;
    private static final int PLACES = 8;

    private final RowSpace space;
    private final Rules<int[]> rules;
    private final Solver solver;

    GrundySum(RowSpace space, Rules<int[]> rules) {
        this.space = space;
        this.rules = rules;
        solver = Solver.of(rules, 1 << 27, held -> {});
    }

    /** @param array what a rule calls a list */
    Optional<Guess> guess(List<String> names, String array) {
        if (names.size() == 1 || space.low() < 0 || space.low() > (space.ascending() ? 100 : 0)) {
            return Optional.empty();
        }
        if (!names.isEmpty()) {
            List<Quantity> parts = IntStream.range(0, names.size())
                    .mapToObj(place -> fitted(solved(names.size(), place), names.get(place), false))
                    .flatMap(Optional::stream)
                    .toList();
            return Optional.of(new Guess(
                            parts.stream().map(Quantity::inner).collect(Collectors.joining(" ^ ", "(", ") != 0")),
                            4 * parts.size(),
                            row -> IntStream.range(0, row.length)
                                            .mapToLong(
                                                    at -> parts.get(at).value().applyAsLong(new int[] {row[at], at}))
                                            .reduce(0, (p, q) -> p ^ q)
                                    != 0))
                    .filter(guess -> parts.size() == names.size());
        }
        boolean placed = !space.ascending();
        List<int[]> table = IntStream.range(0, placed ? PLACES : 1)
                .boxed()
                .flatMap(place -> solved(place + 1, place).stream().limit(placed ? 16 : MOST_VALUES))
                .toList();
        return fitted(table, placed ? array + "[i]" : "v", placed)
                .map(part -> new Guess(
                        (placed
                                        ? "IntStream.range(0, " + array + ".length).mapToLong(i -> "
                                        : "Arrays.stream(" + array + ").mapToLong(v -> ")
                                + part.text() + ").reduce(0, (p, q) -> p ^ q) != 0",
                        part.cost() + 3,
                        row -> IntStream.range(0, row.length)
                                        .mapToLong(at -> part.value().applyAsLong(new int[] {row[at], at}))
                                        .reduce(0, (p, q) -> p ^ q)
                                != 0));
    }

    /** Rows of a number, its place and its Grundy value. */
    private List<int[]> solved(int length, int place) {
        List<int[]> table = new ArrayList<>();
        Budget budget = Budget.unlimited().limitedToWork(1_500_000);
        try {
            for (int number = space.low(); number <= space.high() && table.size() < MOST_VALUES; number++) {
                int[] row = NumberGame.with(new int[length], place, number);
                OptionalInt value = space.contains(row) ? solver.grundy(rules.start(row), budget) : OptionalInt.empty();
                if (value.isEmpty()) {
                    break;
                }
                table.add(new int[] {number, place, value.getAsInt()});
            }
        } catch (Budget.Exhausted tooHard) {
            return table;
        }
        return table;
    }

    private Optional<Quantity> fitted(List<int[]> table, String name, boolean placed) {
        if (table.isEmpty()) {
            return Optional.empty();
        }
        Quantity number = Quantity.of(name, 1, space.low(), space.high(), pair -> pair[0]);
        List<Quantity> named =
                placed ? List.of(number, Quantity.of("i", 1, 0, 1_000_000, pair -> pair[1])) : List.of(number);
        long[] work = {40_000};
        Quantities all = new Quantities(Vocabulary.of(named, Vocabulary.LEVELS - 1), table, () -> --work[0] > 0);
        int[] wanted = table.stream().mapToInt(row -> row[2]).toArray();
        Function<Integer, Optional<Quantity>> upTo = most -> IntStream.rangeClosed(1, most)
                .boxed()
                .flatMap(cost -> all.costing(cost).stream())
                .filter(one -> Arrays.equals(one.values(), wanted))
                .findFirst()
                .map(one -> one.made().get());
        return upTo.apply(4)
                .or(() -> placed ? Optional.empty() : periodic(wanted, number))
                .or(() -> upTo.apply(8));
    }

    /** Values that repeat beyond a threshold, perhaps rising by a step in each period. */
    private Optional<Quantity> periodic(int[] values, Quantity number) {
        for (int size = 1; 3 * size <= values.length; size++) {
            for (int from = 0; from < size; from++) {
                int period = size - from;
                int step = values[size] - values[from];
                if (0 <= step
                        && step <= period
                        && IntStream.range(size, values.length)
                                .allMatch(at -> values[at] == values[at - period] + step)) {
                    return Optional.of(repeating(values, number.text(), from, period, step));
                }
            }
        }
        return Optional.empty();
    }

    private Quantity repeating(int[] values, String name, int from, int period, int step) {
        int low = space.low();
        int[] byRemainder = new int[period];
        IntStream.range(from, from + period)
                .forEach(at -> byRemainder[(at + low) % period] = values[at] - (at + low) / period * step);
        boolean plain = IntStream.range(0, period).allMatch(at -> byRemainder[at] == at);
        String tail = (plain ? "" : array(byRemainder) + "[") + name + " % " + period + (plain ? "" : "]")
                + (step == 0 ? "" : " + " + name + " / " + period + " * " + step + "L");
        String head = from == 0
                ? ""
                : name + " < " + (from + low) + " ? " + array(Arrays.copyOf(values, from)) + "[" + name
                        + (low == 0 ? "" : " - " + low) + "] : ";
        return new Quantity(
                head + tail,
                3 + from + (plain ? 0 : period),
                true,
                step > 0,
                new Interval(0, Quantity.LONGEST),
                pair -> pair[0] < from + low
                        ? values[pair[0] - low]
                        : byRemainder[pair[0] % period] + (long) (pair[0] / period) * step);
    }

    private static String array(int[] values) {
        return Arrays.stream(values).mapToObj(String::valueOf).collect(Collectors.joining(", ", "new int[] {", "}"));
    }
}
