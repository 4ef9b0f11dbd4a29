package org.whowins.claims.graph;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.claims.graph.PlayJudge.Flaw;
import org.whowins.claims.statistics.Bound;
import org.whowins.claims.statistics.Coverage;
import org.whowins.engine.Shrinking;
import org.whowins.engine.Trial;
import org.whowins.engine.TrialResult;
import org.whowins.evidence.Counterexample;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Progress;
import org.whowins.evidence.Settings;
import org.whowins.game.LimitReached;
import org.whowins.game.Standing;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.GraphAnswers;
import org.whowins.games.geography.answer.RecognisedBouquet;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Limits;
import org.whowins.games.geography.solver.Shapes;

/** Compares what the {@code graph} command runs with the plain solver, on random graphs and on shuffled copies. */
public final class GraphSolvers {
    private static final String CHECK = "graph-solvers";
    private static final int TRIES = 1000;
    private static final int DEEP_TRIES = 20_000;
    /** The plain solver tries every pair of first moves. */
    private static final int MOST_EDGES_FOR_FREE_START = 9;
    /** A memo this small must forget. The positions only end a search that has gone astray. */
    private static final Limits TIGHT = new Limits(Duration.ofDays(1), 10_000_000, 2048);

    /** The code under test. */
    @FunctionalInterface
    interface Player {
        Play play(Graph graph, int start);
    }

    private final Player search;
    private final Player command;
    private final Coverage coverage = new Coverage();

    GraphSolvers(Player search, Player command) {
        this.search = search;
        this.command = command;
    }

    public static Evidence check(Settings settings, Progress progress) {
        return new GraphSolvers(GraphSolvers::bySearch, asTheCommand())
                .run(settings.seed(), settings.deep() ? DEEP_TRIES : TRIES, progress);
    }

    static Play bySearch(Graph graph, int start) {
        return new GraphSolver(graph, TIGHT).play(start, Integer.MAX_VALUE);
    }

    /** With the bouquet theorem, and with one memo of shapes for all the graphs, as on a stream. */
    static Player asTheCommand() {
        Shapes shapes = new Shapes(Limits.NONE.memoBytes());
        return (graph, start) -> answer(graph, start, shapes);
    }

    private static Play answer(Graph graph, int start, Shapes shapes) {
        GraphAnswer answer = GraphAnswers.of(
                        graph, new int[] {start}, Integer.MAX_VALUE, Limits.ofPositions(TIGHT.positions()), shapes)
                .get(0);
        if (!answer.isDecided()) {
            throw new LimitReached(answer.reason());
        }
        return answer.play();
    }

    Evidence run(long seed, int tries, Progress progress) {
        long[] done = {0};
        TrialResult<RootedGraph> result = Trial.random(
                        Shrinking.arbitrary(RandomGraphs::next, GraphSolvers::withoutAnEdge), tries, seed, rooted -> {
                            progress.report(CHECK, Math.min(++done[0], tries), tries);
                            return examine(rooted).isEmpty();
                        })
                .run();
        result.thrown().ifPresent(fault -> {
            throw fault instanceof LimitReached limit ? limit : new IllegalStateException(fault);
        });
        if (result.falsified()) {
            Flaw flaw = examine(result.shrunk()).orElseThrow();
            return Evidence.of(CHECK, Kind.RANDOM, Outcome.FAILED, "Try " + result.tries() + " found a counterexample.")
                    .with("seed", seed)
                    .with(new Counterexample(
                            "the graph solver",
                            result.shrunk(),
                            Standing.UNSHRINKABLE,
                            flaw.said(),
                            flaw.truth(),
                            List.of(),
                            List.copyOf(result.trace()),
                            List.of()));
        }
        String summary = String.format(
                Locale.ROOT,
                "No disagreement on the winner or on any move of best play, on %,d random graphs and a shuffled copy"
                        + " of each. %s",
                tries,
                Bound.inWords(tries));
        Evidence held = Evidence.of(CHECK, Kind.RANDOM, Outcome.HELD, summary)
                .with("tries", result.tries())
                .with("seed", seed)
                .with("failureRateBelow", Bound.afterNoFailures(tries))
                .with(coverage.table());
        List<String> seldom = coverage.seldomMet(tries);
        return seldom.isEmpty()
                ? held
                : held.overruled(Outcome.FAILED, "The generator seldom reached: " + String.join("; ", seldom) + ".");
    }

    private Optional<Flaw> examine(RootedGraph rooted) {
        Graph graph = rooted.graph();
        PlayJudge judge = new PlayJudge(graph);
        cover(rooted, judge.firstPlayerWins(rooted.root()));
        RootedGraph copy =
                RandomGraphs.shuffled(rooted, new Random(rooted.toString().hashCode()));
        boolean small = graph.edges().size() <= MOST_EDGES_FOR_FREE_START;
        for (int start : small ? new int[] {rooted.root(), UNPLACED} : new int[] {rooted.root()}) {
            Optional<Flaw> flaw = judge.examine(start, search.play(graph, start))
                    .or(() -> judge.examine(start, command.play(graph, start)));
            if (flaw.isPresent()) {
                return flaw;
            }
            Play shuffled = command.play(copy.graph(), start == UNPLACED ? UNPLACED : copy.root());
            if (shuffled.firstPlayerWins() != judge.firstPlayerWins(start)) {
                return Optional.of(new Flaw("the other player wins " + copy, "that is the same graph"));
            }
        }
        return Optional.empty();
    }

    private void cover(RootedGraph rooted, boolean won) {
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
        coverage.note(
                "a bouquet rooted at its centre",
                RecognisedBouquet.at(rooted.root(), graph, new Geography(graph)).isPresent());
    }

    private static Stream<RootedGraph> withoutAnEdge(RootedGraph rooted) {
        return IntStream.range(0, rooted.graph().edges().size()).mapToObj(index -> {
            List<Graph.Edge> edges = new ArrayList<>(rooted.graph().edges());
            edges.remove(index);
            return new RootedGraph(new Graph(rooted.graph().vertices(), edges), rooted.root());
        });
    }
}
