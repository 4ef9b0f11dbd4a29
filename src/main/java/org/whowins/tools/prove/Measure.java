package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.compiler.RowNumber;

/** Numbers that every move lowers, in lexicographic order, and that have a lower bound. So play ends. */
final class Measure {
    /** Every combination of these is tried on a position of up to {@link #LONGEST_WEIGHTED} numbers. */
    private static final List<Long> WEIGHTS = List.of(1L, 2L, 0L, -1L, 16L);

    private static final int LONGEST_WEIGHTED = 4;

    /** A number of any position. For a multiset it does not depend on the order. */
    private interface Gauge extends Function<RowTerm, Num> {}

    private record Step(long[] from, long[] to) {}

    private final Play play;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Gauge, Map<AnyPosition, Num>> terms = new IdentityHashMap<>();
    private final Point point = new Point();
    private final List<Gauge> gauges;

    /** @throws Undecided if none is found */
    Measure(Play play, Domain domain, Queries queries, Samples samples) {
        this.play = play;
        for (Samples.Played played : samples.played()) {
            long[] from = Rows.asLongs(played.row());
            played.next().forEach(next -> steps.add(new Step(from, Rows.asLongs(next))));
        }
        Predicate<Num> isBounded =
                play instanceof PlayOnLists lists ? new Growth(lists, domain, queries).measures() : any -> true;
        List<Gauge> plain = plainGauges();
        Stream<List<Gauge>> pairs = plain.stream()
                .filter(first -> steps.stream().allMatch(step -> change(first, step) <= 0))
                .flatMap(first -> plain.stream()
                        .sorted(Comparator.comparing(this::mayBeTooLow))
                        .map(second -> List.of(first, second)));
        gauges = Stream.concat(Stream.concat(plain.stream(), weightedGauges()).map(List::of), pairs)
                .filter(guess -> at(guess, play.stages().get(0).position().row()).stream()
                        .allMatch(isBounded.and(play::maySay)))
                .filter(guess -> steps.stream().allMatch(step -> falls(guess, step)))
                .filter(guess -> play.stages().stream().allMatch(stage -> isProved(guess, stage, domain, queries)))
                .findFirst()
                .orElseThrow(() -> new Undecided(
                        Undecided.Reason.INCONCLUSIVE,
                        "found no measure that every move lowers, so play may not end; give one with --measure"));
    }

    /** Whether a long list might drive it below the least measure. No short example shows that, so Z3 may leave it open. */
    private boolean mayBeTooLow(Gauge gauge) {
        return play instanceof PlayOnLists lists
                && gauge.apply(lists.list().whole()).range().low() <= Proof.LEAST_MEASURE;
    }

    List<Num> of(Stage stage) {
        return at(gauges, stage.position().row());
    }

    private static List<Num> at(List<Gauge> gauges, RowTerm row) {
        return gauges.stream().map(gauge -> gauge.apply(row)).toList();
    }

    /** That the first numbers come before the second in lexicographic order. */
    static Truth isBelow(List<Num> first, List<Num> second) {
        Truth below = Truth.FALSE;
        for (int at = first.size() - 1; at >= 0; at--) {
            below = first.get(at)
                    .below(second.get(at))
                    .or(first.get(at).is(second.get(at)).and(below));
        }
        return below;
    }

    private long value(Gauge gauge, long[] row) {
        AnyPosition position = play.stage(row.length).position();
        return position.at(point, row)
                .value(terms.computeIfAbsent(gauge, absent -> new IdentityHashMap<>())
                        .computeIfAbsent(position, absent -> gauge.apply(position.row())));
    }

    private int change(Gauge gauge, Step step) {
        return Long.compare(value(gauge, step.to), value(gauge, step.from));
    }

    private boolean falls(List<Gauge> guess, Step step) {
        for (Gauge gauge : guess) {
            int change = change(gauge, step);
            if (change != 0) {
                return change < 0;
            }
        }
        return false;
    }

