package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.spi.NumberGame;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.discover.fit.Guess;
import org.whowins.tools.discover.fit.HeapFormula;
import org.whowins.tools.discover.language.Lexicon;
import org.whowins.tools.discover.language.Names;
import org.whowins.tools.discover.language.Quantity;
import org.whowins.tools.user.NumberRow;

/**
 * Guesses that a game is a sum of its numbers, so that their Grundy values xor. Each number is solved as a heap on its own,
 * with the least numbers around it if its place matters, and a formula is fitted to those values.
 */
final class HeapSum {
    private static final int MOST_HEAPS = 200;

    /** Where the place matters, so many places are solved, and so many heaps in each, as for Turning Turtles. */
    private static final int PLACES = 8;

    private static final int HEAPS_PER_PLACE = 16;
    /** Where a game has parameters, heaps are solved for so many settings of them. */
    private static final int SETTINGS = 12;

    private static final long WORK_PER_TABLE = 1_500_000;

    /** The xor and its stream. */
    private static final int COST_OF_XOR = 3;

    /** The Grundy value of a row, if it is a position. */
    interface Values {
        OptionalInt of(int[] row, Budget budget);
    }

    /** A row in which only one heap counts. */
    private record Solved(int[] row, int value) {}

    private final Lexicon lexicon;
    private final Values values;
    private final Budget budget;

    HeapSum(Lexicon lexicon, Values values, Budget budget) {
        this.lexicon = lexicon;
        this.values = values;
        this.budget = budget;
    }

    /** Each of a tuple's numbers has a formula of its own. */
    Optional<Guess> ofTuple(List<Num> numbers) {
        int[] least =
                numbers.stream().mapToInt(number -> (int) number.range().low()).toArray();
        Num xor = Num.ZERO;
        int cost = 0;
        for (int place = 0; place < least.length; place++) {
            int varied = place;
            Num heap = numbers.get(place);
            Optional<Quantity> value = fit(
                    heap, List.of(), solved(heap.range(), MOST_HEAPS, size -> NumberGame.with(least, varied, size)));
            if (value.isEmpty()) {
                return Optional.empty();
            }
            xor = xor.apply(Op.XOR, value.get().term());
            cost += value.get().cost() + 1;
        }
        return Optional.of(isNotZero(xor, cost));
    }

    /** One formula for all entries. It is sought only if the values of single heaps explain the examples. */
    Optional<Guess> ofList(ListVariable list, List<Num> parameters, List<Example> examples) {
        return parameters.isEmpty() ? ofPlainList(list, examples) : withParameters(list, parameters, examples);
    }

    private Optional<Guess> withParameters(ListVariable list, List<Num> parameters, List<Example> examples) {
        Interval sizes =
                new Interval(Math.max(0, list.entries().low()), list.entries().high());
        List<Solved> table = examples.stream()
                .map(example -> NumberRow.of(Arrays.copyOf(example.row(), parameters.size())))
                .distinct()
                .limit(SETTINGS)
                .flatMap(setting ->
                        solved(sizes, HEAPS_PER_PLACE, size -> followedBy(setting.toArray(), size)).stream())
                .toList();
        if (!explain(table.stream(), parameters.size(), examples)) {
            return Optional.empty();
        }
        String name = lexicon.unused("v");
        return fit(lexicon.intWord(name, sizes, HeapSum::last), parameters, table)
                .map(formula -> xorOver(list, "Arrays.stream(@)", name, formula));
    }

    private static int[] followedBy(int[] setting, int heap) {
        return IntStream.concat(Arrays.stream(setting), IntStream.of(heap)).toArray();
    }

    private Optional<Guess> ofPlainList(ListVariable list, List<Example> examples) {
        Interval entries = list.entries();
        Interval natural = new Interval(Math.max(0, entries.low()), entries.high());
        List<Solved> positive = solved(natural, MOST_HEAPS, size -> new int[] {size});
        List<Solved> negative = solved(new Interval(1, -entries.low()), MOST_HEAPS, size -> new int[] {-size});
        if (!explain(Stream.concat(positive.stream(), negative.stream()), 0, examples)) {
            return entries.low() == 0 ? byPlace(list) : Optional.empty();
        }
        String name = lexicon.unused("v");
        Optional<Quantity> value = fit(lexicon.intWord(name, natural, HeapSum::last), List.of(), positive);
        if (entries.low() < 0) {
            Truth isNegative = lexicon.intWord(name, entries, HeapSum::last).below(Num.ZERO);
            Num size = lexicon.intWord("(-" + name + ")", new Interval(1, -entries.low()), row -> -last(row));
            value = value.flatMap(otherwise -> fit(size, List.of(), negative)
                    .map(then -> new Quantity(
                            isNegative.choose(then.term(), otherwise.term()), then.cost() + otherwise.cost())));
        }
        return value.map(formula -> xorOver(list, "Arrays.stream(@)", name, formula));
    }

