package org.whowins.tools.user;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** A user's code behind the harness's rules. Whatever goes wrong in it becomes a message with its place and position. */
public final class UserRules implements Rules<int[]> {
    private static final int LOOP_SHOWN = 12;

    private final Function<Throwable, String> place;
    private final Watchdog watchdog;
    private final NumberGame game;
    private final Positions positions;

    /** @param place names where in the user's code something was thrown */
    public UserRules(Callable<NumberGame> make, Function<Throwable, String> place, Watchdog watchdog) {
        this.place = place;
        this.watchdog = watchdog;
        game = call("the constructor", null, none -> make.call());
        positions = call("positions()", null, none -> game.positions());
    }

    private interface Code<R> {
        R on(int[] row) throws Exception;
    }

    RowSpace space() {
        return space(positions, row -> call("the condition of where()", row, positions.condition()::test));
    }

    public static RowSpace space(Positions positions, Predicate<int[]> condition) {
        Shape unnamed = positions.sorted() ? Shape.MULTISET : Shape.LIST;
        Shape shape = positions.names().isEmpty() ? unnamed : new Shape.Tuple(positions.names());
        return RowSpace.of(shape, positions.low(), positions.high()).where(condition);
    }

    @Override
    public List<int[]> successors(int[] row) {
        return call("moves", row, own -> {
            List<int[]> moves = new ArrayList<>(Objects.requireNonNull(
                    game.moves(own), "it returned null; return an empty list where there is no move"));
            moves.forEach(this::arranged);
            return moves;
        });
    }

    @Override
    public boolean winsWhenStuck(int[] row) {
        return call("winsWhenStuck", row, game::winsWhenStuck);
    }

    @Override
    public int[] start(int[] row) {
        return call("start", row, own -> arranged(game.start(own)));
    }

    @Override
    public RuntimeException repeats(List<int[]> loop) {
        String shown = loop.stream()
                .limit(LOOP_SHOWN)
                .map(Row::text)
                .map(Counterexample::brief)
                .collect(Collectors.joining(" -> "));
        return new BadInput(place.apply(new Throwable()) + ": play repeats, so it need not end: " + shown
                + (loop.size() > LOOP_SHOWN ? " -> ... and back, in " + Counts.of(loop.size() - 1, "move") : ""));
    }

    private int[] arranged(int[] row) {
        Objects.requireNonNull(row, "a position that it returned is null");
        if (positions.sorted()) {
            Arrays.sort(row);
        }
        return row;
    }

    private <R> R call(String role, int[] row, Code<R> code) {
        return watchdog.call(role, row, () -> {
            try {
                return Objects.requireNonNull(code.on(row == null ? null : row.clone()), "it returned null");
            } catch (BadInput | Undecided worded) {
                throw worded;
            } catch (OutOfMemoryError full) {
                throw new Undecided(
                        Undecided.Reason.MEMORY,
                        role + " filled Java's "
                                + Counts.of(Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory" + on(row));
            } catch (Exception | Error thrown) {
                Throwable cause =
                        thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError
                                ? thrown.getCause()
                                : thrown;
                BadInput fault = new BadInput(place.apply(cause) + ": " + role + " failed" + on(row) + ": " + cause);
                fault.initCause(cause);
                throw fault;
            }
        });
    }

    private static String on(int[] row) {
        return row == null ? "" : " on " + Counterexample.brief(Row.text(row));
    }
}
