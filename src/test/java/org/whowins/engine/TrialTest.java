package org.whowins.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;
import org.whowins.game.Shrinker;

class TrialTest {
    private static final Shrinker<Integer> HALVE_OR_LOWER = n -> n == 0 ? Stream.empty() : Stream.of(n / 2, n - 1);
    private static final Arbitrary<Integer> HUNDRED = Shrinking.arbitrary(random -> 100, HALVE_OR_LOWER);

    @Test
    void theTraceIsTheFirstFailureAndEveryAcceptedStep() {
        assertEquals(
                List.of(100, 50, 25, 12, 11, 10),
                Trial.random(HUNDRED, 5, 1, n -> n < 10).run().trace());
    }

    @Test
    void shrinkingKeepsToTheKindOfTheFirstFailure() {
        TrialResult<Integer> result =
                Trial.random(HUNDRED, 5, 1, n -> 1 / Math.max(0, 40 - n) > 1).run();
        assertEquals(40, result.shrunk());
        assertInstanceOf(ArithmeticException.class, result.thrown().orElseThrow());
    }

    @Test
    void anExhaustiveTrialKeepsTheOrderBeyondJqwiksDefaultTries() {
        List<Integer> all = IntStream.range(0, 2500).boxed().toList();
        List<Integer> seen = new ArrayList<>();
        assertEquals(2500, Trial.exhaustive(all, seen::add).run().tries());
        assertEquals(all, seen);
        assertEquals(List.of(7), Trial.exhaustive(all, n -> n < 7).run().trace());
    }

    @Test
    void aSeedRepeatsTheCases() {
        assertEquals(drawn(3), drawn(3));
        assertNotEquals(drawn(3), drawn(4));
    }

    @Test
    void aPropertyThatRunsNoTriesDoesNotPass() {
        assertThrows(
                IllegalStateException.class,
                () -> Trial.random(HUNDRED, 0, 1, n -> true).run());
        assertThrows(
                RuntimeException.class,
                () -> Trial.exhaustive(List.<Integer>of(), n -> true).run());
    }

    @Test
    void aGeneratorThatThrowsDoesNotPass() {
        Arbitrary<Integer> broken = Shrinking.arbitrary(random -> random.nextInt(0), HALVE_OR_LOWER);
        assertThrows(
                IllegalArgumentException.class,
                () -> Trial.random(broken, 5, 1, n -> true).run());
    }

    private static List<Long> drawn(long seed) {
        List<Long> seen = new ArrayList<>();
        Trial.random(Shrinking.arbitrary(random -> random.nextLong(), n -> Stream.empty()), 20, seed, seen::add)
                .run();
        return seen;
    }
}
