package org.whowins.tools.graph;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Game;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.Json;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.GraphGame;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.Structure;
import org.whowins.tools.graph.format.GraphStream;
import org.whowins.tools.graph.format.NamedGraph;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.PositionSource;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;

/** Tries a rule on every start of every graph in a stream, and keeps only the failures. It serves one search. */
public final class GraphFile implements PositionSource<RootedGraph> {
    /** Each root costs a pass over the edges, even where the solver gives up at once. */
    private static final int MOST_EDGES = 2000;

    private final GraphStream stream;
    private final String name;
    private final boolean free;
    private final boolean within;
    private final Consumer<String> news;
    private final List<Mismatch> failures = new ArrayList<>();
    private long graphs;
    private long skipped;
    private Optional<String> firstTooHard = Optional.empty();

    /**
     * @param name what a message calls the stream
     * @param free whether each player starts with any edge
     * @param within whether to read on past a failure, and to shrink none
     * @param news is told what the reader left out or took for granted
     */
    public GraphFile(GraphStream stream, String name, boolean free, boolean within, Consumer<String> news) {
        this.stream = stream;
        this.name = name;
        this.free = free;
        this.within = within;
        this.news = news;
    }

    @Override
    public Game<RootedGraph> game() {
        return new GraphGame(GraphGame.LONG_REACH, free);
    }

    @Override
    public Budget usualBudget() {
        return Budget.unlimited();
    }

    @Override
    public Effort effort() {
        return Effort.GRAPHS;
    }

    /** @throws Undecided if nothing failed but a graph was too hard, or none met the condition */
    @Override
    public Searched<RootedGraph> search(Refuter<RootedGraph> refuter, long seed, List<Integer> hints, Budget budget)
            throws IOException {
        for (NamedGraph named = stream.next(); named != null; named = stream.next()) {
            graphs++;
            named.notes().forEach(note -> news.accept("whowins: note: " + GraphWording.printable(note)));
            Optional<Mismatch> last = tryEachStart(named, refuter, budget);
            if (last.isPresent()) {
                return endedBy(last.get(), refuter.conclude(last.map(Mismatch::failure), seed, budget));
            }
        }
        if (skipped == graphs) {
            throw new BadInput(name + " has no graph that is connected and has neither loops nor parallel edges");
        }
        if (!failures.isEmpty()) {
            failures.sort(Mismatch.SMALLEST_FIRST);
            return new Searched<>(
                    refuter.unshrunk(failures.get(0).failure(), seed, budget), coverage() + exceptions(), facts());
        }
        if (firstTooHard.isPresent()) {
            throw new Undecided(
                    Undecided.Reason.WORK,
                    firstTooHard.get() + ". The rule was not refuted in " + refuter.tally() + ".");
        }
        return new Searched<>(refuter.conclude(Optional.empty(), seed, budget), coverage(), facts());
    }

    /** Returns the failure that ends the search, if this graph has one. */
    private Optional<Mismatch> tryEachStart(NamedGraph named, Refuter<RootedGraph> refuter, Budget budget) {
        Graph graph = named.graph();
        if (!isConnectedAndSimple(graph)) {
            skipped++;
            return Optional.empty();
        }
        if (graph.edges().size() > MOST_EDGES) {
            noteTooHard(named, "has more than " + MOST_EDGES + " edges");
            return Optional.empty();
        }
        for (int root = 0; root < (free ? 1 : graph.vertices()); root++) {
            Optional<Mismatch> found = refuter.failureOn(new RootedGraph(graph, root, free), budget)
                    .map(failure -> new Mismatch(named, place(named), failure));
            if (found.isPresent() && (!within || found.get().failure().threw())) {
                return found;
            }
            found.ifPresent(failures::add);
        }
        if (refuter.tally().unjudged() > 0) {
            noteTooHard(named, "is beyond the solver's reach");
        }
        return Optional.empty();
    }

    private void noteTooHard(NamedGraph named, String why) {
        firstTooHard = firstTooHard.or(() -> Optional.of(place(named) + " " + why));
    }

    private Searched<RootedGraph> endedBy(Mismatch first, Refutation<RootedGraph> refutation) {
        return new Searched<>(
                refutation,
                "The first failure is " + first + "." + first.legend(),
                facts().put("firstRoot", first.rootName()));
    }

    private ObjectNode facts() {
        ObjectNode facts = Json.object().put("graphs", graphs).put("skipped", skipped);
        if (within) {
            facts.put("mismatches", failures.size())
                    .putPOJO("exceptions", failures.stream().map(Mismatch::json).toList());
            firstTooHard.ifPresent(limit -> facts.put("undecided", limit));
        }
        return facts;
    }

    private String coverage() {
        return "Read " + Counts.of(graphs, "graph") + " from " + name
                + (skipped == 0 ? "." : ", and skipped " + Counts.of(skipped) + " as not connected or not simple.");
    }

    private String exceptions() {
        String more =
                firstTooHard.map(limit -> ", and may have more, since " + limit).orElse("");
        String list = failures.stream()
                .map(one -> "\n  " + one + ": " + Counts.of(one.edges(), "edge"))
                .collect(Collectors.joining());
        String legend = failures.get(0).legend();
        return " The rule has " + Counts.of(failures.size(), "exception") + more + ". Smallest first:" + list
                + (legend.isEmpty() ? "" : "\nThe first is the counterexample." + legend);
    }

    private String place(NamedGraph named) {
        return "graph " + graphs + " of " + name + (named.title().isEmpty() ? "" : " (" + named.title() + ")");
    }

    private static boolean isConnectedAndSimple(Graph graph) {
        if (graph.vertices() == 0 || graph.vertices() > graph.edges().size() + 1) {
            return false;
        }
        Structure shape = new Structure(new RootedGraph(graph, 0));
        return shape.isConnected() && shape.isSimple();
    }
}
