package org.whowins.games.geography.bouquet.solver;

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
import org.junit.jupiter.api.Test;
import org.whowins.engine.Retrograde;
import org.whowins.engine.Trial;
import org.whowins.engine.TrialResult;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.Bouquets;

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

    @Test
    void agreesHoweverTheEdgesAreNumberedAndTurned() {
        Random random = new Random(1);
        assertAllAgree(Bouquets.all(14).stream().map(bouquet -> shuffled(bouquet.graph(), random)));
    }

    @Test
    void seesNoFalseSymmetryInGraphsThatAreNotBouquets() {
        Random random = new Random(2);
        assertAllAgree(Stream.generate(() -> randomGraph(random)).limit(300));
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
        TrialResult<RootedGraph> result =
                Trial.exhaustive(graphs.toList(), BouquetSolverTest::agrees).run();
        assertFalse(result.falsified(), () -> result.shrunk() + " " + result.thrown());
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

    private static RootedGraph shuffled(RootedGraph rooted, Random random) {
        int vertices = rooted.graph().vertices();
        int root = random.nextInt(vertices);
        List<Graph.Edge> edges = new ArrayList<>();
        for (Graph.Edge edge : rooted.graph().edges()) {
            int from = random.nextBoolean() ? edge.a() : edge.b();
            edges.add(new Graph.Edge((from + root) % vertices, (edge.across(from) + root) % vertices));
        }
        Collections.shuffle(edges, random);
        return new RootedGraph(new Graph(vertices, edges), root);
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
