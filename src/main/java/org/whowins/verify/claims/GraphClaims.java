package org.whowins.verify.claims;

import static net.jqwik.api.GenerationMode.RANDOMIZED;
import static org.whowins.games.geography.Geography.UNPLACED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.whowins.certificate.LabelledPosition;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Shrinking;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.GraphAnswers;
import org.whowins.games.geography.answer.RecognisedBouquet;
import org.whowins.games.geography.answer.Strategy;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Shapes;
import org.whowins.verify.claims.graph.CertificateFault;
import org.whowins.verify.claims.graph.PlayJudge;
import org.whowins.verify.claims.graph.RandomGraphs;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.statistics.Coverage;

/** What the {@code graph} command runs, against the plain solver. */
public class GraphClaims {
    /** The plain solver tries every pair of first moves. */
    private static final int MOST_EDGES_FOR_FREE_START = 9;

    /** A memo this small must forget. */
    private static final long TIGHT_MEMO_BYTES = 2048;

    /** It only ends a search that has gone astray. */
    private static final long MOST_POSITIONS = 10_000_000;

    private final Shapes shapes = new Shapes(GraphSolver.USUAL_MEMO_BYTES);

    @Claim(
            value = "G1",
            check = "graph-solvers",
            subject = "the graph solver",
            cases = "random graphs and a shuffled copy of each, with every move of best play")
    @Property(generation = RANDOMIZED, tries = 1000)
    void theFastSolverPlaysAsThePlainOne(@ForAll("randomGraphs") RootedGraph rooted, Check check) {
        Graph graph = rooted.graph();
        PlayJudge judge = new PlayJudge(graph);
        cover(rooted, judge.firstPlayerWins(rooted.root()), check.coverage());
        RootedGraph copy =
                RandomGraphs.shuffled(rooted, new Random(rooted.toString().hashCode()));
        long answeredBefore = shapes.answersFromWholeGraphs();
        boolean small = graph.edges().size() <= MOST_EDGES_FOR_FREE_START;
        for (int start : small ? new int[] {rooted.root(), UNPLACED} : new int[] {rooted.root()}) {
            judge.examine(start, bySearch(graph, start));
            judge.examine(start, asTheCommand(graph, start));
            Play shuffled = asTheCommand(copy.graph(), start == UNPLACED ? UNPLACED : copy.root());
            if (shuffled.firstPlayerWins() != judge.firstPlayerWins(start)) {
                throw new Disagreement("the other player wins " + copy, "that is the same graph");
            }
        }
        check.coverage()
                .note("answered from the table of whole graphs", shapes.answersFromWholeGraphs() > answeredBefore);
    }

    @Claim(
            value = "G2",
            check = "certificates",
            subject = "the certificate checker",
            cases = "random graphs, each with the solver's certificate and with faults planted in it")
    @Property(generation = RANDOMIZED, tries = 400)
    void theCheckerAcceptsTheSolversStrategyAndNoFaultyOne(@ForAll("smallGraphs") RootedGraph rooted, Check check) {
        Graph graph = rooted.graph();
        for (int start : new int[] {rooted.root(), UNPLACED}) {
            GraphAnswers answers = new GraphAnswers(graph, Budget.unlimited(), GraphSolver.USUAL_MEMO_BYTES, shapes);
            GraphAnswer answer = answers.from(new int[] {start}, 1).get(0);
            Strategy strategy = answers.strategy(answer, Integer.MAX_VALUE);
            if (!Strategy.isAccepted(graph, start, answer.isWon(), strategy.certificate())) {
                throw new Disagreement("the solver's certificate is rejected", "it is a winning strategy");
            }
            for (CertificateFault fault : CertificateFault.values()) {
                LabelledPosition[] table = strategy.certificate();
                boolean planted =
                        fault.plant(table, new Random(rooted.toString().hashCode()));
                check.coverage().note("rejected: " + fault, planted);
                if (planted && Stream.of(true, false).anyMatch(won -> Strategy.isAccepted(graph, start, won, table))) {
                    throw new Disagreement("it accepts a certificate with " + fault, "that is no strategy");
                }
            }
        }
    }

