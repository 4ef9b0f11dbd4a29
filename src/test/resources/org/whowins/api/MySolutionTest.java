import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.whowins.api.WhoWinsAssertions.assertBouquetCriterion;
import static org.whowins.api.WhoWinsAssertions.assertCycleCriterion;
import static org.whowins.api.WhoWinsAssertions.assertWeightSequence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.api.WeightSequence;

class MySolutionTest {
    @Test
    void rightCycleCriterion() {
        assertCycleCriterion(w -> new MySequence(w).firstPlayerWins());
    }

    @Test
    void rightBouquetCriterion() {
        assertBouquetCriterion(lengths -> Arrays.stream(lengths).sum() % 2 == 1);
    }

    @Test
    void rightSequence() {
        assertWeightSequence(MySequence::new);
    }

    @Test
    void wrongBouquetCriterion() {
        assertBouquetCriterion(lengths -> lengths.length % 2 == 1);
    }

    @Test
    void conditionThatNothingMeets() {
        assertThrows(AssertionError.class, () -> assertCycleCriterion(w -> true, w -> false));
    }

    @Test
    void optionalDependenciesAreAbsent() {
        for (String name : List.of(
                "com.microsoft.z3.Context",
                "picocli.CommandLine",
                "com.fasterxml.jackson.databind.ObjectMapper",
                "freemarker.template.Configuration")) {
            assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
        }
    }

    static final class MySequence implements WeightSequence {
        private final List<Integer> weights = new ArrayList<>();

        MySequence(int[] start) {
            Arrays.stream(start).forEach(weights::add);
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
            int n = weights.size();
            if (n == 0) {
                return false;
            }
            Integer min = Collections.min(weights);
            return min > 0 && n % 2 == 1
                    || weights.indexOf(min) % 2 == 1
                    || (n - 1 - weights.lastIndexOf(min)) % 2 == 1;
        }
    }
}
