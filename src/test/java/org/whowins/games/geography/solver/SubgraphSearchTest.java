package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;

class SubgraphSearchTest {
    private final Subgraphs shared = afterGraphs(1_000_000, 1 << 24);

    @Property(tries = 60, seed = "1")
    void everyPlaceOfTheTokensIsJudgedAsThePlainSolverJudgesIt(
            @ForAll @IntRange(min = 2, max = 10) int vertices, @ForAll Random random) {
        List<Graph.Edge> edges =
                new ArrayList<>(SampleGraphs.ofPairs(vertices, -1).edges());
        Collections.shuffle(edges, random);
        Graph graph = new Graph(vertices, edges.subList(0, Math.min(edges.size(), 12)));
        Retrograde<Geography.Position> plain = new Retrograde<>(new Geography(graph));
        SubgraphSearch search = new SubgraphSearch(shared);
        for (int pair = 0; pair < vertices * vertices; pair++) {
            Geography.Position start = new Geography.Position(BigInteger.ZERO, pair / vertices, pair % vertices);
            assertEquals(
                    plain.wins(start) ? 1 : 0,
                    search.wins(new MaskBoard(graph), start.mover(), start.opponent()),
                    graph + " " + start);
        }
    }

    /** The complete graph on 7 vertices has 2^21 subgraphs, of 1,044 shapes. */
    @Test
    void isomorphicSubgraphsMostlyShareAnEntry() {
        assertEquals(Memo.UNKNOWN, onACompleteGraph(7, afterGraphs(30, 1 << 20)));
        assertEquals(1, onACompleteGraph(7, afterGraphs(80, 1 << 20)));
    }

    @Test
    void theFirstGraphOfAStreamAndOneWithTooManySubgraphsAreLeftToTheOtherSearch() {
        assertEquals(Memo.UNKNOWN, onACompleteGraph(2, afterGraphs(0, 1 << 20)));
        assertEquals(1, onACompleteGraph(2, afterGraphs(1, 1 << 20)));
        assertEquals(Memo.UNKNOWN, onACompleteGraph(9, shared));
    }

    @Test
    void aFullTableKeepsWhatThreadsPutInAndTakesNoMore() {
        Subgraphs table = afterGraphs(10, 24 * 4000);
        assertTrue(table.mayTry());
        LongStream.rangeClosed(1, 6000).parallel().forEach(key -> table.put(1 + key / 2, words(1 + key / 2)));
        long[] found = new long[2];
        int kept = 0;
        for (long key = 1; key <= 4000; key++) {
            if (table.get(key, found)) {
                assertArrayEquals(words(key), found);
                kept++;
            }
        }
        assertEquals(3000, kept);
        assertFalse(table.mayTry());
    }

    private static long[] words(long key) {
        return new long[] {-key, key * key};
    }

    private static int onACompleteGraph(int vertices, Subgraphs known) {
        return new SubgraphSearch(known).wins(new MaskBoard(SampleGraphs.ofPairs(vertices, -1)), 0, 0);
    }

    private static Subgraphs afterGraphs(int graphs, long bytes) {
        Subgraphs known = new Subgraphs(bytes);
        IntStream.range(0, graphs).forEach(graph -> known.countAGraph());
        return known;
    }
}
