package org.whowins.cli.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.whowins.cli.command.Terminal;
import org.whowins.cli.graph.GraphInput;
import org.whowins.cli.graph.GraphWording;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Features;
import org.whowins.core.model.Game;
import org.whowins.core.report.Json;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.games.geography.GraphFeatures;
import org.whowins.games.geography.GraphGame;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.SmallGraphs;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;

/** The graphs of {@code refute graph}: those of a file or a pipe, or else generated ones. */
final class GraphSource implements PositionSource<RootedGraph> {
    private static final String STANDARD_INPUT = "-";

    private final GraphInput input;
    private final boolean free;
    private final boolean within;
    private final Terminal terminal;
    private String file;
    private GraphFile graphs;

    /** @param file null if none was named */
    GraphSource(String file, GraphInput input, boolean free, boolean within, Terminal terminal) {
        this.free = free;
        this.within = within;
        this.file = file;
        this.input = input;
        this.terminal = terminal;
    }

    @Override
    public List<String> parameters() {
        return file == null ? List.of() : List.of(file);
    }

    @Override
    public Features<RootedGraph> features() {
        return free ? GraphFeatures.UNROOTED : GraphFeatures.ROOTED;
    }

    /** A pipe that holds data counts as {@code -}. Waiting to see would hang under a parent that leaves the pipe open. */
    @Override
    public Game<RootedGraph> game() throws IOException {
        if (file == null && isInputWaiting()) {
            file = STANDARD_INPUT;
        }
        if (within && file == null) {
            throw new BadInput("--within needs a file of graphs after the rule, or - for standard input");
        }
        return new GraphGame(file == null ? GraphGame.SHORT_REACH : GraphGame.LONG_REACH, free);
    }

    @Override
    public Effort effort() {
        return Effort.GRAPHS;
    }

    @Override
    public Refutation<RootedGraph> search(Refuter<RootedGraph> refuter, long seed, List<Integer> hints)
            throws IOException {
        if (file != null) {
            return searchFile(refuter, seed);
        }
        Refutation<RootedGraph> refutation = refuter.run(seed, hints);
        // A verdict on generated graphs must not pass for one on the graphs of a slow pipe.
        if (isInputWaiting()) {
            throw new BadInput("input arrived after the search of generated graphs had begun; write - after the rule"
                    + " to wait for it, or add < /dev/null to ignore it");
        }
        return refutation;
    }

    /** At a console, what is typed ahead is meant for the shell. */
    private boolean isInputWaiting() throws IOException {
        return System.console() == null && terminal.in().available() > 0;
    }

    private Refutation<RootedGraph> searchFile(Refuter<RootedGraph> refuter, long seed) throws IOException {
        try (InputStream in = InputFile.open(file, terminal.in())) {
            graphs = new GraphFile(
                    input.open(in, file),
                    file.equals(STANDARD_INPUT) ? "standard input" : file,
                    note -> terminal.err().println("whowins: note: " + GraphWording.printable(note)));
            return graphs.search(refuter, seed, free, within);
        }
    }

    @Override
    public String origin(boolean failed, ObjectNode object) {
        if (graphs == null) {
            return failed
                    ? ""
                    : "The graphs were generated: all of up to " + SmallGraphs.MOST_EDGES + " edges, and random ones.";
        }
        object.put("graphs", graphs.graphs()).put("skipped", graphs.skipped());
        if (within) {
            return graphs.coverage() + exceptions(object);
        }
        if (!failed) {
            return graphs.coverage();
        }
        object.put("firstRoot", graphs.failures().get(0).rootName());
        return "The first failure is " + graphs.failures().get(0) + "."
                + graphs.failures().get(0).legend();
    }

    private String exceptions(ObjectNode object) {
        List<GraphFile.Mismatch> all = graphs.failures();
        object.put("mismatches", all.size())
                .putPOJO(
                        "exceptions",
                        all.stream()
                                .map(one -> Json.object()
                                        .put("graph", one.named().title())
                                        .put("inputLine", one.named().line())
                                        .put("root", one.rootName())
                                        .put("vertices", one.named().graph().vertices())
                                        .put(
                                                "edges",
                                                one.named().graph().edges().size()))
                                .toList());
        graphs.firstTooHard().ifPresent(limit -> object.put("undecided", limit));
        return all.isEmpty()
                ? ""
                : " The rule has " + Counts.of(all.size(), "exception")
                        + graphs.firstTooHard()
                                .map(limit -> ", and may have more, since " + limit)
                                .orElse("") + ". Smallest first:"
                        + all.stream()
                                .map(one -> "\n  " + one + ": "
                                        + Counts.of(one.named().graph().edges().size(), "edge"))
                                .collect(Collectors.joining())
                        + (all.get(0).legend().isEmpty()
                                ? ""
                                : "\nThe first is the counterexample."
                                        + all.get(0).legend());
    }
}
