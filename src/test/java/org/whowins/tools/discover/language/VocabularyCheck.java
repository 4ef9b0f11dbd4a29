package org.whowins.tools.discover.language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.compiler.RowRule;

/** A guess is fitted as a term and used as Java, so the two must agree, also where ints overflow. */
class VocabularyCheck {
    private static final int GUESSES = 60;
    private static final int ROWS = 60;
    private static final int LONGEST = 9;

    /** Counting the primes below more would take long. */
    private static final int SMALL = 50_000;

    static Stream<RowSpace> spaces() {
        return Stream.of(
                RowSpace.of(Shape.LIST, 0, Integer.MAX_VALUE),
                RowSpace.of(Shape.LIST, -1_000_000_000, 1_000_000_000),
                RowSpace.of(Shape.MULTISET, 1, 20_000),
                RowSpace.of(new Shape.Tuple(List.of("a", "v", "p")), 1, 1_000_000_000));
    }

    @ParameterizedTest
    @MethodSource("spaces")
    void aGuessMeansWhatItsJavaComputes(RowSpace space) {
        List<Feature> features = Feature.of(space.shape());
        Vocabulary all = new Names(features, space).vocabulary(Set.of(Family.values()));
        Random random = new Random(1);
        for (int guesses = 0; guesses < GUESSES; guesses++) {
            Truth guess = test(all, random).or(test(all, random).not());
            RowRule java = RowRule.compile("the guess", all.lexicon().java(guess), features);
            Predicate<int[]> meaning = all.lexicon().code(guess);
            for (int rows = 0; rows < ROWS; rows++) {
                int[] row = new RowDraw(random, List.of(), space)
                        .row(random.nextInt(space.shortest(), Math.min(space.longest(), LONGEST) + 1));
                assertEquals(meaning.test(row), java.test(row), java.text() + " at " + Arrays.toString(row));
            }
        }
    }

    private static Truth test(Vocabulary all, Random random) {
        Num number = number(all, random);
        NumberProperty property = any(all.properties(), random);
        return random.nextBoolean() && property.takes(number.range())
                ? property.of(number, number.range(), all.lexicon())
                : number.below(number(all, random));
    }

    private static Num number(Vocabulary all, Random random) {
        Num a = any(all.named(), random).term();
        Num b = any(all.quantities(), random).term();
        Sign sign = any(all.signs(), random);
        boolean defined = (!sign.divides() || b.range().low() >= 1)
                && sign.range(a.range(), b.range()).isBounded();
        Num joined = defined ? sign.of(a, b) : a;
        NumberFunction function = any(all.functions(), random);
        return random.nextBoolean() && joined.range().size() <= SMALL && function.takes(joined.range())
                ? function.of(joined, joined.range(), all.lexicon())
                : joined;
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
