package org.whowins.games.geography.bouquet.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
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

    private static List<Integer> keptEdges(Graph graph, int... usedEdges) {
        Arcs arcs = new Arcs(graph);
        Symmetries symmetries = new Symmetries(arcs, 0);
        UsedEdges used = new UsedEdges(graph.edges().size());
        for (int edge : usedEdges) {
            used.flipArc(2 * edge);
        }
        List<Integer> kept = new ArrayList<>();
        for (int arc = arcs.first[0]; arc != Arcs.NONE; arc = arcs.next[arc]) {
            if (!used.hasArc(arc) && !symmetries.repeats(arc, used)) {
                kept.add(Arcs.edge(arc));
            }
        }
        return kept;
    }
}
