package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;

/** Move order, twins, bounds and memos change no answer, so each shows only in the work that it saves. */
class PruningTest {
    @Property(tries = 30, seed = "1")
    void aGraphThatWasSolvedBeforeCostsNextToNothing(@ForAll Random random) {
        Graph graph = SampleGraphs.ofPairs(8, random.nextLong() | random.nextLong() & random.nextLong());
        Shapes shapes = new Shapes(1 << 20);
        long first = work(graph, shapes);
        assertTrue(work(graph, shapes) <= 2 + first / 10, graph::toString);
    }

    @Property(tries = 3, seed = "1")
    void theSearchVisitsAFractionOfThePlainSolversPositions(@ForAll Random random) {
        long fast = 0;
        long slow = 0;
        for (Graph graph : Stream.generate(() -> SampleGraphs.multigraph(random, 7, 18))
                .limit(10)
                .toList()) {
            Retrograde<Geography.Position> plain = new Retrograde<>(new Geography(graph));
            plain.wins(Geography.Position.start(0));
            slow += plain.solved();
            fast += work(graph, new Shapes(1 << 20));
        }
        assertTrue(4 * fast < 3 * slow, fast + " against " + slow);
    }

    @Test
    void lateInACensusAGraphCostsNoSearch() {
        Shapes shapes = new Shapes(1 << 20);
        for (int set = 0; set < 1 << 15; set += 97) {
            work(SampleGraphs.ofPairs(6, set), shapes);
        }
        assertTrue(work(SampleGraphs.ofPairs(6, 0x7FF6), shapes) <= 1);
    }

    @Property(tries = 20, seed = "1")
    void aRenamedGraphCostsFarLessThanTheFirst(@ForAll Random random) {
        Graph graph = SampleGraphs.ofPairs(8, random.nextLong() | random.nextLong());
        Shapes shapes = new Shapes(1 << 24);
        long first = work(graph, shapes);
        List<Graph.Edge> renamed = graph.edges().stream()
                .map(edge -> new Graph.Edge(edge.a() * 3 % 8, edge.b() * 3 % 8))
                .toList();
        long second = work(new Graph(8, renamed), shapes);
        assertTrue(second <= 20 + first / 4, second + " after " + first);
    }

    @Test
    void verticesWithTheSameNeighboursAreTriedOnce() {
        List<Graph.Edge> edges = new ArrayList<>();
        for (int middle = 2; middle < 40; middle++) {
            edges.addAll(List.of(new Graph.Edge(0, middle), new Graph.Edge(1, middle)));
        }
        long work = work(new Graph(40, edges), new Shapes(1 << 20));
        assertTrue(work <= 1000, work + " positions");
    }

    @Test
    void parallelEdgesAreTriedOnce() {
        assertTrue(work(new Graph(2, Collections.nCopies(40, new Graph.Edge(0, 1))), new Shapes(1 << 20)) <= 80);
    }

    @Test
    void edgesThatNoTokenCanReachCostNothing() {
        List<Graph.Edge> edges = new ArrayList<>(List.of(new Graph.Edge(0, 1)));
        SampleGraphs.ofPairs(9, -1).edges().forEach(edge -> edges.add(new Graph.Edge(edge.a() + 2, edge.b() + 2)));
        assertTrue(work(new Graph(11, edges), new Shapes(1 << 20)) <= 2);
    }

    private static long work(Graph graph, Shapes shapes) {
        Budget budget = Budget.ofWork(10_000_000);
        GraphSolver solver = new GraphSolver(graph, budget, shapes);
        solver.firstPlayerWins(0);
        return budget.spent();
    }
}
