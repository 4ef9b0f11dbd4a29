package org.whowins.games.geography;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.whowins.engine.Confirmation;
import org.whowins.game.Features;
import org.whowins.game.Game;
import org.whowins.game.Judgement;
import org.whowins.game.LimitReached;
import org.whowins.game.Players;
import org.whowins.game.Shrinker;
import org.whowins.game.Undefined;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Limits;

/** Connected simple graphs with a root. No criterion is known for them, so a graph beyond the solver's reach is not judged. */
public final class GraphGame implements Game<RootedGraph> {
    /** For a generated graph, which another can replace. */
    public static final long SHORT_REACH = 20_000;

    /** For a graph that the user chose, with all its roots. */
    public static final long LONG_REACH = 20_000_000;

    public static final Features<RootedGraph> FEATURES = new Features<>(
            List.of(
                    Features.Name.ofInt("vertices"),
                    Features.Name.ofInt("edges"),
                    Features.Name.ofInt("rootDegree"),
                    Features.Name.of("cactus", boolean.class),
                    Features.Name.ofPartialInt("cycles"),
                    Features.Name.ofPartialInt("odd")),
            GraphGame::values);

    private final long reach;
    private Graph latest;
    private GraphSolver solver;

    /** @param reach the positions that the solver may visit on one graph */
    public GraphGame(long reach) {
        this.reach = reach;
    }

    @Override
    public String name() {
        return "graph";
    }

    @Override
    public Features<RootedGraph> features() {
        return FEATURES;
    }

    @Override
    public RootedGraph draw(Random random, List<Integer> hints) {
        return GraphDraw.of(random, hints);
    }

    @Override
    public String range() {
        return "connected simple graphs that the solver can judge";
    }

    @Override
    public Shrinker<RootedGraph> shrinker() {
        return new GraphShrinker();
    }

    /** An edge is an object, and costs as much memory as several numbers. */
    @Override
    public int size(RootedGraph rooted) {
        return 8 * rooted.graph().edges().size();
    }

    /** The roots of one graph, asked in a row, share the solver's memo and its limit. */
    @Override
    public Optional<Judgement> judge(RootedGraph rooted) {
        if (rooted.graph() != latest) {
            latest = rooted.graph();
            solver = new GraphSolver(latest, Limits.ofPositions(reach));
        }
        try { return Optional.of(new Judgement(solver.firstPlayerWins(rooted.root()), Judgement.Judge.SOLVER)); } catch (LimitReached beyondReach) { return Optional.empty(); }
    }

    @Override
    public Judgement confirm(RootedGraph rooted) {
        return Confirmation.of(
                new Judgement(patientSolver(rooted).firstPlayerWins(rooted.root()), Judgement.Judge.SOLVER),
                new Geography(rooted.graph()),
                Geography.Position.start(rooted.root()),
                1 + rooted.graph().edges().size() / 256);
    }

    /** It ends with the {@link SmallGraphs}, whatever the budget. It also offers graphs of the bound's own size, so that every seed ends at the same one. */
    @Override
    public boolean sweep(Optional<RootedGraph> bound, long budget, Predicate<RootedGraph> visitor) {
        Optional<RootedGraph> end = bound.map(Labelling::canonical);
        return SmallGraphs.visit(rooted -> !end.equals(Optional.of(rooted)) && visitor.test(rooted));
    }

    @Override
    public List<String> line(RootedGraph rooted) {
        Geography.Play play = patientSolver(rooted).play(rooted.root());
        return Players.line(
                play.line().stream()
                        .map(move -> "goes from " + move.from() + " to " + move.to())
                        .toList(),
                play.finished(),
                play.firstPlayerWins());
    }

    /** For a graph that was judged before, perhaps with the help of what its other roots had left in the memo. */
    private GraphSolver patientSolver(RootedGraph rooted) {
        return new GraphSolver(rooted.graph(), Limits.ofPositions(4 * reach));
    }

    private static Object[] values(RootedGraph rooted) {
        Structure shape = new Structure(rooted);
        Optional<List<Integer>> cycles = shape.cactusCycles();
        return new Object[] {
            rooted.graph().vertices(),
            rooted.graph().edges().size(),
            shape.rootDegree(),
            cycles.isPresent(),
            cycles.<Object>map(List::size).orElseGet(() -> new Undefined("cycles", "cactus")),
            cycles.<Object>map(lengths ->
                            lengths.stream().mapToInt(length -> length % 2).sum())
                    .orElseGet(() -> new Undefined("odd", "cactus"))
        };
    }
}
