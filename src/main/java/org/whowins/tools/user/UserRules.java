package org.whowins.tools.user;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.Parameter;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/**
 * A user's code behind the harness's rules.
 * The game gets copies, and what it returns is neither kept nor changed, so it may reuse its arrays.
 */
public final class UserRules implements Rules<int[]> {
    private static final int LOOP_SHOWN = 12;

    private final UserCode code;
    private final NumberGame game;
    private final Positions positions;
    private final String movesRole;
    private final String endRole;
    private final RowSorter sorter;
    private final RepeatCheck steadyMoves = new RepeatCheck(this::fingerprintOfMoves);
    private final RepeatCheck steadyEnd = new RepeatCheck(row -> endAt(row) ? 1 : 0);
    private final RepeatCheck steadyStart = new RepeatCheck(row -> Arrays.hashCode(startAt(row)));

    /** @param whose follows a method's name in a message, as in " for Left"; it may be empty */
    UserRules(NumberGame game, Positions positions, UserCode code, String whose) {
        this.game = game;
        this.positions = positions;
        this.code = code;
        sorter = new RowSorter(positions.parameters().size());
        movesRole = "moves" + whose;
        endRole = "winsWhenStuck" + whose;
    }

    static RowSpace space(Positions positions, UserCode code) {
        return space(positions, row -> code.call("the condition of where()", row, positions.condition()::test));
    }

    public static RowSpace space(Positions positions, Predicate<int[]> condition) {
        Shape unnamed = positions.sorted() ? Shape.MULTISET : Shape.LIST;
        Shape shape = positions.names().isEmpty() ? unnamed : new Shape.Tuple(positions.names());
        List<Parameter> parameters = positions.parameters().stream()
                .map(one -> new Parameter(one.name(), one.low(), one.high()))
                .toList();
        return RowSpace.of(shape.with(parameters), positions.low(), positions.high())
                .where(condition);
    }

    @Override
    public List<int[]> successors(int[] row) {
        List<int[]> moves = new ArrayList<>();
        forEachSuccessor(row, next -> moves.add(next.clone()));
        return moves;
    }

    @Override
    public void forEachSuccessor(int[] row, Consumer<int[]> visitor) {
        code.requireSteady(movesRole, steadyMoves, row);
        visitMoves(row, visitor);
    }

    @Override
    public boolean winsWhenStuck(int[] row) {
        code.requireSteady(endRole, steadyEnd, row);
        return endAt(row);
    }

    @Override
    public int[] start(int[] row) {
        code.requireSteady("start", steadyStart, row);
        return startAt(row);
    }

    @Override
    public RuntimeException repeats(List<int[]> loop) {
        String shown =
                loop.stream().limit(LOOP_SHOWN).map(Row::text).map(Case::brief).collect(Collectors.joining(" -> "));
        return new BadInput(code.place().apply(new Throwable()) + ": play repeats, so it need not end: " + shown
                + (loop.size() > LOOP_SHOWN ? " -> ... and back, in " + Counts.of(loop.size() - 1, "move") : ""));
    }

    private void visitMoves(int[] row, Consumer<int[]> visitor) {
        code.call(movesRole, row, own -> {
            List<int[]> moves = Objects.requireNonNull(
                    game.moves(own), "it returned null; return an empty list where there is no move");
            for (int[] next : moves) {
                visitor.accept(arranged(next));
            }
            return moves;
        });
    }

    private boolean endAt(int[] row) {
        return code.call(endRole, row, game::winsWhenStuck);
    }

    private int[] startAt(int[] row) {
        return code.call("start", row, own -> arranged(game.start(own)).clone());
    }

    /** The order of the moves does not count, since a game may collect them in a hash set. */
    private long fingerprintOfMoves(int[] row) {
        LongAdder sum = new LongAdder();
        visitMoves(row, next -> sum.add(new SplittableRandom(Arrays.hashCode(next)).nextLong()));
        return sum.sum();
    }

    /** The game's own array, or a sorted copy that lasts until the next call. */
    private int[] arranged(int[] row) {
        Objects.requireNonNull(row, "a position that it returned is null");
        return positions.sorted() ? sorter.sorted(row) : row;
    }
}
