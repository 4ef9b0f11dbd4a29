package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/** A game as terms: its starting positions, and its moves at each length that play can reach from those. */
final class Play {
    /** Lists that outgrow their start by more are taken to keep growing. */
    private static final int MOST_GROWTH = 2;

    private static final int LONGEST = 16;

    private final Statement statement;
    private final GameTerms game;
    private final Interval numbers;
    private final int longest;
    private final Map<Integer, AnyPosition> positions = new HashMap<>();
    private final SortedMap<Integer, Stage> stages = new TreeMap<>();
    private final List<Opening> openings = new ArrayList<>();

    /** @throws Unreadable with the line that is not read */
    Play(Statement statement, Overflow overflow, Queries queries) {
        this.statement = statement;
        game = statement.game().terms(overflow);
        RowSpace starts = statement.starts();
        Unreadable.unless(
                starts.longest() <= LONGEST,
                "a proof for given lengths takes positions of at most " + LONGEST + " numbers");
        numbers = worksOnBits(statement) ? Interval.INT : game.numbers();
        Map<AnyPosition, Reading<List<Move>>> begins = new LinkedHashMap<>();
        IntStream.rangeClosed(starts.shortest(), starts.longest())
                .mapToObj(this::position)
                .forEach(position -> begins.put(position, game.start(position.row())));
        List<RowTerm> firstRows = begins.values().stream()
                .flatMap(begin -> begin.result().stream())
                .map(Move::next)
                .toList();
        longest = Math.min(
                LONGEST, firstRows.stream().mapToInt(Play::length).max().orElse(0) + MOST_GROWTH);
        firstRows.forEach(row -> read(length(row)));
        Hypotheses hypotheses = new Hypotheses(statement, queries, readsState(begins.values()));
        begins.forEach((position, begin) -> openings.add(hypotheses.opening(position, begin)));
    }

    /** A solver needs bounded numbers to work on bits. */
    private static boolean worksOnBits(Statement statement) {
        RowTerm row = position(statement.starts().shape(), statement.starts().longest(), Interval.INT)
                .row();
        return statement.rule().read(row, Overflow.IS_A_FAULT).result().uses(Op::isBitwise);
    }

    private AnyPosition position(int length) {
        return positions.computeIfAbsent(
                length, absent -> position(statement.starts().shape(), length, numbers));
    }

    private static AnyPosition position(Shape shape, int length, Interval numbers) {
        boolean named = shape.hasAnyLength() || shape.names().size() == length;
        return new AnyPosition.OfLength(IntStream.range(0, length)
                .mapToObj(place -> new Variable((named ? shape : Shape.LIST).nameOf(place), numbers))
                .toList());
    }

    private static int length(RowTerm row) {
        Unreadable.unless(row instanceof RowTerm.Fixed, "the length of a position in play depends on the numbers");
        return (int) row.length().value();
    }

    /** A longer stage is not read. It stands there for the moves that might lead to it, and must prove to be out of reach. */
    private void read(int length) {
        if (!stages.containsKey(length)) {
            stages.put(length, length <= longest ? Stage.read(game, position(length)) : Stage.unread(position(length)));
            stages.get(length).moves().forEach(move -> read(length(move.next())));
        }
    }

    private boolean readsState(Collection<Reading<List<Move>>> begins) {
        return begins.stream().anyMatch(Reading::readsState)
                || stages().stream().anyMatch(Stage::readsState);
    }

    Statement statement() {
        return statement;
    }

    GameTerms game() {
        return game;
    }

    /** What the variable for one number of a position ranges over. */
    Interval numbers() {
        return numbers;
    }

    List<Opening> openings() {
        return openings;
    }

    List<Stage> stages() {
        return List.copyOf(stages.values());
    }

    /** That of a position which play may reach. */
    Stage stage(int length) {
        Unreadable.unless(
                length <= longest,
                "play reaches positions of " + Counts.of(length, "number") + ", which the proof cannot cover");
        return stages.get(length);
    }

    Stage stage(RowTerm row) {
        return stages.get(length(row));
    }

    Opening opening(int length) {
        return openings.get(length - statement.starts().shortest());
    }

    boolean isMultiset() {
        return statement.starts().ascending();
    }

    /** A row as the next player gets it. */
    RowTerm arranged(RowTerm row) {
        return isMultiset() && row instanceof RowTerm.Fixed fixed ? fixed.sorted() : row;
    }

    /** That a position is in the form in which the game gets it. */
    static Truth isArranged(Shape shape, AnyPosition position) {
        List<Variable> numbers = position.variables();
        return shape instanceof Shape.Multiset
                ? Truth.all(IntStream.range(1, numbers.size())
                        .mapToObj(at -> numbers.get(at - 1).atMost(numbers.get(at))))
                : Truth.TRUE;
    }
}
