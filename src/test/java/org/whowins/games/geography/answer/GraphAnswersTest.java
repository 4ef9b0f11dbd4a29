package org.whowins.games.geography.answer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.solver.Shapes;

class GraphAnswersTest {
    private static final int DENSE = 40;

    @Test
    void aHardRootLeavesEnoughOfTheBudgetForTheEasyOnes() {
        Stream<Graph.Edge> dense = IntStream.range(0, DENSE * DENSE)
                .filter(pair -> pair / DENSE < pair % DENSE && (pair * 31 + pair / 7) % 3 > 0)
                .mapToObj(pair -> new Graph.Edge(pair / DENSE, pair % DENSE));
        Graph graph = new Graph(
                DENSE + 2,
                Stream.concat(dense, Stream.of(new Graph.Edge(DENSE, DENSE + 1)))
                        .toList());
        List<GraphAnswer> answers = new GraphAnswers(graph, Budget.ofWork(20_000), 1 << 24, new Shapes(1 << 20))
                .from(IntStream.range(0, graph.vertices()).toArray(), 1);
        assertEquals(
                List.of(DENSE, DENSE + 1),
                answers.stream()
                        .filter(GraphAnswer::isDecided)
                        .map(GraphAnswer::root)
                        .toList());
    }
}
