package org.whowins.criterion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ChangingCycleTest {
    @Property(tries = 100, seed = "1")
    void afterEveryEditTheAnswerIsTheCriterionOfThePlainList(
            @ForAll @Size(max = 7) List<@IntRange(max = 3) Integer> start, @ForAll Random random) {
        List<Integer> list = new ArrayList<>(start);
        ChangingCycle cycle = new ChangingCycle(toArray(list), list.size());
        for (int edit = 0; edit < 40; edit++) {
            assertEquals(list.size(), cycle.length());
            assertEquals(CycleCriterion.firstPlayerWins(toArray(list)), cycle.firstPlayerWins(), list::toString);
            int weight = random.nextInt(4);
            int rank = random.nextInt(list.size() + 1);
            cycle.expect(new int[] {rank, weight});
            switch (rank == list.size() ? 0 : random.nextInt(4)) {
                case 0 -> {
                    cycle.insert(rank, weight);
                    list.add(rank, weight);
                }
                case 1 -> {
                    cycle.change(rank, weight);
                    list.set(rank, weight);
                }
                default -> {
                    cycle.delete(rank);
                    list.remove(rank);
                }
            }
        }
    }

    @Test
    void weightsPastTheCountAreIgnored() {
        assertTrue(new ChangingCycle(new int[] {1, -1}, 1).firstPlayerWins());
        assertFalse(new ChangingCycle(new int[] {-1}, 0).firstPlayerWins());
    }

    @Test
    void aBadArgumentIsRefusedAndChangesNothing() {
        ChangingCycle cycle = new ChangingCycle(new int[] {2, 2, 2, 3}, 4);
        List<Executable> calls = List.of(
                () -> cycle.change(-1, 0),
                () -> cycle.change(4, 0),
                () -> cycle.change(0, -1),
                () -> cycle.insert(-1, 0),
                () -> cycle.insert(5, 0),
                () -> cycle.insert(0, -1),
                () -> cycle.delete(-1),
                () -> cycle.delete(4),
                () -> new ChangingCycle(new int[] {1, -1}, 2),
                () -> new ChangingCycle(new int[1], -1),
                () -> new ChangingCycle(new int[1], 2));
        calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
        assertEquals(4, cycle.length());
        assertTrue(cycle.firstPlayerWins());
    }

    private static int[] toArray(List<Integer> list) {
        return list.stream().mapToInt(Integer::intValue).toArray();
    }
}
