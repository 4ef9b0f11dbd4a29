package org.whowins.games.geography;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Features;
import org.whowins.core.model.Game;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Players;
import org.whowins.core.model.Shrinker;
import org.whowins.core.solver.Confirmation;
import org.whowins.games.geography.solver.GraphSolver;
import org.whowins.games.geography.solver.Limits;
import org.whowins.games.geography.solver.Shapes;

/** Connected simple graphs with a root, or with a free start. No criterion is known for them, so a graph beyond the solver's reach is not judged. */
public final class GraphGame implements Game<RootedGraph> {
    /** For a generated graph, which another can replace. */
    public static final long SHORT_REACH = 20_000;

    /** For a graph that the user chose, with all its roots. */
    public static final long LONG_REACH = 20_000_000;

    private final long reach;
    private final boolean free;
    private final Shapes shapes = new Shapes(Limits.NONE.memoBytes());
    private Graph latest;
    private GraphSolver solver;

    /** @param reach the positions that the solver may visit on one graph */
    public GraphGame(long reach, boolean free) {
        this.reach = reach;
        this.free = free;
    }

    private RootedGraph started(RootedGraph rooted) {
        return free ? new RootedGraph(rooted.graph(), 0, true) : rooted;
    }

    /** The same for isomorphic small graphs. */
    private RootedGraph canonical(RootedGraph rooted) {
        return free
                ? started(IntStream.range(0, rooted.graph().vertices())
                        .mapToObj(root -> Labelling.canonical(new RootedGraph(rooted.graph(), root)))
                        .min(Comparator.comparing(String::valueOf))
                        .orElseThrow())
                : Labelling.canonical(rooted);
    }

    private static boolean wins(GraphSolver solver, RootedGraph rooted) {
        return rooted.free() ? solver.play(rooted.start(), 1).firstPlayerWins() : solver.firstPlayerWins(rooted.root());
    }

    @Override
    public String name() {
        return "graph";
    }

    @Override
    public Features<RootedGraph> features() {
        return free ? GraphFeatures.UNROOTED : GraphFeatures.ROOTED;
    }

    @Override
    public RootedGraph draw(Random random, List<Integer> hints) {
        return started(GraphDraw.of(random, hints));
    }

    @Override
    public String range() {
        return "connected simple graphs that the solver can judge";
    }

    @Override
    public Shrinker<RootedGraph> shrinker() {
        Shrinker<RootedGraph> rooted = new GraphShrinker();
        return free
                ? from -> rooted.smaller(new RootedGraph(from.graph(), 0))
                        .filter(to ->
                                to.graph().edges().size() < from.graph().edges().size())
                        .map(this::started)
                : rooted;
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
            solver = new GraphSolver(latest, Limits.ofPositions(reach), shapes);
        }
        try {
            return Optional.of(new Judgement(wins(solver, rooted), Judgement.Judge.SOLVER));
        } catch (LimitReached beyondReach) {
            return Optional.empty();
        }
    }

    @Override
    public Judgement confirm(RootedGraph rooted) {
        return Confirmation.of(
                new Judgement(wins(patientSolver(rooted), rooted), Judgement.Judge.SOLVER),
                new Geography(rooted.graph()),
                Geography.Position.start(rooted.start()),
                1 + rooted.graph().edges().size() / 256);
    }

    /** It ends with the {@link SmallGraphs}, whatever the budget. It also offers graphs of the bound's own size, so that every seed ends at the same one. */
    @Override
    public boolean sweep(Optional<RootedGraph> bound, long budget, Predicate<RootedGraph> visitor) {
        Optional<RootedGraph> end = bound.map(this::canonical);
        return SmallGraphs.visit(rooted -> free && !canonical(rooted).graph().equals(rooted.graph())
                || !end.equals(Optional.of(started(rooted))) && visitor.test(started(rooted)));
    }

    @Override
    public List<String> line(RootedGraph rooted) {
        Geography.Play play = patientSolver(rooted).play(rooted.start());
        return Players.line(
                play.line().stream()
                        .map(move -> "goes from " + move.from() + " to " + move.to())
                        .toList(),
                play.finished(),
                play.firstPlayerWins());
    }

    /** For a graph that was judged before, perhaps with the help of what its other roots had left in the memo. */
    private GraphSolver patientSolver(RootedGraph rooted) {
        return new GraphSolver(rooted.graph(), Limits.ofPositions(4 * reach), shapes);
    }
}
