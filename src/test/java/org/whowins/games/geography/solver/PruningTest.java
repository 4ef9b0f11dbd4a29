package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;

/**
 * Move order, twins, bounds and memos change no answer, so only the count of visited positions shows when one is lost.
 * The counts are as measured. A change that lowers them is welcome; compare it with {@code GraphBenchmark}.
 */
class PruningTest {
    @ParameterizedTest
    @CsvSource({"7, 2454", "11, 71123"})
    void aStreamOfSimpleGraphsTakesItsKnownWork(int vertices, long positions) {
        Random random = new Random(vertices);
        Shapes shapes = new Shapes(1 << 20);
        long visited = 0;
        for (int round = 0; round < 30; round++) {
            long pairs =
                    random.nextLong() & random.nextLong() & (random.nextLong() | 0x1F_FFFF) | random.nextInt(1 << 10);
            GraphSolver solver = new GraphSolver(SampleGraphs.ofPairs(vertices, pairs), Limits.NONE, shapes);
            solver.play(round % 3 == 0 ? Geography.UNPLACED : 0);
            visited += solver.positions();
        }
        assertEquals(positions, visited);
    }

    @ParameterizedTest
    @CsvSource({"6, 14, 126308", "14, 20, 188891", "70, 52, 139171"})
    void multigraphsTakeTheirKnownWork(int vertices, int edges, long positions) {
        Random random = new Random(vertices);
        long visited = 0;
        for (int round = 0; round < 30; round++) {
            Graph graph = SampleGraphs.multigraph(random, vertices, edges);
            GraphSolver solver = new GraphSolver(graph, Limits.NONE);
            for (int start = Geography.UNPLACED; start < 3; start++) {
                solver.play(start, 5);
            }
            visited += solver.positions();
        }
        assertEquals(positions, visited);
    }
}
