package org.whowins.cli.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.whowins.cli.graph.GraphInput;
import org.whowins.cli.graph.GraphWording;
import org.whowins.format.BadInput;
import org.whowins.format.InputFile;
import org.whowins.game.Game;
import org.whowins.games.Vocabularies;
import org.whowins.games.geography.GraphGame;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.SmallGraphs;
import org.whowins.refute.Effort;
import org.whowins.refute.Refutation;
import org.whowins.refute.Refuter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "graph",
        description = "Refutes a rule for edge geography on connected simple graphs with a root.",
        footer = {
            "%nNames:",
            "  vertices, edges  how many there are",
            "  rootDegree       the number of edges at the root",
            "  cactus           whether every edge lies on exactly one cycle (boolean)",
            "  cycles, odd      a cactus's cycles, and how many have an odd length",
            "%nExamples:",
            "  whowins refute graph 'odd %% 2 == 1' --given cactus",
            "  nauty-geng -c -d2 6 | whowins refute graph 'edges %% 2 == 1' -"
        })
final class RefuteGraphCommand extends RefuteGameCommand<RootedGraph> {
    private static final String STANDARD_INPUT = "-";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "Try every root of these graphs; - is standard input. Without it, graphs are generated.")
    private String file;

    @Mixin
    private GraphInput input;

    private GraphFile graphs;

    RefuteGraphCommand() {
        super("graph", Vocabularies.GRAPH);
    }

    /** A pipe that holds data counts as {@code -}. Waiting to see would hang under a parent that leaves the pipe open. */
    @Override
    Game<RootedGraph> arena() throws IOException {
        if (file == null && isInputWaiting()) {
            file = STANDARD_INPUT;
        }
        return new GraphGame(file == null ? GraphGame.SHORT_REACH : GraphGame.LONG_REACH);
    }

    @Override
    Effort effort() {
        return Effort.GRAPHS;
    }

    @Override
    Refutation<RootedGraph> search(Refuter<RootedGraph> refuter, long seed, List<Integer> hints) {
        try {
            return file == null ? searchGenerated(refuter, seed, hints) : searchFile(refuter, seed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A verdict on generated graphs must not pass for one on the graphs of a slow pipe. */
    private Refutation<RootedGraph> searchGenerated(Refuter<RootedGraph> refuter, long seed, List<Integer> hints)
            throws IOException {
        Refutation<RootedGraph> refutation = super.search(refuter, seed, hints);
        if (isInputWaiting()) {
            throw new BadInput("input arrived after the search of generated graphs had begun; write - after the rule"
                    + " to wait for it, or add < /dev/null to ignore it");
        }
        return refutation;
    }

    /** At a console, what is typed ahead is meant for the shell. */
    private boolean isInputWaiting() throws IOException {
        return System.console() == null && terminal().in().available() > 0;
    }

    private Refutation<RootedGraph> searchFile(Refuter<RootedGraph> refuter, long seed) throws IOException {
        try (InputStream in = InputFile.open(file, terminal().in())) {
            graphs = new GraphFile(
                    input.open(in, file),
                    file.equals(STANDARD_INPUT) ? "standard input" : file,
                    note -> terminal().err().println("whowins: note: " + GraphWording.printable(note)));
            return graphs.search(refuter, seed);
        }
    }

    @Override
    String origin(boolean failed, ObjectNode object) {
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

    @Override
    List<String> furtherOptions() {
        return input.words();
    }

    @Override
    List<String> furtherParameters() {
        return file == null ? List.of() : List.of(file);
    }
}
