package org.whowins.tools.discover;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.Parameter;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.discover.language.Family;
import org.whowins.tools.discover.language.Lexicon;
import org.whowins.tools.discover.language.Names;
import org.whowins.tools.discover.language.Quantity;
import org.whowins.tools.discover.language.Vocabulary;
import org.whowins.tools.prove.Statement;

/**
 * What a rule may say of the positions in play. Their bounds are read off the examples.
 *
 * @param numbers the state that a position has: its flags and, if all examples have one length, each of its numbers
 * @param hints what else is likely to matter: the sizes of negative numbers, and what the user's rule says of a {@link View}
 */
record NamesInPlay(Names names, ListVariable list, List<Num> parameters, List<Num> numbers, List<Num> hints) {
    /** Empty if the position has no name. */
    static Optional<NamesInPlay> of(Statement statement, List<Example> examples) {
        List<Feature> features = statement.game().vocabularyInPlay();
        List<int[]> rows = examples.stream().map(Example::row).toList();
        Interval all = bounds(rows.stream().flatMapToInt(Arrays::stream).asLongStream(), statement.starts());
        Shape shape = statement.starts().ascending() ? Shape.MULTISET : Shape.LIST;
        Names names = new Names(
                features.stream()
                        .filter(feature -> !(feature instanceof Feature.Named))
                        .toList(),
                RowSpace.of(shape, (int) all.low(), (int) all.high()));
        return names.list().map(list -> {
            Lexicon lexicon = names.lexicon();
            List<Num> numbers = numbers(statement, lexicon, list, rows);
            List<Num> hints = Stream.concat(
                            sizes(numbers),
                            View.verdicts(statement, lexicon, list, rows).stream()
                                    .map(Truth::bit))
                    .toList();
            return new NamesInPlay(names, list, parameters(statement, lexicon), numbers, hints);
        });
    }

    Lexicon lexicon() {
        return names.lexicon();
    }

    /** Counts and runs are of use only where the numbers have no names. */
    Vocabulary vocabulary(Set<Family> families) {
        Stream<Quantity> own = Stream.concat(hints.stream(), numbers.stream()).map(number -> new Quantity(number, 1));
        Stream<Quantity> ofTheList =
                numbers.size() > 1 && families.isEmpty() ? Stream.empty() : names.vocabulary(families).named().stream();
        return new Vocabulary(lexicon(), Stream.concat(own, ofTheList).toList(), families);
    }

    /** What matters to a guess is whether a number can be negative, and whether it can be 0. */
    private static Interval bounds(LongStream seen, RowSpace starts) {
        LongSummaryStatistics range = seen.summaryStatistics();
        long high =
                Math.min(Integer.MAX_VALUE, Math.max(range.getMax(), Math.max(starts.high(), -(long) starts.low())));
        return new Interval(range.getMin() < 0 ? Math.min(range.getMin(), -high) : Math.min(range.getMin(), 1), high);
    }

    private static List<Num> parameters(Statement statement, Lexicon lexicon) {
        List<Parameter> all = statement.starts().shape().parameters();
        return IntStream.range(0, all.size())
                .<Num>mapToObj(at -> lexicon.intWord(
                        all.get(at).name(),
                        new Interval(all.get(at).low(), all.get(at).high()),
                        row -> row[at]))
                .toList();
    }

    /** A number that has a name of its own gets no second one. */
    private static List<Num> numbers(Statement statement, Lexicon lexicon, ListVariable list, List<int[]> rows) {
        Map<String, ToLongFunction<int[]>> meanings = new LinkedHashMap<>();
        int[] lengths = rows.stream()
                .mapToInt(row -> lexicon.entries(list, row).length)
                .distinct()
                .toArray();
        for (Feature feature : statement.game().vocabularyInPlay()) {
            if (feature.type() == boolean.class) {
                meanings.put("(" + feature.name() + " ? 1 : 0)", row -> (Boolean) feature.valueAt(row) ? 1 : 0);
            } else if (feature instanceof Feature.Named named
                    && rows.stream().allMatch(row -> named.place() < row.length)) {
                meanings.put(named.name(), row -> (Integer) named.valueAt(row));
            }
        }
        IntStream.range(0, lengths.length == 1 ? lengths[0] : 0)
                .forEach(at -> meanings.put(list.name() + "[" + at + "]", row -> lexicon.entries(list, row)[at]));
        Map<List<Long>, Num> byValues = new LinkedHashMap<>();
        meanings.forEach((java, meaning) -> byValues.computeIfAbsent(
                rows.stream().map(meaning::applyAsLong).toList(),
                values ->
                        lexicon.intWord(java, bounds(rows.stream().mapToLong(meaning), statement.starts()), meaning)));
        return List.copyOf(byValues.values());
    }

    /** A game may mark a pile by negating it, as the Stoned Game marks the pile that was just used. */
    private static Stream<Num> sizes(List<Num> numbers) {
        List<Num> sizes = numbers.stream().map(Num::abs).toList();
        return sizes.equals(numbers)
                ? Stream.empty()
                : Stream.concat(sizes.stream(), Stream.of(Num.sum(sizes.stream())));
    }
}
