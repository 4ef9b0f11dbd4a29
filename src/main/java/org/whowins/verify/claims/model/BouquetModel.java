package org.whowins.verify.claims.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.theorem.BouquetPosition;

/** Reads a position on a bouquet's real graph as one of the corridor-and-petal model. */
final class BouquetModel {
    private final int[] lengths;
    private final int[] petalOfEdge;
    private final int[] petalOfVertex;

    BouquetModel(Bouquet bouquet) {
        lengths = bouquet.toArray();
        Graph graph = bouquet.graph().graph();
        petalOfEdge = new int[graph.edges().size()];
        petalOfVertex = new int[graph.vertices()];
        int edge = 0;
        for (int petal = 0; petal < lengths.length; petal++) {
            for (int step = 0; step < lengths[petal]; step++, edge++) {
                petalOfEdge[edge] = petal;
                petalOfVertex[graph.edges().get(edge).b()] = petal;
            }
        }
    }

    BouquetPosition of(Geography.Position position) {
        int[] unused = lengths.clone();
        for (int edge = 0; edge < petalOfEdge.length; edge++) {
            unused[petalOfEdge[edge]] -= position.used().testBit(edge) ? 1 : 0;
        }
        List<Integer> unopened = new ArrayList<>();
        for (int petal = 0; petal < lengths.length; petal++) {
            if (unused[petal] == lengths[petal]) {
                unopened.add(lengths[petal]);
            }
        }
        int mover = position.mover();
        int opponent = position.opponent();
        boolean headOn = mover != 0 && opponent != 0 && petalOfVertex[mover] == petalOfVertex[opponent];
        return new BouquetPosition(
                new Bouquet(unopened).toArray(),
                mover == 0 ? 0 : unused[petalOfVertex[mover]],
                opponent == 0 || headOn ? 0 : unused[petalOfVertex[opponent]],
                headOn);
    }

    /** The same text for the same position of the model. */
    static String words(BouquetPosition position) {
        String petals = Arrays.toString(Bouquet.of(position.petals).toArray());
        return position.headOn
                ? "(" + petals + ", head-on " + position.x + ")"
                : "(" + petals + ", " + position.x + ", " + position.y + ")";
    }
}
