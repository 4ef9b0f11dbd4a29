package org.whowins.cli.refute;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.format.BadInput;
import org.whowins.game.Counts;
import org.whowins.game.LimitReached;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.Structure;
import org.whowins.games.geography.format.GraphStream;
import org.whowins.games.geography.format.NamedGraph;
import org.whowins.refute.Refutation;
import org.whowins.refute.Refuter;

/** Tries a rule on every root of every graph in a stream, up to the first failure, in constant memory. */
public final class GraphFile {
    /** Each root costs a pass over the edges, even where the solver gives up at once. */
    private static final int MOST_EDGES = 2000;

    private final GraphStream stream;
    private final String name;
    private final Consumer<String> notes;
    private NamedGraph current;
    private int root;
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

    /** @throws LimitReached if nothing failed but a graph was too hard, or none met the condition */
    public Refutation<RootedGraph> search(Refuter<RootedGraph> refuter, long seed) {
        while (advance()) {
            current.notes().forEach(notes);
            Graph graph = current.graph();
            if (graph.vertices() == 0 || !isConnectedAndSimple(graph)) {
                skipped++;
                continue;
            }
            boolean tooLarge = graph.edges().size() > MOST_EDGES;
            for (root = 0; root < graph.vertices() && !tooLarge; root++) {
                if (refuter.failsOn(new RootedGraph(graph, root))) {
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
        if (firstTooHard.isPresent()) {
            throw new LimitReached(firstTooHard.get() + ". The rule was not refuted in " + refuter.tally() + ".");
        }
        return refuter.conclude(seed);
    }

    /** How many graphs were read. After a failure, that is the failing one's number. */
    public long graphs() {
        return graphs;
    }

    /** How many of them were not connected or not simple. */
    public long skipped() {
        return skipped;
    }

    /** After a failure, the user's name for its root. */
    public String rootName() {
        return current.names().get(root);
    }

    /** After a failure, where it is. */
    public String failure() {
        return place() + ", rooted at '" + rootName() + "'";
    }

    /** After a failure, which vertex has which number, unless the names are those numbers. */
    public Optional<String> legend() {
        int vertices = current.graph().vertices();
        return IntStream.range(0, vertices).allMatch(v -> current.names().get(v).equals(Integer.toString(v)))
                ? Optional.empty()
                : Optional.of(IntStream.range(0, vertices)
                        .mapToObj(vertex -> vertex + " = " + current.names().get(vertex))
                        .collect(Collectors.joining(", ")));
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
