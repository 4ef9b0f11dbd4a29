package org.whowins.cli.refute;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.LimitReached;
import org.whowins.core.shrink.Failure;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.Structure;
import org.whowins.tools.graph.format.GraphStream;
import org.whowins.tools.graph.format.NamedGraph;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;

/** Tries a rule on every start of every graph in a stream, and keeps only the failures. */
public final class GraphFile {
    /** Each root costs a pass over the edges, even where the solver gives up at once. */
    private static final int MOST_EDGES = 2000;

    /** A start on which the rule fails, and where it is in the stream. */
    record Mismatch(NamedGraph named, String place, Failure<RootedGraph> failure) {
        /** Null for the free start. */
        String rootName() {
            return failure.position().free()
                    ? null
                    : named.names().get(failure.position().root());
        }

        /** Which vertex has which number, unless the names are those numbers. */
        String legend() {
            int vertices = named.graph().vertices();
            return IntStream.range(0, vertices)
                            .allMatch(v -> named.names().get(v).equals(Integer.toString(v)))
                    ? ""
                    : IntStream.range(0, vertices)
                            .mapToObj(vertex -> vertex + " = " + named.names().get(vertex))
                            .collect(Collectors.joining(", ", " Its vertices are numbered ", "."));
        }

        @Override
        public String toString() {
            return place + (rootName() == null ? "" : ", rooted at '" + rootName() + "'");
        }
    }

    private final List<Mismatch> failures = new ArrayList<>();
    private final GraphStream stream;
    private final String name;
    private final Consumer<String> notes;
    private NamedGraph current;

    private long graphs;
    private long skipped;
    private Optional<String> firstTooHard = Optional.empty();

    /**
     * @param name what a message calls the stream
     * @param notes is told what the reader left out or took for granted
     */
    public GraphFile(GraphStream stream, String name, Consumer<String> notes) {
        this.notes = notes;
        this.stream = stream;
        this.name = name;
    }

    /**
     * @param within whether to read on past a failure, and to shrink none
     * @throws LimitReached if nothing failed but a graph was too hard, or none met the condition
     */
    public Refutation<RootedGraph> search(Refuter<RootedGraph> refuter, long seed, boolean free, boolean within) {
        while (advance()) {
            current.notes().forEach(notes);
            Graph graph = current.graph();
            if (graph.vertices() == 0 || !isConnectedAndSimple(graph)) {
                skipped++;
                continue;
            }
            boolean tooLarge = graph.edges().size() > MOST_EDGES;
            for (int root = 0; root < (free ? 1 : graph.vertices()) && !tooLarge; root++) {
                Optional<Failure<RootedGraph>> failure = refuter.failureOn(new RootedGraph(graph, root, free));
                failure.ifPresent(found -> failures.add(new Mismatch(current, place(), found)));
                if (failure.isPresent() && (!within || failure.get().threw())) {
                    failures.subList(0, failures.size() - 1).clear();
                    return refuter.conclude(seed);
                }
            }
            if (firstTooHard.isEmpty() && (tooLarge || refuter.tally().unjudged() > 0)) {
                firstTooHard = Optional.of(place()
                        + (tooLarge ? " has more than " + MOST_EDGES + " edges" : " is beyond the solver's reach"));
            }
        }
        if (skipped == graphs) {
            throw new BadInput(name + " has no graph that is connected and has neither loops nor parallel edges");
        }
        if (!failures.isEmpty()) {
            failures.sort(Comparator.comparing(
                            (Mismatch one) -> one.named.graph().edges().size())
                    .thenComparing(one -> one.named.graph().vertices()));
            return refuter.unshrunk(failures.get(0).failure, seed);
        }
        if (firstTooHard.isPresent()) {
            throw new LimitReached(firstTooHard.get() + ". The rule was not refuted in " + refuter.tally() + ".");
        }
        return refuter.conclude(seed);
    }

    /** How many graphs were read. After a failure, that is the failing one's number. */
    public long graphs() {
        return graphs;
    }

    /** Smallest first. */
    List<Mismatch> failures() {
        return failures;
    }

    Optional<String> firstTooHard() {
        return firstTooHard;
    }

    /** How many of them were not connected or not simple. */
    public long skipped() {
        return skipped;
    }

    /** After a search that found nothing, what it covered. */
    public String coverage() {
        return "Read " + Counts.of(graphs, "graph") + " from " + name
                + (skipped == 0 ? "." : ", and skipped " + Counts.of(skipped) + " as not connected or not simple.");
    }

    private String place() {
        return "graph " + graphs + " of " + name + (current.title().isEmpty() ? "" : " (" + current.title() + ")");
    }

    private boolean advance() {
        try {
            current = stream.next();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        graphs += current == null ? 0 : 1;
        return current != null;
    }

    private static boolean isConnectedAndSimple(Graph graph) {
        if (graph.vertices() > graph.edges().size() + 1) {
            return false;
        }
        Structure shape = new Structure(new RootedGraph(graph, 0));
        return shape.isConnected() && shape.isSimple();
    }
}