    private Optional<Guess> byPlace(ListVariable list) {
        String name = lexicon.unused("i");
        Num heap = lexicon.intWord(list.name() + "[" + name + "]", list.entries(), HeapSum::last);
        Num place = lexicon.intWord(name, new Interval(0, Names.LONGEST_LIST), row -> row.length - 1);
        List<Solved> table = IntStream.range(0, PLACES)
                .boxed()
                .flatMap(at ->
                        solved(list.entries(), HEAPS_PER_PLACE, size -> NumberGame.with(new int[at + 1], at, size))
                                .stream())
                .toList();
        return fit(heap, List.of(place), table)
                .map(formula -> xorOver(list, "IntStream.range(0, @.length)", name, formula));
    }

    /** The heap that a formula speaks of is the last number of a row, so each prefix of a list gives one value. */
    private static int last(int[] row) {
        return row[row.length - 1];
    }

    /** @param stream Java, in which {@code @} is the list */
    private Guess xorOver(ListVariable list, String stream, String parameter, Quantity formula) {
        ToLongFunction<int[]> value = lexicon.code(formula.term());
        String map = formula.term().range().size() <= Integer.MAX_VALUE
                ? ".map(" + parameter + " -> " + lexicon.javaAsInt(formula.term())
                : ".mapToLong(" + parameter + " -> " + lexicon.java(formula.term());
        Num xor = lexicon.longWord(
                stream.replace("@", list.name()) + map + ").reduce(0, " + lexicon.xorLambda() + ")",
                Interval.ALL,
                row -> IntStream.rangeClosed(row.length - lexicon.entries(list, row).length + 1, row.length)
                        .mapToLong(end -> value.applyAsLong(Arrays.copyOf(row, end)))
                        .reduce(0, (p, q) -> p ^ q));
        return isNotZero(xor, formula.cost() + COST_OF_XOR);
    }

    private static Guess isNotZero(Num xor, int cost) {
        return new Guess(xor.is(Num.ZERO).not(), cost);
    }

    /** Whether the xor of these values names the winner of each example whose heaps are all among them. */
    private static boolean explain(Stream<Solved> heaps, int parameters, List<Example> examples) {
        Map<NumberRow, Integer> valueOf =
                heaps.collect(Collectors.toMap(heap -> NumberRow.of(heap.row), Solved::value));
        return examples.stream().allMatch(example -> {
            int[] setting = Arrays.copyOf(example.row(), parameters);
            List<NumberRow> parts = Arrays.stream(example.row())
                    .skip(parameters)
                    .mapToObj(heap -> NumberRow.of(followedBy(setting, heap)))
                    .toList();
            return !valueOf.keySet().containsAll(parts)
                    || example.won() == (parts.stream().map(valueOf::get).reduce(0, (p, q) -> p ^ q) != 0);
        });
    }

    /** The smallest heaps, up to the first that has no value or is too hard. */
    private List<Solved> solved(Interval sizes, int most, IntFunction<int[]> rowOfSize) {
        List<Solved> table = new ArrayList<>();
        Budget part = budget.limitedToWork(WORK_PER_TABLE);
        try {
            for (long size = sizes.low(); size <= sizes.high() && table.size() < most; size++) {
                int[] row = rowOfSize.apply((int) size);
                OptionalInt value = values.of(row, part);
                if (value.isEmpty()) {
                    break;
                }
                table.add(new Solved(row, value.getAsInt()));
            }
            return table;
        } catch (Budget.Exhausted tooHard) {
            return table;
        }
    }

    private Optional<Quantity> fit(Num heap, List<Num> others, List<Solved> table) {
        return new HeapFormula(
                        lexicon,
                        heap,
                        others,
                        table.stream().map(Solved::row).toList(),
                        table.stream().mapToInt(Solved::value).toArray())
                .fit(budget);
    }
}
