package org.whowins.tools.prove;

import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Solutions;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;

/**
 * Runs the user's code and its terms on the same positions, and refuses to go on where they differ. That is a test of the
 * reader, and no part of the proof.
 */
final class Replay {
    /** An event, with the values of the loops' counters at which it happens on the point's position. */
    private record Watched(Event event, Solutions times) {}

    private final Play play;
    private final Statement statement;
    private final Rules<int[]> rules;
    private final Shape shapeInPlay;
    private final Point point = new Point();
    private final Map<List<Event>, List<Watched>> watched = new IdentityHashMap<>();
    private final Map<Move, Solutions> choices = new IdentityHashMap<>();
    private final Set<String> sidesTaken = new HashSet<>();
    private long compared;

    Replay(Play play) {
        this.play = play;
        statement = play.statement();
        rules = statement.game().rules();
        shapeInPlay = statement.game().shapeInPlay();
    }

    long compared() {
        return compared;
    }

    /** The sides of branches that some compared position has taken, by their events' words. */
    Set<String> sidesTaken() {
        return sidesTaken;
    }

    private List<Watched> watch(AnyPosition position, List<Event> events) {
        return watched.computeIfAbsent(
                events,
                absent -> events.stream()
                        .map(event ->
                                new Watched(event, new Solutions(point, position.others(event.when()), event.when())))
                        .toList());
    }

    private Solutions choices(Move move) {
        return choices.computeIfAbsent(move, absent -> new Solutions(point, move.parameters(), move.guard()));
    }

    /** Whether running the code on the point's position takes no more than so many rounds and moves. */
    private boolean isAffordable(AnyPosition position, List<Event> events, List<Move> moves, long most) {
        long[] left = {most};
        try {
            return Stream.concat(
                            watch(position, events).stream()
                                    .filter(one -> one.event.kind() == Event.Kind.ROUND)
                                    .map(Watched::times),
                            moves.stream().map(this::choices))
                    .allMatch(times -> times.each(() -> --left[0] >= 0));
        } catch (ArithmeticException tooManyOrTooLarge) {
            return false;
        }
    }

    private Optional<Event> fault(AnyPosition position, List<Event> events) {
        return watch(position, events).stream()
                .filter(one -> one.event.isFault() && Faults.happens(one.times::exist))
                .map(Watched::event)
                .findFirst();
    }

    private void noteSides(AnyPosition position, List<Event> events) {
        for (Watched one : watch(position, events)) {
            if (one.event.kind() == Event.Kind.BRANCH && !sidesTaken.contains(one.event.words()) && one.times.exist()) {
                sidesTaken.add(one.event.words());
            }
        }
    }

    /**
     * The running game's moves from a position in play; empty if they would take more than so many steps.
     *
     * @throws Undecided if the terms have a fault there, or give other moves
     */
    Optional<List<int[]>> moves(int[] row, long most) {
        Stage stage = play.stage(row.length);
        AnyPosition position = stage.position();
        position.at(point, row);
        if (!isAffordable(position, stage.events(), stage.moves(), most)) {
            return Optional.empty();
        }
        Supplier<String> where = () -> play.text(Rows.asLongs(row));
        List<int[]> next = rules.successors(row);
        requireNone(fault(position, stage.events()), where);
        requireSame(sorted(next.stream()).equals(results(stage.moves())), "game", where);
        noteSides(position, stage.events());
        if (next.isEmpty()) {
            boolean wins = rules.winsWhenStuck(row);
            requireNone(fault(position, stage.stuck().events()), where);
            requireSame(wins == point.holds(stage.winsWhenStuck()), "game", where);
            noteSides(position, stage.stuck().events());
        }
        compared++;
        return Optional.of(next);
    }

    /**
     * Where play begins from a starting position; empty if that or the rule would take more than so many steps.
     *
     * @throws Undecided if the terms of the start, the conditions or the rule differ from the running code there
     */
    Optional<int[]> begin(int[] row, long most) {
        Opening opening = play.opening(row.length);
        AnyPosition position = opening.position();
        position.at(point, row);
        if (!isAffordable(position, opening.begins().events(), List.of(), most)
                || !isAffordable(position, opening.rule().events(), List.of(), most)) {
            return Optional.empty();
        }
        Supplier<String> where = () -> Row.text(row);
        requireSame(
                new Solutions(point, position.others(opening.isStart()), opening.isStart()).exist(),
                "condition",
                where);
        int[] begin = rules.start(row);
        requireNone(fault(position, opening.begins().events()), where);
        requireSame(sorted(Stream.of(begin)).equals(results(opening.begins().result())), "game", where);
        noteSides(position, opening.begins().events());
        boolean said = statement.says(row);
        if (fault(position, opening.rule().events()).isEmpty()) {
            requireSame(said == point.holds(opening.rule().result()), "rule", where);
            noteSides(position, opening.rule().events());
        }
        return Optional.of(begin);
    }

    private Set<int[]> results(List<Move> moves) {
        Set<int[]> results = sorted(Stream.empty());
        for (Move move : moves) {
            choices(move).each(() -> {
                long[] numbers = point.values(move.next());
                int[] row = new int[numbers.length];
                Arrays.setAll(row, place -> Math.toIntExact(numbers[place]));
                results.add(shapeInPlay.arranged(row));
                return true;
            });
        }
        return results;
    }

    private static Set<int[]> sorted(Stream<int[]> rows) {
        return rows.collect(Collectors.toCollection(() -> new TreeSet<>(Arrays::compare)));
    }

    private static void requireNone(Optional<Event> fault, Supplier<String> where) {
        if (fault.isPresent()) {
            throw new Faulty(fault.get(), where.get());
        }
    }

    private static void requireSame(boolean same, String what, Supplier<String> where) {
        if (!same) {
            throw new Undecided(
                    Undecided.Reason.INCONSISTENT,
                    "the prover's formula differs from the running " + what + " at " + where.get()
                            + ", so no proof would be believed");
        }
    }

    /** Runs the game where its terms have a fault, so that a throw is reported as the game's own. */
    void provoke(int[] row, long most) {
        Stage stage = play.stage(row.length);
        stage.position().at(point, row);
        if (isAffordable(stage.position(), stage.events(), stage.moves(), most)
                && rules.successors(row).isEmpty()) {
            rules.winsWhenStuck(row);
        }
    }
}
