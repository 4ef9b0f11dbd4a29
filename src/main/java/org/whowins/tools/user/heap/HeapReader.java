package org.whowins.tools.user.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.spi.HeapGame;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Reads the moves on one heap as terms. The reader of bytecode knows methods that return rows, so it is given one that runs
 * the game and makes a row of each call of its options: the arguments, and then the kind of call.
 *
 * @param moves an object of a class, since the reader cannot look into this program's lambdas
 * @param condition that of the game's {@code where}
 */
public record HeapReader(HeapMoves moves, Predicate<int[]> condition, BytecodeReader reader) {
    private static final int LEAVE = 0;
    private static final int SPLIT = 1;
    private static final int SPLIT_UNEQUALLY = 2;

    /** A user's own moves, as they are written. */
    public record MovesOf(HeapGame game) implements HeapMoves {
        @Override
        public void from(int heap, HeapGame.Options to) {
            game.moves(heap, to);
        }
    }

    /** One call of the options, which is made for every choice of the move's parameters that meets its guard. */
    record Option(Move move, RowTerm.Fixed arguments, Num kind) {
        Truth isLeave() {
            return kind.is(Num.of(LEAVE));
        }

        Truth allowsEqualParts() {
            return kind.is(Num.of(SPLIT));
        }

        Num total() {
            return arguments.sum((place, heap) -> heap);
        }
    }

    /** This is read, and never run. */
    record Listing(HeapMoves moves) {
        public List<int[]> calls(int[] heap) {
            List<int[]> rows = new ArrayList<>();
            moves.from(heap[0], new Rows(rows));
            return rows;
        }
    }

    private record Rows(List<int[]> rows) implements HeapGame.Options {
        @Override
        public void leave(int... heaps) {
            int[] row = Arrays.copyOf(heaps, heaps.length + 1);
            row[heaps.length] = LEAVE;
            rows.add(row);
        }

        @Override
        public void split(int total) {
            rows.add(new int[] {total, SPLIT});
        }

        @Override
        public void splitUnequally(int total) {
            rows.add(new int[] {total, SPLIT_UNEQUALLY});
        }
    }

    /** @throws Unreadable with the line that is not read */
    Reading<List<Option>> options(Num heap) {
        Reading<List<Move>> calls = reader.rows(
                new Listing(moves), BytecodeReader.method(Listing.class, "calls"), new RowTerm.Fixed(List.of(heap)));
        return new Reading<>(
                calls.result().stream().map(HeapReader::option).toList(), calls.events(), calls.readsState());
    }

    Reading<Truth> condition(RowTerm position) {
        return reader.truth(condition, position);
    }

    private static Option option(Move move) {
        if (!(move.next() instanceof RowTerm.Fixed row)) {
            throw new Unreadable(move.place() + ": the number of heaps that this move leaves depends on the heap");
        }
        int last = row.numbers().size() - 1;
        return new Option(
                move,
                new RowTerm.Fixed(row.numbers().subList(0, last)),
                row.numbers().get(last));
    }
}
