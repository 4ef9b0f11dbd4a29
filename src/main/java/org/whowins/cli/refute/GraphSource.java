package org.whowins.cli.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.whowins.cli.command.Terminal;
import org.whowins.cli.graph.GraphInput;
import org.whowins.cli.graph.GraphWording;
import org.whowins.format.BadInput;
import org.whowins.format.InputFile;
import org.whowins.game.Features;
import org.whowins.game.Game;
import org.whowins.games.geography.GraphGame;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.SmallGraphs;
import org.whowins.refute.Effort;
import org.whowins.refute.Refutation;
import org.whowins.refute.Refuter;

/** The graphs of {@code refute graph}: those of a file or a pipe, or else generated ones. */
final class GraphSource implements PositionSource<RootedGraph> {
    private static final String STANDARD_INPUT = "-";

    private final GraphInput input;
    private final Terminal terminal;
    private String file;
    private GraphFile graphs;

    /** @param file null if none was named */
    GraphSource(String file, GraphInput input, Terminal terminal) {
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
        return GraphGame.FEATURES;
    }

    /** A pipe that holds data counts as {@code -}. Waiting to see would hang under a parent that leaves the pipe open. */
    @Override
    public Game<RootedGraph> game() throws IOException {
        if (file == null && isInputWaiting()) {
            file = STANDARD_INPUT;
        }
        return new GraphGame(file == null ? GraphGame.SHORT_REACH : GraphGame.LONG_REACH);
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
            return graphs.search(refuter, seed);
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
        if (!failed) {
            return graphs.coverage();
        }
        object.put("firstRoot", graphs.rootName());
        return "The first failure is " + graphs.failure() + "."
                + graphs.legend()
                        .map(names -> " Its vertices are numbered " + names + ".")
                        .orElse("");
    }
}
