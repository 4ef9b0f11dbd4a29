package org.whowins.tools.discover.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.Statistic;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;

/** What can be counted in a list, by families. */
final class ListQuantities {
    private static final Interval COUNTS = new Interval(0, Names.LONGEST_LIST);
    private static final Num TWO = Num.of(2);

    /** The Grundy values of most small subtraction games are a remainder up to this. */
    private static final int GREATEST_MODULUS = 8;

    private final Lexicon lexicon;
    private final ListVariable list;
    private final boolean ascending;
    private final Map<Statistic, Num> summaries;
    private final Num length;
    private final boolean natural;

    /** @param summaries those that the game's rules have a name for */
    ListQuantities(Lexicon lexicon, ListVariable list, boolean ascending, Map<Statistic, Num> summaries) {
        this.lexicon = lexicon;
        this.list = list;
        this.ascending = ascending;
        this.summaries = summaries;
        length = summaries.get(Statistic.LENGTH);
        natural = list.entries().low() >= 0;
    }

    List<Quantity> of(Set<Family> families) {
        List<Stream<Quantity>> parts = new ArrayList<>();
        if (families.contains(Family.COUNTS)) {
            parts.addAll(List.of(countsOfMarks(), xorsOfRemainders()));
            parts.addAll(ascending ? List.of() : List.of(ends(), alternateEntries(), runsOfMarks()));
        }
        if (families.contains(Family.ORDER)) {
            parts.addAll(List.of(ranks(), countsOfMarks(), multiplicities(), inUnitsOfTheGcd()));
            parts.addAll(ascending ? List.of() : List.of(ends(), monotoneRuns()));
        }
        if (families.contains(Family.BITS)) {
            parts.add(columnsOfBits());
        }
        return parts.stream().flatMap(Function.identity()).toList();
    }

    /** The values that tend to be special: the smallest numbers, and the list's extremes. */
    private Stream<Num> marks() {
        return Stream.concat(Stream.of(Num.ZERO, Num.ONE, TWO), named(Statistic.MIN, Statistic.MAX));
    }

    private Stream<Num> named(Statistic... statistics) {
        return Stream.of(statistics).filter(summaries::containsKey).map(summaries::get);
    }

    /** The entry at an index, counted from the front and counted from the back. */
    private Stream<UnaryOperator<Num>> fromEitherEnd() {
        return Stream.of(list::at, index -> list.at(length.minus(index).plus(-1)));
    }

    private Num fold(Op op, UnaryOperator<Num> atIndex) {
        return Num.fold(op, Num.ZERO, Num.ZERO, length, atIndex);
    }

    private Stream<Quantity> countsOfMarks() {
        return marks().map(mark ->
                new Quantity(fold(Op.ADD, index -> list.at(index).is(mark).bit()), 2));
    }

    private Stream<Quantity> xorsOfRemainders() {
        return IntStream.rangeClosed(2, natural ? GREATEST_MODULUS : 0)
                .mapToObj(modulus -> fold(Op.XOR, index -> list.at(index).apply(Op.REMAINDER, Num.of(modulus))))
                .map(xor -> new Quantity(xor, 3));
    }

    private Stream<Quantity> ends() {
        return Stream.of(new Quantity(list.at(Num.ZERO), 1), new Quantity(list.at(length.plus(-1)), 2));
    }

    /** The xor and the sum of every other entry, as in staircase Nim. */
    private Stream<Quantity> alternateEntries() {
        return fromEitherEnd()
                .filter(entry -> natural)
                .flatMap(entry -> Stream.of(Num.ZERO, Num.ONE)
                        .<UnaryOperator<Num>>map(parity -> index ->
                                index.apply(Op.REMAINDER, TWO).is(parity).choose(entry.apply(index), Num.ZERO))
                        .flatMap(taken ->
                                Stream.of(new Quantity(fold(Op.XOR, taken), 2), new Quantity(fold(Op.ADD, taken), 3))));
    }

