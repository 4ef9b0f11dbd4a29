package org.whowins.tools.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Parameter;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Move;

/**
 * The positions that a proof speaks of: all that play reaches, and perhaps more. It begins with many guesses at a bound, and drops
 * each that the start or a move can break, until the rest hold together.
 */
final class Domain {
    /** Two numbers are compared with each other only in a position of up to this many. */
    private static final int LONGEST_COMPARED = 6;

    /** A list in play may always be longer than a starting one, by the numbers that its state takes. */
    static final int MOST_STATE = 4;

    /**
     * Ever weaker guesses, of which the first that is left counts.
     *
     * @param needsOrder whether they speak of a row as {@link Play#arranged} gives it
     */
    private record Ladder(Deque<Truth> rungs, boolean needsOrder) {
        static Ladder of(Stream<Truth> rungs, boolean needsOrder) {
            return new Ladder(rungs.distinct().collect(Collectors.toCollection(ArrayDeque::new)), needsOrder);
        }

        Truth top() {
            return rungs.isEmpty() ? Truth.TRUE : rungs.peek();
        }
    }

    private final Play play;
    private final RowSpace starts;
    private final Queries queries;
    private final Map<Stage, List<Ladder>> ladders = new IdentityHashMap<>();
    private final Point point = new Point();

    Domain(Play play, Queries queries, Samples samples) {
        this.play = play;
        this.queries = queries;
        starts = play.statement().starts();
        List<int[]> seen = samples.played().stream()
                .flatMap(played -> Stream.concat(Stream.of(played.row()), played.next().stream()))
                .toList();
        IntSummaryStatistics numbers =
                seen.stream().flatMapToInt(Arrays::stream).summaryStatistics();
        play.stages()
                .forEach(stage -> ladders.put(
                        stage, guesses(stage.position(), Math.min(starts.hull().low(), numbers.getMin()))));
        seen.forEach(row -> admit(Rows.asLongs(row)));
        boolean closed = false;
        while (!closed) {
            closed = play.openings().stream().allMatch(this::admitsStarts)
                    && play.stages().stream().allMatch(this::isClosed);
        }
    }

    private List<Ladder> guesses(AnyPosition position, long leastSeen) {
        if (position instanceof AnyPosition.OfAnyLength) {
            // The bounds on its entries are those of its variable.
            Stream<Truth> longerThan = LongStream.rangeClosed(0, starts.shortest() + MOST_STATE)
                    .mapToObj(less -> Num.of(starts.shortest() + MOST_STATE - less)
                            .atMost(position.row().length()));
            return Stream.concat(
                            Stream.of(Ladder.of(longerThan, false)),
                            Stream.concat(conditions(position), signsAtTheEnds(position.row()))
                                    .filter(play::maySay)
                                    .map(guess -> Ladder.of(Stream.of(guess), true)))
                    .toList();
        }
        List<Variable> numbers = position.variables();
        long size = Math.max(Math.abs((long) starts.hull().low()), Math.abs((long)
                starts.hull().high()));
        List<Parameter> parameters = starts.shape().parameters();
        long total = size * Math.max(numbers.size(), starts.longest());
        List<Long> lows = LongStream.concat(
                        LongStream.of(starts.low(), starts.low() - 1L, 1, 0, -1, leastSeen, -size, -total),
                        parameters.stream().mapToLong(Parameter::low))
                .boxed()
                .sorted(Comparator.reverseOrder())
                .toList();
        List<Long> highs = LongStream.concat(
                        LongStream.of(leastSeen, 1, starts.high(), size, total),
                        parameters.stream().mapToLong(Parameter::high))
                .sorted()
                .boxed()
                .toList();
        List<Ladder> all = new ArrayList<>(List.of(Ladder.of(Stream.of(Truth.FALSE), false)));
        for (List<Variable> group : groups(numbers)) {
            all.add(Ladder.of(lows.stream().map(low -> Truth.all(group.stream().map(Num.of(low)::atMost))), false));
            all.add(Ladder.of(
                    highs.stream().map(high -> Truth.all(group.stream().map(number -> number.atMost(Num.of(high))))),
                    false));
        }
        all.add(Ladder.of(
                Stream.of(Num.sum(numbers.stream().map(Num.class::cast)).atMost(Num.of(total))), false));
        if (leastSeen < 0) {
            all.add(Ladder.of(Stream.of(Num.sum(numbers.stream().map(Num::abs)).atMost(Num.of(total))), false));
        }
        all.add(Ladder.of(
                Stream.of(Truth.any(numbers.stream().skip(play.leading()).map(Num.ZERO::is)))
                        .filter(any -> starts.shape().hasAnyLength()),
                false));
        Stream.concat(conditions(position), orders(withoutTurn(position)))
                .distinct()
                .forEach(relation -> all.add(Ladder.of(Stream.of(relation), true)));
        return all;
    }

