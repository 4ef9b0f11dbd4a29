package org.whowins.core.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;

class RowSolverTest {
    private static final Rules<int[]> TAKE_ONE = row -> row[0] == 0 ? List.of() : List.of(new int[] {row[0] - 1});

    /** The first number falls with each move. The others wander, below 0 and above the start, and come and go. */
    private record RandomGame(long seed) implements Rules<int[]> {
        @Override
        public List<int[]> successors(int[] row) {
            SplittableRandom random = new SplittableRandom(seed + Arrays.hashCode(row));
            List<int[]> moves = new ArrayList<>();
            for (int count = row[0] == 0 ? 0 : random.nextInt(7); count > 0; count--) {
                int[] next = random.ints(random.nextInt(4) == 0 ? 2 : 3, -1, 4).toArray();
                next[0] = random.nextInt(Math.max(0, row[0] - 2), row[0]);
                moves.add(next);
            }
            return moves;
        }
    }

    @Property(tries = 100, seed = "1")
    void winnersAndGrundyValuesAreThoseOfTheDefinitionInsideTheBoxAndOutside(@ForAll long seed) {
        RandomGame game = new RandomGame(seed);
        RowSolver solver = solver(game, 1 << 24);
        Map<String, Integer> memo = new HashMap<>();
        SplittableRandom random = new SplittableRandom(seed);
        for (int question = 0; question < 10; question++) {
            int[] row = {random.nextInt(12), random.nextInt(3), random.nextInt(3)};
            int value = byDefinition(game, row, memo);
            if (random.nextBoolean()) {
                assertEquals(value != 0, solver.wins(row, Budget.unlimited()));
            } else {
                assertEquals(OptionalInt.of(value), solver.grundy(row, Budget.unlimited()));
            }
        }
    }

    @Test
    void aQuestionThatRanOutOfWorkCanBeAskedAgain() {
        RowSolver solver = solver(TAKE_ONE, 1 << 24);
        int[] pile = {100_001};
        assertThrows(Budget.Exhausted.class, () -> solver.wins(pile, Budget.ofWork(1000)));
        assertFalse(solver.knows(pile));
        assertTrue(solver.wins(pile, Budget.unlimited()));
        assertTrue(solver.knows(pile));
    }

    @Test
    void aFullMemoryIsNamedAndFreed() {
        RowSolver solver = solver(TAKE_ONE, 1 << 20);
        Undecided full =
                assertThrows(Budget.Exhausted.class, () -> solver.wins(new int[] {1 << 30}, Budget.unlimited()));
        assertEquals(Undecided.Reason.MEMORY, full.reason());
        assertFalse(solver.wins(new int[] {5000}, Budget.unlimited()));
    }

    private static RowSolver solver(Rules<int[]> rules, long bytes) {
        return new RowSolver(rules, bytes, held -> {});
    }

    private static int byDefinition(Rules<int[]> rules, int[] row, Map<String, Integer> memo) {
        String key = Arrays.toString(row);
        if (!memo.containsKey(key)) {
            List<Integer> reached = rules.successors(row).stream()
                    .map(next -> byDefinition(rules, next, memo))
                    .toList();
            memo.put(
                    key,
                    IntStream.iterate(0, value -> value + 1)
                            .dropWhile(reached::contains)
                            .findFirst()
                            .orElseThrow());
        }
        return memo.get(key);
    }
}