    /** A move that spoils the guess is kept, to rule out others without a question. */
    private boolean isProved(List<Gauge> guess, Stage stage, Domain domain, Queries queries) {
        List<Num> before = at(guess, stage.position().row());
        Truth bounded = Truth.all(before.stream().map(Num.of(Proof.LEAST_MEASURE)::below));
        Optional<Point> found = queries.breach(
                "ends-" + stage.position().label(),
                "play ends from " + stage.position().describe()
                        + ", since each move lowers a measure that has a lower bound",
                domain.holds(stage)
                        .and(stage.leadsTo(next ->
                                isBelow(at(guess, next), before).and(bounded).not())));
        found.ifPresent(there -> stage.moves().stream()
                .filter(move -> there.holds(move.guard()))
                .forEach(move -> steps.add(
                        0, new Step(there.values(stage.position().row()), there.values(play.arranged(move.next()))))));
        return found.isEmpty();
    }

    /** The likeliest first. A sum counts the length too: up so that it falls when a zero is dropped, or down so that it falls when a pile is split. */
    private List<Gauge> plainGauges() {
        List<Gauge> all = new ArrayList<>();
        play.statement().hints().measure().ifPresent(given -> all.add(row -> asGiven(given, row)));
        Stream.<Gauge>of(
                        row -> row.sum((at, number) -> number),
                        row -> row.sum((at, number) -> number.plus(1)),
                        RowTerm::length,
                        row -> row.sum((at, number) -> Num.ZERO.minus(number)),
                        row -> row.sum((at, number) -> number.abs()),
                        row -> row.sum((at, number) -> number.times(Num.of(2)).plus(-1)),
                        row -> row.sum((at, number) -> Num.ZERO.below(number).bit()),
                        row -> row.fold(Op.MAX, Num.ZERO, (at, number) -> number))
                .map(this::withoutTurn)
                .forEach(all::add);
        if (!play.isMultiset()) {
            all.add(row -> row.sum((at, number) -> number.times(at.plus(1))));
        }
        if (!play.isMultiset() && play instanceof PlayByLength) {
            all.add(row -> row.sum((at, number) -> number.times(row.length().minus(at))));
            all.add(this::ofSteadyPlaces);
            int longest = play.stages().stream()
                    .mapToInt(stage -> stage.position().variables().size())
                    .max()
                    .orElse(0);
            IntStream.range(0, longest).forEach(place -> all.add(row -> row.at(Num.of(place))));
        }
        return all;
    }

    /** Past a fault two readings of the same code may differ, so each row gets the term that was read on its stage. */
    private Num asGiven(RowNumber given, RowTerm row) {
        AnyPosition position = play.stage(row).position();
        return position.as(play.arranged(row)).of(given.read(position.row()));
    }

    private Gauge withoutTurn(Gauge gauge) {
        return play.statement().game().isPartizan() ? row -> gauge.apply(((RowTerm.Fixed) row).from(1)) : gauge;
    }

    /** The sum of the numbers that never rose, less those that never fell. It leaves out a flag that goes back and forth. */
    private Num ofSteadyPlaces(RowTerm row) {
        return row.sum((at, number) -> {
            int place = (int) at.value();
            IntSummaryStatistics changes = steps.stream()
                    .filter(step -> place < Math.min(step.from.length, step.to.length))
                    .mapToInt(step -> Long.compare(step.to[place], step.from[place]))
                    .summaryStatistics();
            return number.times(Num.of(changes.getMax() <= 0 ? 1 : changes.getMin() >= 0 ? -1 : 0));
        });
    }

    private Stream<Gauge> weightedGauges() {
        int length = play.stages().get(0).position().variables().size();
        if (play.isMultiset()
                || play instanceof PlayOnLists
                || play.stages().size() > 1
                || length > LONGEST_WEIGHTED
                || length == 0) {
            return Stream.empty();
        }
        return RowSpace.of(Shape.LIST, 0, WEIGHTS.size() - 1)
                .ofLengths(length, length)
                .rows()
                .map(choice ->
                        row -> row.sum((at, number) -> number.times(Num.of(WEIGHTS.get(choice[(int) at.value()])))));
    }
}
