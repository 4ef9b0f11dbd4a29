package org.whowins.games.geography.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.whowins.games.geography.solver.SampleGraphs.ofPairs;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Geography.Position;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.bouquet.Bouquet;

class GraphSolverTest {
    private final Shapes sharedShapes = new Shapes(1 << 16);

    @Test
    void bothSearchesAgreeWithThePlainSolverOnFiveVertices() {
        Shapes shapes = new Shapes(1 << 20);
        for (int set = 0; set < 1 << 10; set += 3) {
            Graph graph = ofPairs(5, set);
            Retrograde<Position> plain = new Retrograde<>(new Geography(graph));
            GraphSolver solver = new GraphSolver(graph, Budget.unlimited(), shapes);
            GameSearch general = new GameSearch(graph, any -> {}, GraphSolver.USUAL_MEMO_BYTES, null);
            for (int start = Geography.UNPLACED; start < 5; start++) {
                boolean wins = plain.wins(Position.start(start));
                assertEquals(wins, solver.play(start, 1).firstPlayerWins(), graph + " from " + start);
                assertEquals(wins, general.play(start, start, 1).firstPlayerWins(), graph + " from " + start);
            }
        }
    }

    @Property(tries = 100, seed = "1")
    void theSearchesAgreeWithEachOtherOnUpToElevenVertices(
            @ForAll @IntRange(min = 7, max = 11) int vertices, @ForAll Random random) {
        Graph graph = ofPairs(vertices, random.nextLong() & random.nextLong() | random.nextInt(1 << 15));
        assertEquals(
                new GameSearch(graph, any -> {}, GraphSolver.USUAL_MEMO_BYTES, null).wins(0, 0),
                new GraphSolver(graph, Budget.unlimited(), sharedShapes).firstPlayerWins(0),
                graph::toString);
    }

    @Property(tries = 600, seed = "1")
    void partedTokensAreJudgedAsThePlainSolverJudgesThem(@ForAll boolean wide, @ForAll Random random) {
        int half = wide ? 40 : 5;
        List<Graph.Edge> edges = new ArrayList<>();
        for (int count = 0; count < 12; count++) {
            edges.add(new Graph.Edge(count % 2 * half + random.nextInt(5), count % 2 * half + random.nextInt(5)));
        }
        Graph graph = new Graph(2 * half, edges);
        assertEquals(
                new Retrograde<>(new Geography(graph)).wins(new Position(BigInteger.ZERO, 0, half)),
                new GameSearch(graph, any -> {}, GraphSolver.USUAL_MEMO_BYTES, null).wins(0, half),
                graph::toString);
    }

    @Property(tries = 100, seed = "1")
    void aWinningMoveIsFoundAllAlongARandomGame(@ForAll Random random) {
        Graph graph = SampleGraphs.multigraph(random, 6, 9);
        Geography rules = new Geography(graph);
        Retrograde<Position> plain = new Retrograde<>(rules);
        GraphSolver solver = new GraphSolver(graph, Budget.unlimited());
        assertEquals(plain.wins(Position.start(0)), solver.firstPlayerWins(0));
        List<Position> next = List.of(new Position(BigInteger.ZERO, 0, 5));
        assertEquals(plain.wins(next.get(0)), solver.play(0, 5, 1).firstPlayerWins());
        while (!next.isEmpty()) {
            Position position = next.get(random.nextInt(next.size()));
            assertEquals(
                    plain.wins(position) ? Optional.of(false) : Optional.empty(),
                    solver.winningMove(position).map(move -> plain.wins(rules.after(position, move))),
                    graph + " " + position);
            next = rules.successors(position);
        }
    }

    @Test
    void aRootThatUsesUpItsShareOfTheTimeLeavesTheOthersSolvable() {
        List<Graph.Edge> edges =
                new ArrayList<>(SampleGraphs.multigraph(new Random(1), 40, 300).edges());
        edges.addAll(List.of(new Graph.Edge(0, 40), new Graph.Edge(40, 41)));
        Budget whole = Budget.of(Duration.ofHours(1)).limitedToWork(20_000_000);
        GraphSolver solver = new GraphSolver(new Graph(42, edges), whole.limitedTo(Duration.ofMillis(20)));
        assertThrows(Undecided.class, () -> solver.firstPlayerWins(1));
        solver.spendFrom(whole);
        assertEquals(
                List.of(new Geography.Move(301, 41, 40)), solver.play(41, 1).line());
    }

    @Test
    void aLongGameNeedsNoDeepStackOfTheCaller() {
        Play play = new GraphSolver(Bouquet.of(20_001, 20_000).graph().graph(), Budget.unlimited()).play(0);
        assertTrue(play.firstPlayerWins() && play.finished());
        assertTrue(play.line().size() > 20_000);
    }

    @Test
    void aLineIsCutOffAtTheLengthAsked() {
        Play play = new GraphSolver(Bouquet.of(9).graph().graph(), Budget.unlimited()).play(0, 3);
        assertEquals(3, play.line().size());
        assertFalse(play.finished());
    }

    @Test
    void aVertexMayHaveHundredsOfNeighbours() {
        List<Graph.Edge> star = new ArrayList<>();
        while (star.size() < 300) {
            star.add(new Graph.Edge(0, star.size() + 1));
        }
        Play play = new GraphSolver(new Graph(301, star), Budget.unlimited()).play(0);
        assertEquals(
                List.of(false, 2), List.of(play.firstPlayerWins(), play.line().size()));
    }

    @Test
    void eachLimitEndsTheSearchAndSaysSo() {
        Graph hard = ofPairs(11, 0x5F_FFDF_7FFD_FEFFL);
        for (boolean timed : List.of(false, true)) {
            Budget budget = timed ? Budget.of(Duration.ofMillis(1)) : Budget.ofWork(1000);
            GraphSolver solver = new GraphSolver(hard, budget);
            String message = assertThrows(Undecided.class, () -> solver.firstPlayerWins(0))
                    .getMessage();
            assertTrue(message.endsWith(timed ? "time limit of 0.001 s" : "1,000 steps"));
            assertThrows(Undecided.class, () -> solver.play(1));
        }
        GraphSolver cramped = new GraphSolver(
                SampleGraphs.multigraph(new Random(2), 2000, 20_000),
                Budget.of(Duration.ofMinutes(1)),
                1 << 20,
                new Shapes(1 << 20));
        assertTrue(assertThrows(Undecided.class, () -> cramped.play(0))
                .getMessage()
                .endsWith("memory limit of 1 MiB"));
    }

    @Test
    void aLimitThatIsMetDuringTheLineKeepsTheWinner() {
        Graph graph = ofPairs(6, 0x7FFF);
        Budget counted = Budget.unlimited();
        Play whole = new GraphSolver(graph, counted).play(0);
        Play cut = new GraphSolver(graph, Budget.ofWork(counted.spent() - 1)).play(0);
        assertEquals(whole.winningMove(), cut.winningMove());
        assertEquals(whole.line().subList(0, cut.line().size()), cut.line());
        assertFalse(cut.finished());
    }

    @Test
    void anInterruptEndsTheSearchOnEitherStack() {
        for (Graph graph :
                List.of(ofPairs(11, 0x5F_FFDF_7FFD_FEFFL), SampleGraphs.multigraph(new Random(1), 100, 500))) {
            Thread.currentThread().interrupt();
            Undecided limit =
                    assertThrows(Undecided.class, () -> new GraphSolver(graph, Budget.unlimited()).firstPlayerWins(0));
            assertTrue(Thread.interrupted());
            assertEquals("the search was interrupted", limit.getMessage());
        }
    }
}
