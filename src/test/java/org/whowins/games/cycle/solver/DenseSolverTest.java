package org.whowins.games.cycle.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.cycle.Cycle;

class DenseSolverTest {
    /** The shapes have lines within a word, across words, longer than a word, and strides of whole words or not. */
    @ParameterizedTest(name = "{0} edges to weight {1}")
    @CsvSource({
        "0,0", "0,5", "1,0", "1,1", "1,63", "1,64", "1,200", "2,1", "2,20", "3,11", "4,2", "4,3", "4,9", "5,3", "6,4",
        "7,2", "14,1", "70,0"
    })
    void agreesWithThePlainSolverOnEveryPosition(int edges, int maxWeight) {
        assertAgrees(new Frame(edges, maxWeight), 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 17})
    void theAnswersDependNeitherOnTheBlockSizeNorOnTheThreads(int lanes) {
        for (int threads : new int[] {1, 3, 9}) {
            assertAgrees(new Frame(5, 3, lanes), threads);
            assertAgrees(new Frame(1, 3, lanes), threads);
        }
    }

    /** Blocks of one lane use no inner edge, so these strides are checked where the plain solver would be slow. */
    @ParameterizedTest(name = "{0} edges to weight {1}")
    @CsvSource({"16,1", "10,2", "8,3", "6,5", "4,7", "4,8", "4,17", "2,66", "2,200"})
    void wideBlocksAgreeWithBlocksOfOneLane(int edges, int maxWeight) {
        assertArrayEquals(table(new Frame(edges, maxWeight, 1)), table(new Frame(edges, maxWeight)));
    }

    @Test
    void aThreadWaitsForTheSlabBelowIt() {
        Frame frame = new Frame(4, 3, 1);
        Map<Cycle, Boolean> solved = new ConcurrentHashMap<>();
        new DenseSolver(frame, 4).<Consumer<Block>>solve(() -> block -> {
            int[] weights = block.weights(0);
            if (weights[3] == 0) {
                LockSupport.parkNanos(200_000);
            }
            solved.put(Cycle.of(weights), block.wins(0) == 1);
        });
        assertMatchesPlainSolver(solved, frame);
    }

    @Test
    void aBlockNamesItsPositions() {
        List<String> seen = new ArrayList<>();
        new DenseSolver(new Frame(5, 2), 1).<Consumer<Block>>solve(() -> block -> {
            int[] last = block.weights(8);
            block.advance(last);
            seen.add(Arrays.toString(block.outerWeights()) + Cycle.of(block.weights(5)) + Cycle.of(last));
        });
        assertEquals(27, seen.size());
        assertEquals("[1, 0, 2](2,1,1,0,2)(0,1,0,0,2)", seen.get(19));
    }

    @Test
    void eachThreadHasAVisitorAndNoThreadIsWithoutASlab() {
        assertEquals(3, new DenseSolver(new Frame(3, 2), 8).threads());
        assertEquals(
                2,
                new DenseSolver(new Frame(3, 2), 2)
                        .<Consumer<Block>>solve(() -> block -> {})
                        .size());
        assertEquals(
                3,
                new DenseSolver(new Frame(3, 2), 8)
                        .<Consumer<Block>>solve(() -> block -> {})
                        .size());
        assertEquals(
                1,
                new DenseSolver(new Frame(1, 9), 8)
                        .<Consumer<Block>>solve(() -> block -> {})
                        .size());
    }

    @Test
    void aVisitorsFailureEndsTheSweepAndItsThreads() throws InterruptedException {
        DenseSolver solver = new DenseSolver(new Frame(5, 3), 2);
        AtomicReference<Thread> worker = new AtomicReference<>();
        RuntimeException fault = new ArithmeticException();
        var thrown = assertThrows(
                ArithmeticException.class,
                () -> solver.<Consumer<Block>>solve(() -> block -> {
                    worker.set(Thread.currentThread());
                    throw fault;
                }));
        assertSame(fault, thrown);
        worker.get().join(2000);
        assertFalse(worker.get().isAlive());
        assertThrows(
                OutOfMemoryError.class,
                () -> solver.<Consumer<Block>>solve(() -> block -> {
                    throw new OutOfMemoryError();
                }));
    }

    @Test
    void anInterruptedSweepIsUndecidedAndKeepsTheFlag() {
        Thread.currentThread().interrupt();
        assertThrows(
                Undecided.class, () -> new DenseSolver(new Frame(5, 3), 2).<Consumer<Block>>solve(() -> block -> {}));
        assertTrue(Thread.interrupted());
    }

    @Test
    void memoryIsTwoBitsForEachLineAndLaneWithTheLargestRecordShared() {
        double blockBytes = 157 * 8 + 24;
        double records = 2 * (100_000 + 3 * 11_111);
        double working = 3 * (10 + 1 + 3 * 4);
        assertEquals((records + working) * blockBytes, new DenseSolver(new Frame(10, 9), 3).bytes());
    }

    private static void assertAgrees(Frame frame, int threads) {
        Map<Cycle, Boolean> solved = new ConcurrentHashMap<>();
        new DenseSolver(frame, threads).<Consumer<Block>>solve(() -> block -> {
            int[] weights = block.weights(0);
            for (int lane = 0; lane < 64 * block.words(); lane++) {
                boolean wins = (block.wins(lane / 64) >>> lane & 1) == 1;
                if (lane < frame.lanes()) {
                    assertArrayEquals(block.weights(lane), weights);
                    assertNull(solved.put(Cycle.of(weights), wins), "a position came twice");
                    block.advance(weights);
                } else {
                    assertFalse(wins, "a bit past the last lane");
                }
            }
        });
        assertMatchesPlainSolver(solved, frame);
    }

    private static void assertMatchesPlainSolver(Map<Cycle, Boolean> solved, Frame frame) {
        assertEquals(Math.pow(frame.base, frame.edges), solved.size());
        Retrograde<Cycle> plain = new Retrograde<>(Cycle::successors);
        solved.forEach((cycle, wins) -> {
            assertEquals(frame.edges, cycle.length());
            assertTrue(cycle.weights().stream().allMatch(weight -> weight < frame.base));
            assertEquals(plain.wins(cycle), wins, cycle::toString);
        });
    }

    private static boolean[] table(Frame frame) {
        boolean[] wins = new boolean[(int) frame.positions()];
        new DenseSolver(frame, 1).<Consumer<Block>>solve(() -> block -> {
            for (int lane = 0; lane < frame.lanes(); lane++) {
                int number = 0;
                for (int weight : block.weights(lane)) {
                    number = number * (int) frame.base + weight;
                }
                wins[number] = (block.wins(lane / 64) >>> lane & 1) == 1;
            }
        });
        return wins;
    }
}
