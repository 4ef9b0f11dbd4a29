package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.Pseudograph;
import org.junit.jupiter.api.Test;
import org.whowins.games.geography.Graph;

class BoardTest {
    @Property(tries = 150, seed = "1")
    void bothBoardsSeeWhatJGraphTSeesAsEdgesAreTaken(
            @ForAll @IntRange(min = 1, max = 60) int vertices, @ForAll Random random) {

        Graph graph = SampleGraphs.multigraph(random, vertices, random.nextInt(2 * vertices + 1));
        for (Board board : List.of(new MaskBoard(graph), new ListBoard(graph))) {
            for (int from : random.ints(3, 0, vertices).toArray()) {
                assertSees(graph, board, random.nextInt(vertices), random.nextInt(vertices));
                if (board.degree[from] > 0) {
                    board.take(from, board.anyExit(from));
                }
            }
        }
    }

    private static void assertSees(Graph graph, Board board, int start, int sought) {
        Pseudograph<Integer, Integer> left = new Pseudograph<>(null, null, false);
        IntStream.range(0, graph.vertices()).forEach(left::addVertex);
        BitSet.valueOf(board.free).stream()
                .forEach(e -> left.addEdge(
                        graph.edges().get(e).a(), graph.edges().get(e).b(), e));
        var paths = new BFSShortestPath<>(left).getPaths(start);
        List<Integer> near = left.vertexSet().stream()
                .filter(vertex -> paths.getPath(vertex) != null)
                .toList();
        BitSet edges = new BitSet();
        near.forEach(vertex -> left.edgesOf(vertex).forEach(edges::set));

        long[] words = new long[1 + board.free.length];
        Arrays.fill(words, -1);
        assertEquals(near.contains(sought), board.reach(start, sought, words, 1), graph::toString);
        assertEquals(edges, BitSet.valueOf(Arrays.copyOfRange(words, 1, words.length)), graph::toString);
        board.survey(start);
        Region region = board.region;
        assertEquals(
                List.of(
                        near.size(),
                        edges.cardinality(),
                        near.stream()
                                .mapToInt(v -> paths.getPath(v).getLength())
                                .max()
                                .orElseThrow(),
                        (int) near.stream()
                                .filter(v -> left.degreeOf(v) % 2 == 1 != (v == start))
                                .count(),
                        (int) near.stream()
                                .filter(v -> v != start && left.edgesOf(v).size() == 1)
                                .count()),
                List.of(region.vertices, region.edges, region.depth, region.odd, region.deadEnds),
                graph + " from " + start);
    }

    @Test
    void wordsServeAsSetsWhileTheVerticesFitAndTheEdgesAreFew() {
        List<Graph.Edge> edges = new ArrayList<>(Collections.nCopies(MaskBoard.MOST_EDGES, new Graph.Edge(0, 63)));
        assertInstanceOf(MaskBoard.class, Board.of(new Graph(64, edges)));
        assertInstanceOf(ListBoard.class, Board.of(new Graph(65, edges)));
        edges.add(new Graph.Edge(0, 1));
        assertInstanceOf(ListBoard.class, Board.of(new Graph(64, edges)));
    }
}
