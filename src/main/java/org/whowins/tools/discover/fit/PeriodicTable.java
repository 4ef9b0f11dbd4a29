package org.whowins.tools.discover.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Num;
import org.whowins.tools.discover.language.Lexicon;

/**
 * Describes a table of tuples that repeats beyond a threshold, along the axes and perhaps the diagonals. It looks for the
 * coarsest grid in which each class is wholly won or wholly lost.
 */
public final class PeriodicTable {
    /** The longest period whose rule a reader and the prover can still take in. */
    private static final int LONGEST_PERIOD = 240;

    /** The table must hold a period so often, and twice the threshold. */
    private static final int PERIODS_SEEN = 3;

    /** Every class must have a member in this part of the examples, so that the rest only repeat. */
    private static final double SHARE_WITH_NEW_CLASSES = 0.7;

    /** A threshold that is too high does no harm, so they grow by this part. */
    private static final int THRESHOLD_GROWTH = 3;

    private final Lexicon lexicon;
    private final List<Grid.Form> forms;
    private final List<Example> examples;

    /** Of each form in each example. */
    private final int[][] values;

    private PeriodicTable(Lexicon lexicon, List<Grid.Form> forms, List<Example> examples) {
        this.lexicon = lexicon;
        this.forms = forms;
        this.examples = examples;
        values = new int[examples.size()][forms.size()];
        for (int form = 0; form < forms.size(); form++) {
            ToLongFunction<int[]> code = lexicon.code(forms.get(form).term());
            for (int at = 0; at < values.length; at++) {
                values[at][form] = (int) code.applyAsLong(examples.get(at).row());
            }
        }
    }

    /**
     * The first guess, along the axes or else along the diagonals too, that is accepted.
     *
     * @param examples smallest first, with none left out
     * @throws Budget.Exhausted if the time runs out
     */
    public static Optional<Guess> guess(
            Lexicon lexicon, List<Num> numbers, List<Example> examples, Predicate<Guess> accepted, Budget budget) {
        List<Grid.Form> axes =
                numbers.stream().map(number -> new Grid.Form(number, true)).toList();
        List<Grid.Form> diagonals = new ArrayList<>(axes);
        for (int one = 0; one < numbers.size(); one++) {
            for (Num other : numbers.subList(one + 1, numbers.size())) {
                diagonals.add(new Grid.Form(numbers.get(one).minus(other), true));
                diagonals.add(new Grid.Form(numbers.get(one).plus(other), false));
            }
        }
        return Stream.of(axes, diagonals)
                .distinct()
                .flatMap(forms -> new PeriodicTable(lexicon, forms, examples).guess(budget).stream())
                .filter(accepted)
                .findFirst();
    }

    private Optional<Guess> guess(Budget budget) {
        int extent = Arrays.stream(values)
                .flatMapToInt(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
        for (int period = 1; period <= Math.min(LONGEST_PERIOD, extent / PERIODS_SEEN); period++) {
            for (int threshold = 0;
                    threshold <= greatestThreshold(extent, period);
                    threshold += 1 + threshold / THRESHOLD_GROWTH) {
                budget.check();
                Grid grid = new Grid(forms, period, threshold);
                Optional<Collection<Integer>> members = oneOfEachClass(grid);
                if (members.isPresent()) {
                    return shorterDescription(grid, members.get());
                }
            }
        }
        return Optional.empty();
    }

    /** A single number's periods must all lie beyond the threshold. Below 500 the Fibonacci numbers seem to repeat by 144. */
    private int greatestThreshold(int extent, int period) {
        return Math.min(extent / 2, forms.size() == 1 ? extent - PERIODS_SEEN * period : extent);
    }

    /** Their places among the examples. Empty if a class is mixed, or is new among the largest examples. */
    private Optional<Collection<Integer>> oneOfEachClass(Grid grid) {
        Map<Long, Integer> first = new LinkedHashMap<>();
        for (int at = 0; at < values.length; at++) {
            Integer earlier = first.putIfAbsent(grid.classOf(values[at]), at);
            boolean repeats = earlier == null
                    ? at <= values.length * SHARE_WITH_NEW_CLASSES
                    : examples.get(earlier).won() == examples.get(at).won();
            if (!repeats) {
                return Optional.empty();
            }
        }
        return Optional.of(first.values());
    }

    /** Either of the lost classes or of the won ones. */
    private Optional<Guess> shorterDescription(Grid grid, Collection<Integer> members) {
        Map<Boolean, List<int[]>> won = members.stream()
                .collect(Collectors.partitioningBy(
                        at -> examples.get(at).won(), Collectors.mapping(at -> values[at], Collectors.toList())));
        return Stream.concat(
                        new Cases(grid, won.get(false), won.get(true)).described().map(Guess::not).stream(),
                        new Cases(grid, won.get(true), won.get(false)).described().stream())
                .min(Comparator.comparingInt(guess -> lexicon.java(guess.rule()).length()));
    }
}
