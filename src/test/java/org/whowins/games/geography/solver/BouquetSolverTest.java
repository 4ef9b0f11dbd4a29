package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.Bouquets;
import org.whowins.verify.claims.graph.RandomGraphs;

/** The plain solver uses no symmetry, so agreement with it on every reachable position checks the symmetries too. */
class BouquetSolverTest {
    @Test
    void agreesOnEveryReachablePositionOfEverySmallBouquet() {
        assertAllAgree(Bouquets.all(17).stream().map(Bouquet::graph));
    }

    @Test
    void agreesWithLoopsAndDoubleEdges() {
        assertAllAgree(Stream.of(Bouquet.of(1), Bouquet.of(2), Bouquet.of(1, 1, 1, 2, 2, 3), Bouquet.of(1, 2, 2, 5))
                .map(Bouquet::graph));
    }

    @Test
    void agreesPastOneAndTwoWordsOfEdges() {
        assertAllAgree(Stream.of(Bouquet.of(31, 33), Bouquet.of(3, 31, 31), Bouquet.of(3, 4, 64, 64))
                .map(Bouquet::graph));
    }

    @Property(tries = 2, seed = "1")
    void agreesHoweverTheEdgesAreNumberedAndTurned(@ForAll Random random) {

        assertAllAgree(Bouquets.all(14).stream().map(bouquet -> RandomGraphs.shuffled(bouquet.graph(), random)));
    }

    @Property(tries = 300, seed = "1")
    void seesNoFalseSymmetryInGraphsThatAreNotBouquets(@ForAll Random random) {
        assertTrue(agrees(randomGraph(random)));
    }

    @Test
    void playMayBeLongerThanAStackIsDeep() {
        assertTrue(new BouquetSolver(Bouquet.of(200_001).graph()).firstPlayerWins());
        assertFalse(new BouquetSolver(Bouquet.of(200_000).graph()).firstPlayerWins());
    }

    @Test
    void equalPetalsAreOpenedOnceAndOnlyJunctionsAreRemembered() {
        BouquetSolver ring = new BouquetSolver(Bouquet.of(8).graph());
        assertFalse(ring.firstPlayerWins());
        assertEquals(0, ring.remembered());

        BouquetSolver loops = new BouquetSolver(new Bouquet(Collections.nCopies(20, 1)).graph());
        assertFalse(loops.firstPlayerWins());
        assertEquals(21, loops.remembered());
        assertFalse(loops.firstPlayerWins());
        assertEquals(21, loops.remembered());
    }

    private static void assertAllAgree(Stream<RootedGraph> graphs) {
        graphs.forEach(graph -> assertTrue(agrees(graph), graph::toString));
    }

    private static boolean agrees(RootedGraph rooted) {
        Geography rules = new Geography(rooted.graph());
        Retrograde<Geography.Position> plain = new Retrograde<>(rules);
        BouquetSolver fast = new BouquetSolver(rooted);
        List<Geography.Position> reached = new ArrayList<>(List.of(Geography.Position.start(rooted.root())));
        Set<Geography.Position> seen = new HashSet<>(reached);
        for (int next = 0; next < reached.size(); next++) {
            Geography.Position position = reached.get(next);
            assertEquals(plain.wins(position), fast.wins(position), position::toString);
            rules.successors(position).stream().filter(seen::add).forEach(reached::add);
        }
        return fast.firstPlayerWins() == plain.wins(reached.get(0));
    }

    private static RootedGraph randomGraph(Random random) {
        int vertices = 1 + random.nextInt(6);
        List<Graph.Edge> edges = Stream.generate(
                        () -> new Graph.Edge(random.nextInt(vertices), random.nextInt(vertices)))
                .limit(random.nextInt(8))
                .toList();
        return new RootedGraph(new Graph(vertices, edges), random.nextInt(vertices));
    }
}
