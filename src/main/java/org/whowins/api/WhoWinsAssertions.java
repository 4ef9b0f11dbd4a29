package org.whowins.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Game;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.Failure;
import org.whowins.core.text.BadInput;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.spi.HeapGame;
import org.whowins.spi.NumberGame;
import org.whowins.spi.PartizanGame;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Explanation;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.UserGame;

/**
 * Assertions for any test framework. Each searches for a case on which your code names the wrong winner or throws,
 * shrinks it, and throws an {@link AssertionError} that shows it. Returning means not refuted, never proved.
 *
 * <p>The seed is fixed unless the system property {@code whowins.seed} sets it. Your code runs on the calling thread,
 * and may keep or change the arrays that it is given.
 */
public final class WhoWinsAssertions {
    private static final String SEED = "whowins.seed";
    private static final long DEFAULT_SEED = 5461;
    private static final Effort EFFORT = new Effort(20_000, 200_000);

    private WhoWinsAssertions() {}

    /** Checks a criterion on cycles of at least one edge, given as weights from 0 to 100, clockwise from the token. */
    public static void assertCycleCriterion(Predicate<int[]> firstPlayerWins) {
        assertCycleCriterion(firstPlayerWins, weights -> true);
    }

    /** The same, on the cycles that meet a condition. It fails if none that was tried does. */
    public static void assertCycleCriterion(Predicate<int[]> firstPlayerWins, Predicate<int[]> given) {
        check(new CycleGame(), firstPlayerWins, given);
    }

    /** Checks a criterion on bouquets of at least one cycle, given as ascending lengths from 3 to 100. */
    public static void assertBouquetCriterion(Predicate<int[]> firstPlayerWins) {
        assertBouquetCriterion(firstPlayerWins, lengths -> true);
    }

    /** The same, on the bouquets that meet a condition. It fails if none that was tried does. */
    public static void assertBouquetCriterion(Predicate<int[]> firstPlayerWins, Predicate<int[]> given) {
        check(new BouquetGame(), firstPlayerWins, given);
    }

    /** Checks a criterion for your own game, on the starting positions that the solver can reach. */
    public static void assertGameCriterion(NumberGame game, Predicate<int[]> firstPlayerWins) {
        assertGameCriterion(game, firstPlayerWins, position -> true);
    }

    /** The same, on the positions that meet a condition. It fails if none that was tried does. */
    public static void assertGameCriterion(NumberGame game, Predicate<int[]> firstPlayerWins, Predicate<int[]> given) {
        checkOwn(() -> UserGame.of(game), firstPlayerWins, given);
    }

    /** Checks a criterion for your own heap game, on the starting positions whose heaps the solver can reach. */
    public static void assertGameCriterion(HeapGame game, Predicate<int[]> firstPlayerWins) {
        assertGameCriterion(game, firstPlayerWins, position -> true);
    }

    /** The same, on the positions that meet a condition. It fails if none that was tried does. */
    public static void assertGameCriterion(HeapGame game, Predicate<int[]> firstPlayerWins, Predicate<int[]> given) {
        checkOwn(() -> UserGame.of(game), firstPlayerWins, given);
    }

    /** Checks a criterion for whether Left wins your own partizan game when moving first. */
    public static void assertGameCriterion(PartizanGame game, Predicate<int[]> leftWinsMovingFirst) {
        assertGameCriterion(game, leftWinsMovingFirst, position -> true);
    }

    /** The same, on the positions that meet a condition. It fails if none that was tried does. */
    public static void assertGameCriterion(
            PartizanGame game, Predicate<int[]> leftWinsMovingFirst, Predicate<int[]> given) {
        checkOwn(() -> UserGame.of(game), leftWinsMovingFirst, given);
    }

    /**
     * Checks a structure on random edits, asking for the winner before the first and after each.
     *
     * @param build makes a new structure from the starting weights, of which there may be none
     */
    public static void assertWeightSequence(Function<int[], ? extends WeightSequence> build) {
        long seed = seed();
        new SequenceSearch(build).run(seed, repeat(seed));
    }

    private static void checkOwn(Supplier<UserGame> game, Predicate<int[]> rule, Predicate<int[]> given) {
        try {
            check(game.get(), rule, given);
        } catch (BadInput fault) {
            throw new AssertionError(fault.getMessage(), fault.getCause());
        }
    }

    private static <T extends Row> void check(Game<T> game, Predicate<int[]> rule, Predicate<int[]> given) {
        long seed = seed();
        Refutation<T> refutation;
        try {
            refutation = new Refuter<>(
                            game,
                            position -> rule.test(position.toArray()),
                            position -> given.test(position.toArray()),
                            EFFORT,
                            Progress.SILENT)
                    .run(seed, List.of(), Budget.unlimited());
        } catch (Undecided limit) {
            throw new AssertionError("Undecided: " + limit.getMessage() + ".");
        }
        refutation.found().ifPresent(found -> {
            Failure<T> failure = found.failure();
            if (!failure.threw()) {
                throw new AssertionError(new Explanation<>(game, found).text() + repeat(seed));
            }
            throw new AssertionError(
                    (failure.subject().equals(Refuter.CONDITION) ? "The condition" : "The criterion") + " threw on "
                            + failure.position() + ": " + failure.cause() + "\n" + repeat(seed),
                    failure.cause());
        });
    }

    private static long seed() {
        String chosen = System.getProperty(SEED, Long.toString(DEFAULT_SEED));
        try {
            return Long.parseLong(chosen.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(SEED + " must be a whole number, not '" + chosen + "'", e);
        }
    }

    private static String repeat(long seed) {
        return "Repeat this run with -D" + SEED + "=" + seed;
    }
}
