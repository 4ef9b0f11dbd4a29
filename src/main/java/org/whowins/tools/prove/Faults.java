package org.whowins.tools.prove;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;

/** Shows that the game's code neither throws nor overflows in play, so that its terms say what it does. */
record Faults(Play play, Queries queries, Replay replay) {
    static Truth any(List<Event> events) {
        return Truth.any(events.stream().filter(Event::isFault).map(Event::when));
    }

    /** The earliest fault that happens at a point, whose counters are set too. */
    static Event first(List<Event> events, Point point) {
        return events.stream()
                .filter(event -> event.isFault() && happens(() -> point.holds(event.when())))
                .findFirst()
                .orElseThrow();
    }

    /** A term that leaves the range of a long has overflowed in Java too. */
    static boolean happens(BooleanSupplier fault) {
        try {
            return fault.getAsBoolean();
        } catch (ArithmeticException beyondLong) {
            return true;
        }
    }

    /** A fault at the very start is sure to be met, so it is looked for before any bounds of play are guessed. */
    void requireNoneAtTheStart() {
        for (Opening opening : play.openings()) {
            AnyPosition position = opening.position();
            Truth inStart = opening.isStart().and(opening.begins().fault());
            queries.breach("begins-" + position.label(), "start() has no fault on " + position.describe(), inStart)
                    .ifPresent(found -> report(
                            queries.smaller(found, position, inStart),
                            opening,
                            opening.begins().events()));
            if (opening.beginsInPlace()) {
                List<Event> events = play.stage(position.row()).events();
                Truth inMoves = opening.isStart().and(any(events));
                queries.example("the moves from a starting position have a fault", inMoves)
                        .ifPresent(found -> report(queries.smaller(found, position, inMoves), opening, events));
            }
        }
    }

    private void report(Point found, Opening opening, List<Event> events) {
        long[] numbers = found.values(opening.position().row());
        Event fault = first(events, found);
        Rows.asInts(numbers)
                .map(play.statement().starts()::arranged)
                .filter(play.statement().starts()::contains)
                .flatMap(row -> replay.begin(row, Branches.MOST_STEPS))
                .ifPresent(row -> replay.provoke(row, Branches.MOST_STEPS));
        throw new Faulty(fault, Rows.text(numbers));
    }

    void requireNoneInPlay(Domain domain) {
        for (Stage stage : play.stages()) {
            requireNone("safe-", "the moves neither throw nor overflow", stage, domain.holds(stage), stage.events());
            Truth stuck = domain.holds(stage).and(Move.none(stage.moves()));
            requireNone(
                    "safe-stuck-",
                    "winsWhenStuck neither throws nor overflows",
                    stage,
                    stuck,
                    stage.stuck().events());
        }
    }

    private void requireNone(String name, String words, Stage stage, Truth where, List<Event> events) {
        AnyPosition position = stage.position();
        Truth failure = where.and(any(events));
        Optional<Point> found = queries.breach(name + position.label(), words + " on " + position.describe(), failure)
                .map(point -> queries.smaller(point, position, failure));
        if (found.isPresent()) {
            throw new Faulty(
                    first(events, found.get()),
                    play.text(found.get().values(position.row())) + ", which play was not shown to avoid");
        }
    }
}