    /** How many entries at an end equal a mark, and how many differ from it. */
    private Stream<Quantity> runsOfMarks() {
        return fromEitherEnd()
                .flatMap(entry -> marks().flatMap(mark -> Stream.of(
                        Num.first(
                                Num.ZERO,
                                length,
                                index -> entry.apply(index).is(mark).not()),
                        Num.first(Num.ZERO, length, index -> entry.apply(index).is(mark)))))
                .map(run -> new Quantity(run, 2));
    }

    /** How many entries from an end rise, fall, do not rise, or do not fall. */
    private Stream<Quantity> monotoneRuns() {
        List<BiFunction<Num, Num, Truth>> breaks = List.of(
                (before, now) -> now.atMost(before), Num::atMost, Num::below, (before, now) -> now.below(before));
        return fromEitherEnd()
                .flatMap(entry -> breaks.stream()
                        .map(ends -> Num.first(
                                Num.ONE, length, index -> ends.apply(entry.apply(index.plus(-1)), entry.apply(index)))))
                .map(run -> new Quantity(run, 2));
    }

    /** The second least entry, the two medians, and the second greatest. */
    private Stream<Quantity> ranks() {
        ListVariable sorted = ascending
                ? list
                : lexicon.list(
                        "Arrays.stream(" + list.name() + ").sorted().toArray()",
                        list.entries(),
                        row -> entries(row).sorted().toArray());
        Num last = length.plus(-1);
        return Stream.of(
                        last.min(Num.ONE),
                        length.apply(Op.DIVIDE, TWO),
                        last.apply(Op.DIVIDE, TWO),
                        last.plus(-1).max(Num.ZERO))
                .map(rank -> new Quantity(sorted.at(rank), 2));
    }

    /** How many values occur at all, an odd number of times, or just once. As folds these would be hard to read. */
    private Stream<Quantity> multiplicities() {
        String all = "Arrays.stream(" + list.name() + ")";
        String whose = all + ".distinct().filter(v_ -> " + all + ".filter(u_ -> u_ == v_).count()";
        return Stream.of(
                counted(all + ".distinct().count()", 2, row -> valuesThatOccur(row, times -> true)),
                counted(whose + " % 2 == 1).count()", 2, row -> valuesThatOccur(row, times -> times % 2 == 1)),
                counted(whose + " == 1).count()", 3, row -> valuesThatOccur(row, times -> times == 1)));
    }

    private long valuesThatOccur(int[] row, LongPredicate soOften) {
        Map<Integer, Long> times = new HashMap<>();
        entries(row).forEach(value -> times.merge(value, 1L, Long::sum));
        return times.values().stream().filter(soOften::test).count();
    }

    /** Where moves add or subtract entries, a common factor changes nothing. */
    private Stream<Quantity> inUnitsOfTheGcd() {
        return named(Statistic.GCD)
                .filter(gcd -> gcd.range().low() > 0)
                .flatMap(gcd -> named(Statistic.MAX, Statistic.SUM).map(total -> total.apply(Op.DIVIDE, gcd)))
                .map(quotient -> new Quantity(quotient, 2));
    }

    /** How many binary columns have a count of ones that 3, or 4, does not divide, as in Moore's Nim. Terms cannot shift. */
    private Stream<Quantity> columnsOfBits() {
        return Stream.of(3, 4)
                .map(modulus -> counted(
                        "IntStream.range(0, 31).filter(b_ -> Arrays.stream(" + list.name()
                                + ").map(v_ -> v_ >> b_ & 1).sum() % " + modulus + " != 0).count()",
                        3,
                        row -> IntStream.range(0, Integer.SIZE - 1)
                                .filter(bit -> entries(row)
                                                        .map(value -> value >> bit & 1)
                                                        .sum()
                                                % modulus
                                        != 0)
                                .count()));
    }

    private IntStream entries(int[] row) {
        return Arrays.stream(lexicon.entries(list, row));
    }

    private Quantity counted(String java, int cost, ToLongFunction<int[]> meaning) {
        return new Quantity(lexicon.longWord(java, COUNTS, meaning), cost);
    }
}
