package org.whowins.games.geography.bouquet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;

/** Cycles that share the root and nothing else, given by their lengths in ascending order. */
public record Bouquet(List<Integer> lengths) implements Row {
    public Bouquet {
        lengths = lengths.stream().sorted().toList();
        if (!lengths.isEmpty() && lengths.get(0) < 1) {
            throw new IllegalArgumentException("a cycle has at least one edge, not " + lengths.get(0));
        }
    }

    public static Bouquet of(int... lengths) {
        return new Bouquet(Arrays.stream(lengths).boxed().toList());
    }

    @Override
    public int[] toArray() {
        return lengths.stream().mapToInt(Integer::intValue).toArray();
    }

    public long edges() {
        return lengths.stream().mapToLong(Integer::longValue).sum();
    }

    /** The real graph. Vertex 0 is the root; each cycle's edges are numbered in a row, from the root and back. */
    public RootedGraph graph() {
        List<Graph.Edge> edges = new ArrayList<>();
        int vertices = 1;
        for (int length : lengths) {
            int from = 0;
            for (int step = 1; step < length; step++) {
                edges.add(new Graph.Edge(from, vertices));
                from = vertices++;
            }
            edges.add(new Graph.Edge(from, 0));
        }
        return new RootedGraph(new Graph(vertices, edges), 0);
    }

    @Override
    public String toString() {
        return lengths.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}"));
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return BouquetPicture.of(this, changed);
    }
}
