package org.whowins.tools.discover.language;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Statistic;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;

/** The features of a game as terms, and the vocabularies that are built on them. */
public final class Names {
    /** The longest list for which a guess must not overflow. */
    public static final int LONGEST_LIST = 1_000_000;

    private final Lexicon lexicon = new Lexicon();
    private final RowSpace space;
    private final List<Num> own = new ArrayList<>();
    private final Map<Statistic, Num> summaries = new LinkedHashMap<>();
    private final Optional<ListVariable> list;
    private final Optional<ListQuantities> ofList;

    public Names(List<Feature> features, RowSpace rows) {
        space = rows.ofLengths(rows.shortest(), Math.min(rows.longest(), LONGEST_LIST));
        Interval entries = new Interval(space.low(), space.high());
        for (Feature feature : features) {
            if (feature instanceof Feature.Named named) {
                own.add(word(named, new Interval(space.low(named.place()), space.high(named.place()))));
            } else if (feature instanceof Feature.Summary summary) {
                LongSummaryStatistics range = summary.statistic().range(space.others());
                summaries.put(summary.statistic(), word(summary, new Interval(range.getMin(), range.getMax())));
            }
        }
        list = features.stream()
                .filter(feature ->
                        feature instanceof Feature.Whole && space.shape().hasAnyLength())
                .findFirst()
                .map(array -> lexicon.list(array.name(), entries, row -> (int[]) array.valueAt(row)));
        ofList = list.map(array -> new ListQuantities(lexicon, array, space.ascending(), summaries));
    }

    private Num word(Feature feature, Interval range) {
        ToLongFunction<int[]> meaning = row -> ((Number) feature.valueAt(row)).longValue();
        return feature.type() == long.class
                ? lexicon.longWord(feature.name(), range, meaning)
                : lexicon.intWord(feature.name(), range, meaning);
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    /** The numbers that the game has named: its parameters, and then those of a tuple. */
    public List<Num> own() {
        return List.copyOf(own);
    }

    /** Empty for a tuple. */
    public Optional<ListVariable> list() {
        return list;
    }

    public Vocabulary vocabulary(Set<Family> families) {
        List<Quantity> all = new ArrayList<>();
        own.forEach(name -> all.add(new Quantity(name, 1)));
        summaries.forEach((statistic, name) -> {
            if (isWorthTrying(statistic, families)) {
                all.add(new Quantity(name, statistic == Statistic.GCD ? 2 : 1));
            }
        });
        ofList.ifPresent(quantities -> all.addAll(quantities.of(families)));
        return new Vocabulary(lexicon, all, families);
    }

    private boolean isWorthTrying(Statistic statistic, Set<Family> families) {
        boolean tuple = list.isEmpty();
        if (tuple && space.fewest() == 1 || statistic.dependsOnOrder() && (tuple || space.ascending())) {
            return false;
        }
        boolean wide = Stream.of(Family.PRODUCTS, Family.BITS, Family.CLASSICS).anyMatch(families::contains);
        return switch (statistic) {
            case GCD -> wide;
            case XOR, ODD -> !tuple || wide;
            default -> !tuple || families.contains(Family.COUNTS);
        };
    }
}
