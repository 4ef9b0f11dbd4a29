package org.whowins.core.model.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.whowins.core.model.Players;
import org.whowins.core.model.Rules;

/**
 * The rules of two different players, as one game for any solver. A position in play has the turn before its numbers, so "the
 * player to move wins" means what it does in any other game. Left begins. Users never see the turn as a number.
 *
 * @param left where play begins, and Left's moves
 */
public record PartizanRules(Rules<int[]> left, Rules<int[]> right) implements Rules<int[]> {
    /** Left's is the greater, so that a solver's box below the start holds Right's positions too. */
    public static final int LEFT = 1;

    public static final int RIGHT = 0;

    /** The turn is one more parameter. It is called {@code left}, unless the game has taken that name. */
    public static Shape inPlay(Shape shape) {
        Parameter turn = new Parameter(shape.names().contains("left") ? "leftToMove" : "left", RIGHT, LEFT);
        return shape.with(
                Stream.concat(Stream.of(turn), shape.parameters().stream()).toList());
    }

    /** The words that follow a position's numbers. */
    public static String toMove(long turn) {
        return " with " + name(turn) + " to move";
    }

    private static String name(long turn) {
        return turn == LEFT ? "Left" : "Right";
    }

    @Override
    public int[] start(int[] row) {
        return withTurn(LEFT, left.start(row));
    }

    /** Where play begins if Right moves first. */
    public int[] startOfRight(int[] row) {
        return withTurn(RIGHT, left.start(row));
    }

    @Override
    public List<int[]> successors(int[] row) {
        List<int[]> moves = new ArrayList<>();
        forEachSuccessor(row, moves::add);
        return moves;
    }

    @Override
    public void forEachSuccessor(int[] row, Consumer<int[]> visitor) {
        int other = row[0] == LEFT ? RIGHT : LEFT;
        mover(row).forEachSuccessor(shown(row), next -> visitor.accept(withTurn(other, next)));
    }

    @Override
    public boolean winsWhenStuck(int[] row) {
        return mover(row).winsWhenStuck(shown(row));
    }

    @Override
    public int[] shown(int[] row) {
        return Arrays.copyOfRange(row, 1, row.length);
    }

    @Override
    public Players players(int[] start) {
        return new Players(name(start[0]), name(start[0] == LEFT ? RIGHT : LEFT));
    }

    @Override
    public RuntimeException repeats(List<int[]> loop) {
        return mover(loop.get(0)).repeats(loop.stream().map(this::shown).toList());
    }

    private Rules<int[]> mover(int[] row) {
        return row[0] == LEFT ? left : right;
    }

    private static int[] withTurn(int turn, int[] numbers) {
        int[] row = new int[numbers.length + 1];
        row[0] = turn;
        System.arraycopy(numbers, 0, row, 1, numbers.length);
        return row;
    }
}
