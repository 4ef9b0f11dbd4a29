package org.whowins.cli.graph;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.OutputFolder;
import org.whowins.format.BadInput;
import org.whowins.format.InputFile;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.GraphAnswers;
import org.whowins.games.geography.format.GraphStream;
import org.whowins.games.geography.format.NamedGraph;
import org.whowins.games.geography.solver.Limits;
import org.whowins.games.geography.solver.Shapes;
import org.whowins.report.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "graph",
        description = {
            "Solve edge geography on any graph, or on each graph of a stream.",
            "Reads graph6, sparse6, DOT, GraphML, edge lists and CSV. Give one of --root, --all-roots and --free-start."
        },
        footer = "%nExamples:%n  printf 'a b\\nb c\\nc a\\n' | whowins graph --root a --out triangle"
                + "%n  nauty-geng -c 7 | whowins graph --all-roots --json")
public final class GraphCommand extends AnsweringCommand {
    private static final int MOST_THREADS = 4096;
    private static final int MOST_SECONDS = 1_000_000_000;
    /** The lines of all a graph's roots together. */
    private static final int MOST_MOVES = 1_000_000;
    /** Below what any run needs; it turns away a short sparse6 line that names a billion vertices. */
    private static final int BYTES_PER_VERTEX = 64;

    private static final String NO_MEMORY = "out of memory; give Java more, as in 'java -Xmx8g -jar ...'";

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The input. The default is standard input.")
    private String file;

    @Option(names = "--root", paramLabel = "V", description = "Both tokens start on this vertex. graph6 counts from 0.")
    private String root;

    @Option(names = "--all-roots", description = "Solve the game from each vertex.")
    private boolean allRoots;

    @Option(names = "--free-start", description = "Each player starts with any unused edge (Trail Trap).")
    private boolean freeStart;

    @Mixin
    private GraphInput input;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for each graph. The default is 30.")
    private double timeout = 30;

    @Option(names = "--threads", paramLabel = "N", description = "Graphs solved at once. The default is one a core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--out", paramLabel = "DIR", description = "Also draw the games in DIR/index.html.")
    private Path out;

    private final ThreadLocal<Shapes> shapes = ThreadLocal.withInitial(() -> new Shapes(memoBytes()));

    private record Result(SolvedGraph solved, String text) {}

    @Override
    public Integer call() throws IOException {
        checkOptions();
        GraphCensus census = new GraphCensus();
        GraphPage page = new GraphPage();
        try (InputStream in = InputFile.open(file, terminal().in())) {
            GraphStream graphs = input.open(in, file);
            try (InOrder<Result> results = new InOrder<>(() -> job(graphs), threads)) {
                for (Result result = results.next(); result != null; result = results.next()) {
                    census.add(result.solved);
                    tell(result, page);
                }
            }
        } catch (BadInput fault) {
            String message = GraphWording.printable(fault.getMessage());
            writePage(page, census, "The input broke off at " + message);
            throw new BadInput(message);
        }
        // A part of a split census may be empty, so an empty pipe is no error.
        if (census.graphs() == 0 && file != null && !file.equals("-")) {
            throw new BadInput(file + " holds no graph");
        }
        if (census.graphs() != 1) {
            terminal().err().println(census.graphs() == 0 ? "whowins: the input holds no graph" : census);
        }
        writePage(page, census, "");
        return census.undecided() > 0 ? Exit.UNDECIDED : Exit.OK;
    }

    private void checkOptions() {
        if ((root != null ? 1 : 0) + (allRoots ? 1 : 0) + (freeStart ? 1 : 0) != 1) {
            throw new BadInput("say where play starts with exactly one of --root V, --all-roots and --free-start");
        }
        if (!(timeout > 0 && timeout <= MOST_SECONDS)) {
            throw new BadInput("--timeout must be above 0 and at most " + MOST_SECONDS + " seconds");
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadInput("--threads must be from 1 to " + MOST_THREADS);
        }
        OutputFolder.prepare(out);
    }

    private InOrder.Job<Result> job(GraphStream graphs) throws IOException {
        NamedGraph named = graphs.next();
        if (named == null) {
            return null;
        }
        int start = root == null ? UNPLACED : named.vertex(root).orElseThrow(() -> unknownRoot(named));
        long size = (long) named.graph().edges().size() + named.graph().vertices();
        return new InOrder.Job<>((int) (1 + size / 64), () -> {
            try {
                return worded(named, solve(named.graph(), start, graphs.isLineByLine()), graphs.isLineByLine());
            } catch (OutOfMemoryError e) {
                shapes.remove();
                return worded(named, List.of(GraphAnswer.undecided(start, NO_MEMORY)), graphs.isLineByLine());
            }
        });
    }

    private List<GraphAnswer> solve(Graph graph, int start, boolean brief) {
        long heap = Runtime.getRuntime().maxMemory();
        if (graph.vertices() > heap / BYTES_PER_VERTEX) {
            return List.of(GraphAnswer.undecided(start, NO_MEMORY));
        }
        Limits limits = new Limits(Duration.ofNanos(Math.round(timeout * 1e9)), Long.MAX_VALUE, memoBytes());
        if (!allRoots) {
            return GraphAnswers.of(graph, new int[] {start}, Integer.MAX_VALUE, limits, shapes.get());
        }
        int mostMoves = brief && !json && out == null ? 1 : 1 + MOST_MOVES / (1 + graph.vertices());
        return GraphAnswers.of(graph, IntStream.range(0, graph.vertices()).toArray(), mostMoves, limits, shapes.get());
    }

    /** A thread has two memos and a line being explored, and each is there one and a half times while it doubles. */
    private long memoBytes() {
        return Runtime.getRuntime().maxMemory() / 6 / threads;
    }

    private Result worded(NamedGraph named, List<GraphAnswer> answers, boolean brief) {
        SolvedGraph solved = new SolvedGraph(named, allRoots, answers);
        GraphWording wording = new GraphWording(solved);
        return new Result(solved, json ? Json.oneLine(solved.json()) : brief ? wording.oneLine() : wording.atLength());
    }

    private BadInput unknownRoot(NamedGraph named) {
        List<String> names = named.names();
        String some = names.stream().limit(8).map(name -> "'" + name + "'").collect(Collectors.joining(", "));
        return BadInput.atLine(
                named.line(),
                "the graph that starts here has no vertex '" + root + "'; it has "
                        + (names.isEmpty() ? "none" : some + (names.size() > 8 ? ", ..." : "")));
    }

    private void tell(Result result, GraphPage page) throws IOException {
        NamedGraph named = result.solved.named();
        named.notes().forEach(note -> terminal().err().println("whowins: note: " + GraphWording.printable(note)));
        terminal().out().print(result.text + System.lineSeparator());
        terminal().checkOutput();
        result.solved
                .limit()
                .ifPresent(
                        limit -> terminal().err().println("whowins: undecided: line " + named.line() + ": " + limit));
        if (out != null && page.hasRoom()) {
            page.add(new GraphWording(result.solved).section());
        }
    }

    private void writePage(GraphPage page, GraphCensus census, String remark) {
        if (out != null && census.graphs() > 0) {
            writePage(out, "graph.ftlh", page.model(census.graphs(), census.toString(), remark));
        }
    }
}
