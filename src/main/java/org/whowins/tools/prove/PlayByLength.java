package org.whowins.tools.prove;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.Parameter;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/** A game with a stage for each length that play can reach. */
final class PlayByLength extends Play {
    /** Lists that outgrow their start by more are taken to keep growing. */
    private static final int MOST_GROWTH = 2;

    private static final int LONGEST = 16;

    private final Interval numbers;
    private final int longest;
    private final Map<Integer, AnyPosition> positions = new HashMap<>();
    private final SortedMap<Integer, Stage> stages = new TreeMap<>();

    /** @throws Unreadable with the line that is not read */
    PlayByLength(Statement statement, Overflow overflow, Queries queries) {
        super(statement, overflow);
        RowSpace starts = statement.starts();
        Unreadable.unless(
                starts.longest() <= LONGEST,
                "a proof for given lengths takes positions of at most " + LONGEST + " numbers");
        numbers = worksOnBits(statement) ? Interval.INT : game().numbers();
        Map<AnyPosition, Reading<List<Move>>> begins = new LinkedHashMap<>();
        IntStream.rangeClosed(starts.shortest(), starts.longest())
                .mapToObj(this::position)
                .forEach(position -> begins.put(position, game().start(position.row())));
        List<RowTerm> firstRows = begins.values().stream()
                .flatMap(begin -> begin.result().stream())
                .map(Move::next)
                .toList();
        longest = Math.min(
                LONGEST, firstRows.stream().mapToInt(PlayByLength::length).max().orElse(0) + MOST_GROWTH);
        firstRows.forEach(row -> read(length(row)));
        open(begins, queries);
    }

    /** A solver needs bounded numbers to work on bits. */
    private static boolean worksOnBits(Statement statement) {
        RowTerm row = position(statement.starts().shape(), statement.starts().longest(), Interval.INT)
                .row();
        return statement.rule().read(row, Overflow.IS_A_FAULT).result().uses(Op::isBitwise);
    }

    private AnyPosition position(int length) {
        return positions.computeIfAbsent(
                length, absent -> position(statement().starts().shape(), length, numbers));
    }

    private static AnyPosition position(Shape shape, int length, Interval numbers) {
        boolean named = shape.hasAnyLength() || shape.names().size() == length;
        return new AnyPosition.OfLength(
                IntStream.range(0, length)
                        .mapToObj(place -> new Variable(
                                (named ? shape : Shape.LIST.with(shape.parameters())).nameOf(place), numbers))
                        .toList(),
                shape.firstOther());
    }

    /** It shares its variables with the starting position of the same numbers, so that a condition on that can be tried on it. */
    private AnyPosition inPlay(int length) {
        if (!statement().game().isPartizan()) {
            return position(length);
        }
        Parameter turn = statement().game().shapeInPlay().parameters().get(0);
        return new AnyPosition.OfLength(
                Stream.concat(
                                Stream.of(new Variable(turn.name(), new Interval(turn.low(), turn.high()))),
                                position(length - 1).variables().stream())
                        .toList(),
                leading());
    }

    private static int length(RowTerm row) {
        Unreadable.unless(row instanceof RowTerm.Fixed, "the length of a position in play depends on the numbers");
        return (int) row.length().value();
    }

    /** A longer stage is not read. It stands there for the moves that might lead to it, and must prove to be out of reach. */
    private void read(int length) {
        if (!stages.containsKey(length)) {
            stages.put(length, length <= longest ? Stage.read(game(), inPlay(length)) : Stage.unread(inPlay(length)));
            stages.get(length).moves().forEach(move -> read(length(move.next())));
        }
    }

    @Override
    Interval numbers() {
        return numbers;
    }

    @Override
    List<Stage> stages() {
        return List.copyOf(stages.values());
    }

    @Override
    Stage stage(int length) {
        if (length > longest) {
            throw new Unreadable("play reaches positions of " + Counts.of(length - leading(), "number")
                    + ", which the proof cannot cover");
        }
        Unreadable.unless(length >= leading(), "play reaches a position that lacks a parameter");
        return stages.get(length);
    }

    @Override
    Stage stage(RowTerm row) {
        return stages.get(length(row));
    }

    @Override
    Opening opening(int length) {
        return openings().get(length - statement().starts().shortest());
    }

    @Override
    RowTerm arranged(RowTerm row) {
        return isMultiset() ? ((RowTerm.Fixed) row).sortedFrom(leading()) : row;
    }

    @Override
    boolean maySay(Term term) {
        return true;
    }
}
