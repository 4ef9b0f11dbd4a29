package org.whowins.tools.prove;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.lists.OrderFree;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Unreadable;

/**
 * A game with one stage for lists of every length. A multiset is not kept sorted here. Its moves are shown to be right in any
 * order, and nothing may be said of it that depends on the order.
 */
final class PlayOnLists extends Play {
    /** No proof speaks of longer lists, so that twice a length is still an int. */
    static final int LONGEST = 1_000_000_000;

    private static final int STARTS_LOOKED_AT = 30;
    private static final int POSITIONS_LOOKED_AT = 300;
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final ListVariable list;
    private final Stage stage;

    private PlayOnLists(Statement statement, Interval entries, int longest, Queries queries) {
        super(statement, Overflow.IS_A_FAULT);
        list = new ListVariable("w", new Variable("n", new Interval(0, longest)), entries);
        AnyPosition position = new AnyPosition.OfAnyLength(list);
        Stage read = Stage.read(game(), position);
        stage = new Stage(
                position,
                read.moves().stream().map(Move::narrowed).toList(),
                read.events(),
                read.stuck(),
                read.readsState());
        open(Map.of(position, game().start(position.row())), queries.about(list));
    }

    /** The game is read again as more is known of its lists, since narrow ranges make for easy terms. */
    static PlayOnLists read(Statement statement, Queries queries) {
        Unreadable.unless(
                statement.game().shapeInPlay().parameters().isEmpty(),
                "a game with two different players or with parameters is proved a length at a time");
        Interval entries = new PlayOnLists(statement, Interval.INT, LONGEST, queries).entriesSeen();
        PlayOnLists play = new PlayOnLists(statement, entries, LONGEST, queries);
        int safe = play.safeLength(queries.about(play.list));
        return safe == LONGEST ? play : new PlayOnLists(statement, entries, safe, queries);
    }

    /** The narrowest of some ranges that small games stay in. It is a guess, which the proof must bear out. */
    private Interval entriesSeen() {
        RowSpace starts = statement().starts();
        Replay replay = new Replay(this);
        Deque<int[]> open = new ArrayDeque<>();
        Samples.smallStarts(starts, STARTS_LOOKED_AT)
                .forEach(start -> replay.begin(start, Samples.MOST_STEPS).ifPresent(open::add));
        Set<int[]> visited = new TreeSet<>(Arrays::compare);
        while (!open.isEmpty() && visited.size() < POSITIONS_LOOKED_AT) {
            int[] row = open.poll();
            if (visited.add(row)) {
                replay.moves(row, Samples.MOST_STEPS).ifPresent(open::addAll);
            }
        }
        Interval bounds = new Interval(starts.low(), starts.high());
        Interval seen = Stream.concat(visited.stream(), open.stream())
                .flatMapToInt(Arrays::stream)
                .mapToObj(Interval::of)
                .reduce(bounds, Interval::hull);
        long low = LongStream.of(starts.low(), starts.low() - 1L, 0, -1, -bounds.size())
                .filter(bound -> bound <= seen.low())
                .max()
                .orElse(Integer.MIN_VALUE);
        return new Interval(low, seen.high() <= bounds.size() ? bounds.size() : Integer.MAX_VALUE).meet(Interval.INT);
    }

    /** The greatest length up to which nothing overflows; {@link #LONGEST} also if even short lists do. */
    private int safeLength(Queries queries) {
        Opening opening = openings().get(0);
        Truth overflows = Truth.any(Stream.of(
                        opening.begins().events(),
                        opening.rule().events(),
                        stage.events(),
                        stage.stuck().events())
                .flatMap(List::stream)
                .filter(event -> event.kind() == Event.Kind.OVERFLOW)
                .map(Event::when));
        IntPredicate isSafe = most -> queries.briefly(
                        PATIENCE,
                        quick ->
                                quick.isPlainlyFalse(overflows.and(list.length().within(1, most))))
                .orElse(false);
        if (isSafe.test(LONGEST) || !isSafe.test(Queries.SHORT)) {
            return LONGEST;
        }
        int safe = Queries.SHORT;
        for (int unsafe = LONGEST; safe + 1 < unsafe; ) {
            int middle = (safe + unsafe) / 2;
            if (isSafe.test(middle)) {
                safe = middle;
            } else {
                unsafe = middle;
            }
        }
        return safe;
    }

    ListVariable list() {
        return list;
    }

    @Override
    Interval numbers() {
        return list.entries();
    }

    @Override
    List<Stage> stages() {
        return List.of(stage);
    }

    @Override
    Stage stage(int length) {
        return stage;
    }

    @Override
    Stage stage(RowTerm row) {
        return stage;
    }

    @Override
    Opening opening(int length) {
        return openings().get(0);
    }

    /** What is said of a list counts on the range of its entries beyond its end too, so that is made to hold there. */
    @Override
    RowTerm arranged(RowTerm row) {
        Interval entries = list.entries();
        return row instanceof RowTerm.Filtered
                        || row.at(new Variable("j", Interval.ALL)).range().isWithin(entries.low(), entries.high())
                ? row
                : RowTerm.Open.of(
                        row.length(),
                        index -> index.inside(Num.ZERO, row.length()).choose(row.at(index), Num.of(entries.low())));
    }

    @Override
    boolean maySay(Term term) {
        return !isMultiset() || OrderFree.holds(list, term);
    }
}
