package org.whowins.verify.claims.prover;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Solutions;
import org.whowins.core.smt.term.Variable;
import org.whowins.spi.NumberGame;
import org.whowins.tools.prove.AnyPosition;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.bytecode.JavaGameTerms;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;

/** A game's moves as the reader gives them, to be evaluated at positions. */
public final class Formula {
    /** The programs' loops are short, so a longer search is one for a fault that no counter has. */
    private static final long MOST_BOXES = 2000;

    private final Point point = new Point();
    private final Consumer<long[]> moveTo;
    private final Map<Event, Solutions> faults = new LinkedHashMap<>();
    private final Map<Move, Solutions> moves = new LinkedHashMap<>();
    private final Reading<List<Move>> reading;

    private Formula(
            NumberGame game, Overflow overflow, RowTerm position, List<Variable> own, BiConsumer<Point, long[]> place) {
        moveTo = numbers -> place.accept(point, numbers);
        reading = new JavaGameTerms(
                        game, game.positions(), new BytecodeReader("the program", line -> "line " + line, overflow))
                .moves(position);
        for (Event fault : reading.faults()) {
            List<Variable> counters = fault.when().variables().stream()
                    .filter(variable -> !own.contains(variable))
                    .toList();
            faults.put(fault, new Solutions(point, counters, fault.when(), MOST_BOXES));
        }
        reading.result()
                .forEach(move -> moves.put(move, new Solutions(point, move.parameters(), move.guard(), MOST_BOXES)));
    }

    /** @throws Unreadable if the reader refuses the game */
    public static Formula ofLength(int length, NumberGame game, Overflow overflow) {
        AnyPosition position = new AnyPosition.OfLength(IntStream.range(0, length)
                .mapToObj(at -> new Variable("w" + at, Interval.INT))
                .toList());
        return new Formula(game, overflow, position.row(), position.variables(), position::at);
    }

    /** @throws Unreadable if the reader refuses the game */
    public static Formula ofAnyLength(NumberGame game, Overflow overflow) {
        ListVariable list = new ListVariable("w", new Variable("n", new Interval(0, Integer.MAX_VALUE)), Interval.INT);
        return new Formula(
                game, overflow, list.whole(), List.of(list.length()), (point, numbers) -> point.set(list, numbers));
    }

    public Reading<List<Move>> reading() {
        return reading;
    }

    /**
     * The first fault that is logged at a position.
     *
     * @throws ArithmeticException if a term there is beyond a long, or the search for a fault is too long
     */
    public Optional<Event> fault(int[] position) {
        moveTo.accept(Arrays.stream(position).asLongStream().toArray());
        return faults.keySet().stream()
                .filter(fault -> faults.get(fault).exist())
                .findFirst();
    }

    /** Where the moves lead from a position without a fault, each as its text. */
    public Set<String> next(int[] position) {
        moveTo.accept(Arrays.stream(position).asLongStream().toArray());
        Set<String> rows = new TreeSet<>();
        moves.forEach((move, choices) -> choices.each(() -> {
            rows.add(Arrays.toString(point.values(move.next())));
            return true;
        }));
        return rows;
    }

    /** Whether some loop became a parameter of a move. */
    boolean hasParameters() {
        return moves.keySet().stream().anyMatch(move -> !move.parameters().isEmpty());
    }

    /** Whether some loop became a fold. */
    boolean hasFolds() {
        return moves.keySet().stream()
                .flatMap(move -> Stream.concat(Stream.of(move.guard()), move.next().terms().stream()))
                .anyMatch(term -> term.nesting() > 0);
    }
}
