package org.whowins.verify.claims.prover;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.Row;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.solver.Retrograde;
import org.whowins.core.solver.RowSolver;
import org.whowins.tools.user.NumberRow;
import org.whowins.verify.claims.statistics.Coverage;

/**
 * A game without a pattern, whose moves and ends are drawn from a hash of the position. A move brings a number nearer to 0,
 * drops one, or splits one in two smaller ones. The first number never changes, and picks the game.
 */
final class ScrambledGame implements Rules<int[]> {
    private static final int LONGEST = 4;
    private static final int LARGEST = 7;
    private static final int MOST_MOVES = 5;
    private static final long MEMO_BYTES = 1 << 24;

    public static NumberRow position(Random random) {
        int least = random.nextBoolean() ? 0 : -LARGEST;
        return NumberRow.of(IntStream.concat(
                        IntStream.of(random.nextInt(random.nextBoolean() ? 100 : Integer.MAX_VALUE)),
                        random.ints(random.nextInt(1, LONGEST), least, LARGEST + 1))
                .toArray());
    }

    private static SplittableRandom chance(int[] row) {
        return new SplittableRandom(Arrays.hashCode(row));
    }

    @Override
    public List<int[]> successors(int[] row) {
        SplittableRandom chance = chance(row);
        return Stream.generate(() -> move(row, chance))
                .limit(row.length == 1 ? 0 : chance.nextInt(MOST_MOVES + 1))
                .toList();
    }

    private static int[] move(int[] row, SplittableRandom chance) {
        int at = chance.nextInt(1, row.length);
        int pieces = row[at] == 0 ? 0 : chance.nextInt(row.length > LONGEST ? 2 : 3);
        IntStream smaller = IntStream.generate(() -> Integer.signum(row[at]) * chance.nextInt(Math.abs(row[at])))
                .limit(pieces);
        return Stream.of(Arrays.stream(row, 0, at), smaller, Arrays.stream(row, at + 1, row.length))
                .flatMapToInt(part -> part)
                .toArray();
    }

    /** In half of the games some ends are wins. */
    @Override
    public boolean winsWhenStuck(int[] row) {
        return row[0] % 2 == 1 && chance(row).nextBoolean();
    }

    /** Asks one {@link RowSolver} about a position and then about each that follows, so that its memo is used too. */
    public static void examine(NumberRow start, Coverage coverage) {
        ScrambledGame game = new ScrambledGame();
        Retrograde<NumberRow> plain = new Retrograde<>(game.new OnValues());
        RowSolver solver = new RowSolver(game, MEMO_BYTES, held -> {});
        Budget budget = Budget.unlimited();
        for (int[] row : Stream.concat(Stream.of(start.toArray()), game.successors(start.toArray()).stream())
                .toList()) {
            boolean won = plain.wins(NumberRow.of(row));
            String where = " at " + Row.text(row);
            Disagreement.unlessEqual("a win" + where, solver.wins(row, budget), won, "the plain solver");
            solver.grundy(row, budget)
                    .ifPresent(value -> Disagreement.unlessEqual(
                            "a Grundy value above 0" + where, value > 0, won, "the plain solver"));
            Disagreement.unlessEqual(
                    "a winning move" + where,
                    solver.winningMove(row, budget).map(next -> !plain.wins(NumberRow.of(next))),
                    Optional.of(true).filter(any -> won && !game.successors(row).isEmpty()),
                    "the plain solver");
        }
        coverage.note("won", plain.wins(start));
        coverage.note("lost", !plain.wins(start));
        coverage.note("a player without a move wins", solver.isMisere());
        coverage.note("a number is negative", start.numbers().stream().anyMatch(number -> number < 0));
        coverage.note("play reaches over 20 positions", plain.solved() > 20);
    }

    /** The same rules on positions that are compared by value. */
    private final class OnValues implements Rules<NumberRow> {
        @Override
        public List<NumberRow> successors(NumberRow position) {
            return ScrambledGame.this.successors(position.toArray()).stream()
                    .map(NumberRow::of)
                    .toList();
        }

        @Override
        public boolean winsWhenStuck(NumberRow position) {
            return ScrambledGame.this.winsWhenStuck(position.toArray());
        }
    }
}
