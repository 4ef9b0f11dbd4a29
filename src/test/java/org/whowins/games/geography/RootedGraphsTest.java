package org.whowins.games.geography;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.whowins.games.geography.bouquet.Bouquet;

class RootedGraphsTest {
    /** The expected counts are the vertex orbits of nauty's graphs: {@code geng -c N E:E | countg --o}, summed over N. */
    @Test
    void theSmallGraphsAreAllThereSmallestFirst() {
        List<RootedGraph> graphs = upTo(8);
        int[] byEdges = new int[9];
        graphs.forEach(rooted -> byEdges[rooted.graph().edges().size()]++);
        assertArrayEquals(new int[] {1, 1, 2, 5, 13, 37, 114, 367, 1248}, byEdges);
        assertEquals(graphs.stream().sorted(GraphShrinker.SMALLEST_FIRST).toList(), graphs);
    }

    @Property(tries = 2, seed = "1")
    void theLabellingIgnoresNamesAndTheOrderOfEdges(@ForAll Random random) {

        for (RootedGraph rooted : upTo(7)) {
            int vertices = rooted.graph().vertices();
            List<Integer> name =
                    new ArrayList<>(IntStream.range(0, vertices).boxed().toList());
            Collections.shuffle(name, random);
            List<Graph.Edge> edges = new ArrayList<>();
            rooted.graph().edges().forEach(edge -> edges.add(new Graph.Edge(name.get(edge.a()), name.get(edge.b()))));
            Collections.shuffle(edges, random);
            assertEquals(rooted, Labelling.canonical(new RootedGraph(new Graph(vertices, edges), name.get(0))));
        }
    }

    @Test
    void aCactusIsAGraphWhoseEveryEdgeLiesOnExactlyOneCycle() {
        for (RootedGraph rooted : upTo(8)) {
            List<Graph.Edge> edges = rooted.graph().edges();
            boolean cactus = edges.stream().allMatch(edge -> paths(edges, edge.a(), edge.b(), 0) == 2);
            assertEquals(cactus, new Structure(rooted).cactusCycles().isPresent(), rooted.toString());
        }
        assertEquals(
                Optional.of(List.of(3, 4, 7)),
                new Structure(new RootedGraph(Bouquet.of(3, 4, 7).graph().graph(), 4)).cactusCycles());
    }

    @Test
    void loopsParallelEdgesAndSecondComponentsAreSeen() {
        assertFalse(new Structure(Bouquet.of(1).graph()).isSimple());
        assertFalse(new Structure(Bouquet.of(2).graph()).isSimple());
        assertFalse(new Structure(new RootedGraph(new Graph(2, List.of()), 0)).isConnected());
    }

    @Property(tries = 500, seed = "1")
    void drawnAndShrunkGraphsAreConnectedAndSimpleAndShrinkingEnds(@ForAll Random random) {
        RootedGraph drawn = GraphDraw.of(random, List.of(0, 1, 100, 101));
        Structure shape = new Structure(drawn);
        assertTrue(shape.isConnected() && shape.isSimple(), drawn.toString());
        Statistics.label("cactus")
                .collect(shape.cactusCycles().isPresent())
                .coverage(seen -> seen.check(true).percentage(share -> share > 20 && share < 60));
        if (drawn.graph().edges().size() < 8) {
            new GraphShrinker().smaller(drawn).forEach(smaller -> {
                assertTrue(new Structure(smaller).isConnected() && new Structure(smaller).isSimple());
                assertTrue(GraphShrinker.SMALLEST_FIRST.compare(smaller, drawn) < 0, drawn + " to " + smaller);
            });
        }
    }

    private static List<RootedGraph> upTo(int edges) {
        List<RootedGraph> graphs = new ArrayList<>();
        SmallGraphs.visit(rooted -> rooted.graph().edges().size() <= edges && graphs.add(rooted));
        return graphs;
    }

    private static int paths(List<Graph.Edge> edges, int from, int to, int visited) {
        return from == to
                ? 1
                : edges.stream()
                        .filter(edge -> edge.touches(from) && (visited >> edge.across(from) & 1) == 0)
                        .mapToInt(edge -> paths(edges, edge.across(from), to, visited | 1 << from))
                        .sum();
    }
}
