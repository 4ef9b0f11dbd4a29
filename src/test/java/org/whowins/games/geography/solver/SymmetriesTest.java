package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.bouquet.Bouquet;

class SymmetriesTest {
    private static final Graph TWO_TRIANGLES_AND_A_SQUARE =
            Bouquet.of(3, 3, 4).graph().graph();

    @Test
    void oneEntryIsKeptForEachLengthOfUntouchedPetal() {
        assertEquals(List.of(0, 6), keptEdges(TWO_TRIANGLES_AND_A_SQUARE));
    }

    @Test
    void aTouchedPetalIsLikeNoOther() {
        assertEquals(List.of(2, 3, 6), keptEdges(TWO_TRIANGLES_AND_A_SQUARE, 0));
        assertEquals(List.of(0, 3, 6), keptEdges(TWO_TRIANGLES_AND_A_SQUARE, 2));
        assertEquals(List.of(0, 3, 6), keptEdges(TWO_TRIANGLES_AND_A_SQUARE, 5));
    }

    @Test
    void aCycleWithABranchIsNoPetal() {
        List<Graph.Edge> edges =
                List.of(new Graph.Edge(0, 1), new Graph.Edge(1, 2), new Graph.Edge(2, 0), new Graph.Edge(2, 3));
        assertEquals(List.of(0, 2), keptEdges(new Graph(4, edges)));
    }

    @Test
    void anEdgeToALoopIsNoPetal() {
        List<Graph.Edge> edges = List.of(
                new Graph.Edge(0, 1),
                new Graph.Edge(1, 1),
                new Graph.Edge(0, 2),
                new Graph.Edge(2, 3),
                new Graph.Edge(3, 0));
        assertEquals(List.of(0, 2), keptEdges(new Graph(4, edges)));
    }

    /** The used edges are at the root, vertex 0. */
    private static List<Integer> keptEdges(Graph graph, Integer... usedEdges) {
        Board board = new ListBoard(graph);
        Symmetries symmetries = new Symmetries(board, 0);
        IntStream.range(0, board.exits(0))
                .filter(exit -> List.of(usedEdges).contains(board.edgeOf[exit]))
                .forEach(exit -> board.take(0, exit));
        return IntStream.range(0, board.exits(0))
                .filter(exit -> board.isFree(exit) && !symmetries.repeats(exit))
                .mapToObj(exit -> board.edgeOf[exit])
                .toList();
    }
}
