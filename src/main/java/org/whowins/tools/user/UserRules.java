package org.whowins.tools.user;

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
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** A user's code behind the harness's rules. */
public final class UserRules implements Rules<int[]> {
    private static final int LOOP_SHOWN = 12;

    private final UserCode code;
    private final NumberGame game;
    private final Positions positions;

    /** @param place names where in the user's code something was thrown */
    public UserRules(Callable<NumberGame> make, Function<Throwable, String> place, Watchdog watchdog) {
        code = new UserCode(place, watchdog);
        game = code.call("the constructor", null, none -> make.call());
        positions = code.call("positions()", null, none -> game.positions());
    }

    RowSpace space() {
        return space(positions, code);
    }

    static RowSpace space(Positions positions, UserCode code) {
        return space(positions, row -> code.call("the condition of where()", row, positions.condition()::test));
    }

    public static RowSpace space(Positions positions, Predicate<int[]> condition) {
        Shape unnamed = positions.sorted() ? Shape.MULTISET : Shape.LIST;
        Shape shape = positions.names().isEmpty() ? unnamed : new Shape.Tuple(positions.names());
        return RowSpace.of(shape, positions.low(), positions.high()).where(condition);
    }

    @Override
    public List<int[]> successors(int[] row) {
        return code.call("moves", row, own -> {
            List<int[]> moves = new ArrayList<>(Objects.requireNonNull(
                    game.moves(own), "it returned null; return an empty list where there is no move"));
            moves.forEach(this::arranged);
            return moves;
        });
    }

    @Override
    public boolean winsWhenStuck(int[] row) {
        return code.call("winsWhenStuck", row, game::winsWhenStuck);
    }

    @Override
    public int[] start(int[] row) {
        return code.call("start", row, own -> arranged(game.start(own)));
    }

    @Override
    public RuntimeException repeats(List<int[]> loop) {
        String shown = loop.stream()
                .limit(LOOP_SHOWN)
                .map(Row::text)
                .map(Counterexample::brief)
                .collect(Collectors.joining(" -> "));
        return new BadInput(code.place().apply(new Throwable()) + ": play repeats, so it need not end: " + shown
                + (loop.size() > LOOP_SHOWN ? " -> ... and back, in " + Counts.of(loop.size() - 1, "move") : ""));
    }

    private int[] arranged(int[] row) {
        Objects.requireNonNull(row, "a position that it returned is null");
        if (positions.sorted()) {
            Arrays.sort(row);
        }
        return row;
    }
}
