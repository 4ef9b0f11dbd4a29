package org.whowins.tools.discover;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.spi.Positions;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;

/** Each game needs one family of words. The guess's Java is compared with the known rule far beyond the solver's reach. */
class GuesserCheck {
    private static final Positions HEAPS = Positions.multisets(1, 1_000_000);
    private static final int DRAWS = 3000;
    private static final int LONGEST = 12;
    private static final int MOST_BITS = 20;

    record Known(String needs, UserGame game, String rule) {
        @Override
        public String toString() {
            return needs;
        }
    }

    private static String xorOf(String value) {
        return "Arrays.stream(w).map(v -> " + value + ").reduce(0, (p, q) -> p ^ q) != 0";
    }

    static Stream<Known> games() {
        return Stream.of(
                new Known(
                        "the bits of a heap",
                        PlainGame.lowering(HEAPS, 0, (w, heap, taken) -> taken < heap && heap % taken == 0),
                        xorOf("Integer.numberOfTrailingZeros(v)")),
                new Known(
                        "parameters",
                        PlainGame.lowering(
                                HEAPS.withParameter("lo", 1, 1000)
                                        .withParameter("hi", 1, 1000)
                                        .where(w -> w[0] <= w[1]),
                                2,
                                (w, heap, taken) -> w[0] <= taken && taken <= w[1]),
                        xorOf("v % (lo + hi) / lo")),
                new Known(
                        "a count of the greatest",
                        PlainGame.lowering(HEAPS, 0, (w, heap, taken) -> heap == w[w.length - 1]),
                        "Arrays.stream(w).filter(v -> v == max).count() % 2 == 1"),
                new Known(
                        "multiplicities",
                        UserGame.of(new PlainGame(HEAPS, GuesserCheck::withoutACardAndAllSmallerOnes)),
                        "Arrays.stream(w).anyMatch(v -> Arrays.stream(w).filter(u -> u == v).count() % 2 == 1)"),
                new Known(
                        "a table",
                        PlainGame.lowering(
                                Positions.tuples(0, 1_000_000, "s"), 0, (w, heap, taken) -> taken <= 4 && taken != 2),
                        "s % 7 != 0 && s % 7 != 2"));
    }

    private static Stream<int[]> withoutACardAndAllSmallerOnes(int[] cards) {
        return IntStream.range(0, cards.length)
                .filter(at -> at == 0 || cards[at] != cards[at - 1])
                .mapToObj(at -> Arrays.copyOfRange(cards, at + 1, cards.length));
    }

    private static Optional<String> guess(UserGame game) {
        Budget budget = Budget.of(Duration.ofMinutes(2));
        Guesser guesser = new Guesser(game, new Examples(game, budget), budget);
        return guesser.guess().map(guesser::java);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theGuessIsTheKnownRule(Known known) {
        RowSpace space = known.game.space();
        RowRule guess = RowRule.compile("the guess", guess(known.game).orElseThrow(), known.game.vocabulary());
        RowRule truth = RowRule.compile("the rule", known.rule, known.game.vocabulary());
        Random random = new Random(1);
        List<int[]> rows = Stream.generate(() -> new RowDraw(
                                random, List.of(), space.within(1L << random.nextInt(MOST_BITS)))
                        .row(random.nextInt(space.shortest(), Math.min(space.longest(), LONGEST) + 1)))
                .filter(space::contains)
                .limit(DRAWS)
                .toList();
        rows.forEach(
                row -> assertEquals(truth.test(row), guess.test(row), guess.text() + " at " + Arrays.toString(row)));
    }

    @Test
    void aGuessFromShortListsHasNoEvidenceUntilLongerOnesAreJudged() {
        UserGame game = PlainGame.lowering(Positions.lists(0, 2), 0, (w, heap, taken) -> true);
        Examples examples = new Examples(game, Budget.unlimited());
        examples.withheld()
                .removeIf(example -> example.row().length
                        > examples.box().stream()
                                .mapToInt(one -> one.row().length)
                                .max()
                                .orElseThrow());
        Evidence evidence = new Evidence(game.space(), examples);
        game.space().ofLengths(1, 7).rows().map(NumberRow::of).forEach(evidence::add);
        assertTrue(evidence.shortfall(3).orElseThrow().contains("with more numbers"));
        game.space().smallest(8, 6, 2).stream().map(NumberRow::of).forEach(evidence::add);
        assertEquals(Optional.empty(), evidence.shortfall(3));
    }
}
