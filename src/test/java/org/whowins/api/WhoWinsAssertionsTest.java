package org.whowins.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;

class WhoWinsAssertionsTest {
    @Test
    void aWrongCriterionFailsWithItsSmallestCaseEvenIfItWritesToItsInput() {
        assertFailsWith(
                "Refuted by (1,2) (the smallest",
                () -> WhoWinsAssertions.assertCycleCriterion(
                        w -> {
                            Arrays.fill(w, 0);
                            return w.length % 2 == 1;
                        },
                        w -> Arrays.stream(w).allMatch(weight -> weight > 0)));
        assertFailsWith(
                "Refuted by {4}", () -> WhoWinsAssertions.assertBouquetCriterion(lengths -> lengths.length % 2 == 1));
    }

    @Test
    void whatTheCriterionThrewIsTheCause() {
        AssertionError failure =
                assertFailsWith("threw on (0)", () -> WhoWinsAssertions.assertCycleCriterion(w -> w[1] > 0));
        assertInstanceOf(ArrayIndexOutOfBoundsException.class, failure.getCause());
    }

    @Test
    void aWrongStructureFailsWithAShortScript() {
        assertFailsWith(
                "  1 1\n  0\n  3 1\n",
                () -> WhoWinsAssertions.assertWeightSequence(start -> new Plain(start) {
                    @Override
                    public void delete(int rank) {
                        super.delete(rank + 1);
                    }
                }));
        assertFailsWith(
                "The structure says: ",
                () -> WhoWinsAssertions.assertWeightSequence(start -> new Plain(start) {
                    @Override
                    public void insert(int rank, int weight) {
                        super.insert(0, weight);
                    }
                }));
    }

    /** What is listed here was released, and must stay. */
    @Test
    void theOfferedMethodsNameNoTypeOfOtherPackages() {
        String predicate = "java.util.function.Predicate<int[]>";
        assertEquals(
                List.of(
                        "assertBouquetCriterion[" + predicate + ", " + predicate + "]",
                        "assertBouquetCriterion[" + predicate + "]",
                        "assertCycleCriterion[" + predicate + ", " + predicate + "]",
                        "assertCycleCriterion[" + predicate + "]",
                        "assertGameCriterion[interface org.whowins.spi.HeapGame, " + predicate + ", " + predicate + "]",
                        "assertGameCriterion[interface org.whowins.spi.HeapGame, " + predicate + "]",
                        "assertGameCriterion[interface org.whowins.spi.NumberGame, " + predicate + ", " + predicate
                                + "]",
                        "assertGameCriterion[interface org.whowins.spi.NumberGame, " + predicate + "]",
                        "assertGameCriterion[interface org.whowins.spi.PartizanGame, " + predicate + ", " + predicate
                                + "]",
                        "assertGameCriterion[interface org.whowins.spi.PartizanGame, " + predicate + "]",
                        "assertWeightSequence[java.util.function.Function<int[],"
                                + " ? extends org.whowins.api.WeightSequence>]",
                        "change[int, int]",
                        "delete[int]",
                        "firstPlayerWins[]",
                        "insert[int, int]"),
                Stream.of(WhoWinsAssertions.class, WeightSequence.class)
                        .flatMap(type -> Stream.of(type.getMethods()))
                        .filter(method -> method.getDeclaringClass() != Object.class)
                        .map(WhoWinsAssertionsTest::signature)
                        .sorted()
                        .toList());
    }

    private static String signature(Method method) {
        return method.getName() + Arrays.toString(method.getGenericParameterTypes());
    }

    private static AssertionError assertFailsWith(String part, Executable check) {
        AssertionError failure = assertThrows(AssertionError.class, check);
        assertTrue(failure.getMessage().contains(part), failure.getMessage());
        return failure;
    }

    private static class Plain implements WeightSequence {
        private final List<Integer> weights;

        Plain(int[] start) {
            weights = new ArrayList<>(Cycle.of(start).weights());
        }

        @Override
        public void change(int rank, int weight) {
            weights.set(rank, weight);
        }

        @Override
        public void insert(int rank, int weight) {
            weights.add(rank, weight);
        }

        @Override
        public void delete(int rank) {
            weights.remove(rank);
        }

        @Override
        public boolean firstPlayerWins() {
            return CycleCriterion.firstPlayerWins(new Cycle(weights).toArray());
        }
    }
}