    /** A game's state usually stands at an end of the list. */
    private static Stream<Truth> signsAtTheEnds(RowTerm row) {
        return Stream.of(Num.ZERO, row.length().plus(-1)).map(end -> Num.ZERO.atMost(row.at(end)));
    }

    /** The numbers that share their bounds. Those of a multiset must, since they change places. */
    private List<List<Variable>> groups(List<Variable> numbers) {
        int alone = play.isMultiset() ? Math.min(play.leading(), numbers.size()) : numbers.size();
        return Stream.concat(
                        numbers.stream().limit(alone).map(List::of), Stream.of(numbers.subList(alone, numbers.size())))
                .toList();
    }

    /** Each part of the starting conditions. */
    private Stream<Truth> conditions(AnyPosition position) {
        return play.openings().stream()
                .filter(opening -> opening.position().variables().equals(withoutTurn(position)))
                .flatMap(opening -> opening.conditions().stream())
                .flatMap(condition -> condition.conjuncts().stream());
    }

    private List<Variable> withoutTurn(AnyPosition position) {
        return position.variables().stream()
                .skip(play.statement().game().isPartizan() ? 1 : 0)
                .toList();
    }

    /** A multiset's numbers change places, so only its parameters are compared. */
    private Stream<Truth> orders(List<Variable> all) {
        List<Variable> numbers =
                play.isMultiset() ? all.stream().limit(starts.firstOther()).toList() : all;
        return numbers.size() > LONGEST_COMPARED
                ? Stream.empty()
                : numbers.stream()
                        .flatMap(one ->
                                numbers.stream().filter(other -> other != one).map(one::atMost));
    }

    /** Drops the guesses that a position breaks, and tells whether there were any. */
    private boolean admit(long[] row) {
        Stage stage = play.stage(row.length);
        stage.position().at(point, row);
        boolean dropped = false;
        for (Ladder ladder : ladders.get(stage)) {
            while (!point.holds(ladder.top())) {
                ladder.rungs.pop();
                dropped = true;
            }
        }
        return dropped;
    }

    private boolean admitsStarts(Opening opening) {
        return stayWithin(
                "opens-" + opening.position().label(),
                "from a starting position of " + opening.position().describe()
                        + ", play begins within the bounds of the proof",
                opening.isStart(),
                opening.begins().result());
    }

    private boolean isClosed(Stage stage) {
        return stayWithin(
                "closed-" + stage.position().label(),
                "moves from " + stage.position().describe() + " stay within the bounds of the proof",
                holds(stage),
                stage.moves());
    }

    /** If they do not, the bounds are loosened. */
    private boolean stayWithin(String name, String words, Truth from, List<Move> moves) {
        Optional<Point> leaving = queries.breach(
                name,
                words,
                from.and(Truth.any(moves.stream()
                        .map(move -> move.guard().and(contains(move.next()).not())))));
        if (leaving.isEmpty()) {
            return true;
        }
        boolean loosened = false;
        for (Move move : moves) {
            loosened |= leaving.get().holds(move.guard()) && admit(leaving.get().values(play.arranged(move.next())));
        }
        if (!loosened) {
            throw new Undecided(
                    Undecided.Reason.INCONCLUSIVE,
                    "the numbers in play were not shown to stay between "
                            + Counts.of(play.numbers().low()) + " and "
                            + Counts.of(play.numbers().high()));
        }
        return false;
    }

    private Truth contains(RowTerm row) {
        Stage stage = play.stage(row);
        Rewriter plain = stage.position().as(row);
        Rewriter ordered = stage.position().as(play.arranged(row));
        return Truth.all(ladders.get(stage).stream()
                        .map(ladder -> (ladder.needsOrder ? ordered : plain).of(ladder.top())))
                .and(fitsItsType(row));
    }

    /** Java's numbers are ints unless there is a fault. Any narrower range of the variables must be shown. */
    private Truth fitsItsType(RowTerm row) {
        Interval range = play.numbers();
        return range.equals(play.game().numbers()) ? Truth.TRUE : row.all(number -> number.within(range));
    }

    /** That a position of this stage is one of the proof's. */
    Truth holds(Stage stage) {
        return Truth.all(ladders.get(stage).stream().map(Ladder::top))
                .and(stage.position().isArranged(starts.shape()));
    }
}
