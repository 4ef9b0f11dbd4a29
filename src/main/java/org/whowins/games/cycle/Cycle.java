package org.whowins.games.cycle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;

/** A position of the cycle game: the edge weights, clockwise from the token. */
public record Cycle(List<Integer> weights) implements Row {
    /** Crosses one of the two edges at the token and lowers its weight. */
    public record Move(boolean clockwise, int reduceTo) {
        public String direction() {
            return clockwise ? "clockwise" : "counterclockwise";
        }

        @Override
        public String toString() {
            return "cross " + direction() + " and lower the edge to " + reduceTo;
        }
    }

    public Cycle {
        weights = List.copyOf(weights);
        for (int weight : weights) {
            if (weight < 0) {
                throw new IllegalArgumentException("a weight cannot be negative: " + weight);
            }
        }
    }

    public static Cycle of(int... weights) {
        return new Cycle(Arrays.stream(weights).boxed().toList());
    }

    public int length() {
        return weights.size();
    }

    @Override
    public int[] toArray() {
        int[] array = new int[length()];
        Arrays.setAll(array, weights::get);
        return array;
    }

    public boolean allows(Move move) {
        return 0 <= move.reduceTo() && move.reduceTo() < nextWeight(move.clockwise());
    }

    /** Every legal move: clockwise first, and in each direction the lowest weight first. */
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (boolean clockwise : new boolean[] {true, false}) {
            for (int reduceTo = 0; reduceTo < nextWeight(clockwise); reduceTo++) {
                moves.add(new Move(clockwise, reduceTo));
            }
        }
        return moves;
    }

    /** The position after a legal move, read from the token's new place. */
    public Cycle after(Move move) {
        if (!allows(move)) {
            throw new IllegalArgumentException("cannot " + move + " in " + this);
        }
        List<Integer> next = new ArrayList<>(weights);
        next.remove(move.clockwise() ? 0 : length() - 1);
        next.add(move.clockwise() ? next.size() : 0, move.reduceTo());
        return new Cycle(next);
    }

    public List<Cycle> successors() {
        return moves().stream().map(this::after).toList();
    }

    private int nextWeight(boolean clockwise) {
        return weights.isEmpty() ? 0 : weights.get(clockwise ? 0 : length() - 1);
    }

    /** A list's own hash, with its multiplier of 31 and its small range, crowds a solver's memo. */
    @Override
    public int hashCode() {
        int hash = length();
        for (int weight : weights) {
            hash = hash * 0x9E3779B1 + weight;
        }
        return hash;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cycle cycle && weights.equals(cycle.weights);
    }

    @Override
    public String toString() {
        return Row.text(toArray());
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return CyclePicture.of(this, changed);
    }
}
