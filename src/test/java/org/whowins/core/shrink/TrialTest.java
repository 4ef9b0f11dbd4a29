package org.whowins.core.shrink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Shrinker;

class TrialTest {
    private static final Shrinker<Integer> HALVE_OR_LOWER = n -> n == 0 ? Stream.empty() : Stream.of(n / 2, n - 1);
    private static final Arbitrary<Integer> HUNDRED = Shrinking.arbitrary(random -> 100, HALVE_OR_LOWER);

    @Test
    void theTraceIsTheFirstFailureAndEveryAcceptedStep() {
        assertEquals(
                List.of(100, 50, 25, 12, 11, 10),
                run(HUNDRED, 5, 1, n -> n < 10).positions());
    }

    @Test
    void shrinkingKeepsToTheKindOfTheFirstFailure() {
        Trace<Integer> trace = Trial.run(
                HUNDRED,
                5,
                1,
                n -> Optional.of(
                        new Failure<>(n, "it", n < 40 ? new Disagreement("a", "b") : new ArithmeticException())));
        assertEquals(40, trace.last().orElseThrow().position());
    }

    @Test
    void aSeedRepeatsTheCases() {
        assertEquals(drawn(3), drawn(3));
        assertNotEquals(drawn(3), drawn(4));
    }

    @Test
    void aPropertyThatRunsNoTriesDoesNotPass() {
        assertThrows(IllegalStateException.class, () -> run(HUNDRED, 0, 1, n -> true));
    }

    @Test
    void aGeneratorThatThrowsDoesNotPass() {
        Arbitrary<Integer> broken = Shrinking.arbitrary(random -> random.nextInt(0), HALVE_OR_LOWER);
        assertThrows(IllegalArgumentException.class, () -> run(broken, 5, 1, n -> true));
        assertThrows(ArithmeticException.class, () -> run(HUNDRED, 5, 1, n -> 1 / (n - 25) > 1));
    }

    private static List<Long> drawn(long seed) {
        List<Long> seen = new ArrayList<>();
        run(Shrinking.arbitrary(random -> random.nextLong(), n -> Stream.empty()), 20, seed, seen::add);
        return seen;
    }

    private static <T> Trace<T> run(Arbitrary<T> cases, int tries, long seed, Predicate<T> holds) {
        return Trial.run(
                cases,
                tries,
                seed,
                value -> Optional.of(value)
                        .filter(holds.negate())
                        .map(wrong -> new Failure<>(wrong, "it", new Disagreement("a", "b"))));
    }
}
