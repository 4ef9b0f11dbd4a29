package org.whowins.verify.claims;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.shrink.Disagreement;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.answer.RecognisedBouquet;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.verify.claims.graph.PlayJudge;
import org.whowins.verify.claims.graph.RandomGraphs;
import org.whowins.verify.claims.lifecycle.Launch;

class GraphClaimsTest {
    static class MergingParallelEdges extends GraphClaims {
        @Override
        Play bySearch(Graph graph, int start) {
            return super.bySearch(RandomGraphs.simple(graph), start);
        }
    }

    static class StoppingEarly extends GraphClaims {
        @Override
        Play bySearch(Graph graph, int start) {
            Play play = super.bySearch(graph, start);
            return new Play(
                    play.firstPlayerWins(), play.line().stream().limit(2).toList(), true);
        }
    }

    @Test
    void theSolversAgree() {
        Evidence evidence = Launch.only("graph-solvers", GraphClaims.class);
        assertEquals(Outcome.HELD, evidence.outcome(), evidence::toString);
    }

    @Test
    void aSolverThatMergesParallelEdgesAndDropsLoopsIsCaught() {
        Counterexample found = caught(MergingParallelEdges.class);
        assertTrue(((RootedGraph) found.smallest()).graph().edges().size() <= 2, found::toString);
    }

    @Test
    void aLineThatStopsEarlyIsCaught() {
        Counterexample found = caught(StoppingEarly.class);
        assertEquals("the game is not over then, by the plain solver", found.truth());
    }

    @Test
    void theJudgeSeesAMoveThatThrowsTheWinAwayAndOneThatIsNotLegal() {
        PlayJudge judge = new PlayJudge(Bouquet.of(3, 3, 5).graph().graph());
        assertEquals(
                "that move throws the win away, by the plain solver",
                assertThrows(
                                Disagreement.class,
                                () -> judge.examine(0, new Play(true, List.of(new Move(6, 0, 5)), true)))
                        .truth());
        assertEquals(
                "that move is not legal, by the plain solver",
                assertThrows(
                                Disagreement.class,
                                () -> judge.examine(0, new Play(true, List.of(new Move(0, 0, 2)), true)))
                        .truth());
    }

    @Test
    void aBouquetIsRecognisedFromEachOfItsVertices() {
        Graph bouquet = Bouquet.of(3, 4).graph().graph();
        assertEquals(2, recognise(bouquet, 0).orElseThrow().petals().size());
        assertEquals(1, recognise(bouquet, 1).orElseThrow().depth());
        assertEquals(Optional.empty(), recognise(new Graph(2, List.of(new Graph.Edge(0, 1), new Graph.Edge(1, 1))), 0));
    }

    private static Optional<RecognisedBouquet> recognise(Graph graph, int root) {
        return RecognisedBouquet.around(root, graph, new Geography(graph)).stream()
                .filter(found -> found.root() == root)
                .findFirst();
    }

    private static Counterexample caught(Class<?> faulty) {
        return Launch.only("graph-solvers", faulty).counterexamples().get(0);
    }
}