    @Provide
    Arbitrary<RootedGraph> smallGraphs() {
        return Shrinking.arbitrary(
                random -> Stream.generate(() -> RandomGraphs.next(random))
                        .filter(rooted -> rooted.graph().edges().size() <= MOST_EDGES_FOR_FREE_START)
                        .findFirst()
                        .orElseThrow(),
                GraphClaims::withoutAnEdge);
    }

    @Provide
    Arbitrary<RootedGraph> randomGraphs() {
        return Shrinking.arbitrary(RandomGraphs::next, GraphClaims::withoutAnEdge);
    }

    /** With the bouquet theorem, and with one memo of shapes for all the graphs, as on a stream. */
    private Play asTheCommand(Graph graph, int start) {
        GraphAnswer answer = new GraphAnswers(
                        graph, Budget.ofWork(MOST_POSITIONS), GraphSolver.USUAL_MEMO_BYTES, shapes)
                .from(new int[] {start}, Integer.MAX_VALUE)
                .get(0);
        if (!answer.isDecided()) {
            throw new Undecided(Undecided.Reason.WORK, answer.reason());
        }
        return answer.play();
    }

    Play bySearch(Graph graph, int start) {
        return new GraphSolver(graph, Budget.ofWork(MOST_POSITIONS), TIGHT_MEMO_BYTES, new Shapes(TIGHT_MEMO_BYTES))
                .play(start, Integer.MAX_VALUE);
    }

    private static Stream<RootedGraph> withoutAnEdge(RootedGraph rooted) {
        return IntStream.range(0, rooted.graph().edges().size()).mapToObj(index -> {
            List<Graph.Edge> edges = new ArrayList<>(rooted.graph().edges());
            edges.remove(index);
            return new RootedGraph(new Graph(rooted.graph().vertices(), edges), rooted.root());
        });
    }

    private static void cover(RootedGraph rooted, boolean won, Coverage coverage) {
        Graph graph = rooted.graph();
        int edges = graph.edges().size();
        boolean simple = RandomGraphs.simple(graph).edges().size() == edges;
        coverage.note("won", won);
        coverage.note("lost", !won);
        coverage.note("a free start too", edges <= MOST_EDGES_FOR_FREE_START);
        coverage.note("simple, with more edges than vertices", simple && edges > graph.vertices());
        coverage.note("simple, on 12 to 64 vertices", simple && graph.vertices() >= 12 && graph.vertices() <= 64);
        coverage.note("a loop or a parallel edge", !simple);
        coverage.note("too few edges to be connected", edges < graph.vertices() - 1);
        coverage.note("over 64 edges on at most 64 vertices", edges > 64 && graph.vertices() <= 64);
        coverage.note("over 128 edges and vertices", edges > 128 && graph.vertices() > 128);
        Optional<RecognisedBouquet> bouquet =
                RecognisedBouquet.around(rooted.root(), graph, new Geography(graph)).stream()
                        .filter(found -> found.root() == rooted.root())
                        .findFirst();
        coverage.note(
                "a bouquet rooted at its centre",
                bouquet.filter(found -> found.depth() == 0).isPresent());
        coverage.note(
                "a bouquet rooted elsewhere",
                bouquet.filter(found -> found.depth() > 0).isPresent());
        Geography rules = new Geography(graph);
        boolean hasTwoEdges = IntStream.range(0, graph.vertices())
                .anyMatch(vertex -> rules.edgesAt(vertex).size() == 2);
        coverage.note(
                "a vertex with two edges, which a free start can cut off",
                hasTwoEdges && edges <= MOST_EDGES_FOR_FREE_START);
    }
}
