package org.whowins.cli.graph;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.OutputFolder;
import org.whowins.core.model.LimitReached;
import org.whowins.core.report.Json;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.games.geography.solver.Shapes;
import org.whowins.tools.graph.format.GraphStream;
import org.whowins.tools.graph.format.NamedGraph;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "graph",
        description = {
            "Solve edge geography on any graph, or on each graph of a stream.",
            "Give one of --root, --all-roots, --free-start and --tokens."
        },
        footer = "%nExamples:%n  printf 'a b\\nb c\\nc a\\n' | whowins graph --root a --out triangle"
                + "%n  nauty-geng -c 7 | whowins graph --all-roots --json")
public final class GraphCommand extends AnsweringCommand {
    private static final int MOST_THREADS = 4096;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The input. The default is standard input.")
    private String file;

    @Mixin
    private GraphQuestion question;

    @Mixin
    private GraphInput input;

    @Option(names = "--threads", paramLabel = "N", description = "Graphs solved at once. The default is one a core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--out", paramLabel = "DIR", description = "Also draw the games in DIR/index.html.")
    private Path out;

    @Option(names = "--csv", description = "Print a row for each graph and root, with the features that rules have.")
    private boolean csv;

    @Option(
            names = "--figure",
            paramLabel = "FILE",
            description = "Draw the graph and its line of play as a .svg, .tex or .dot file.")
    private Path figure;

    private final Shapes shapes = new Shapes(Runtime.getRuntime().maxMemory() / 2);
    private final GraphCensus census = new GraphCensus();
    private final GraphPage page = new GraphPage();
    private final StringBuilder unprinted = new StringBuilder();
    private long read;
    private volatile boolean interrupted;

    private record Result(SolvedGraph solved, String text) {}

    @Override
    public Integer call() {
        question.check();
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadInput("--threads must be from 1 to " + MOST_THREADS);
        }
        if (csv && json) {
            throw new BadInput("give one of --csv and --json");
        }
        OutputFolder.prepare(out);
        if (figure != null) {
            GraphFigure.check(figure);
        }
        Thread main = Thread.currentThread();
        return CtrlC.during(
                this::solveAll,
                () -> {
                    interrupted = true;
                    main.interrupt();
                },
                terminal());
    }

    private int solveAll() throws IOException {
        try (InputStream in = InputFile.open(file, terminal().in())) {
            GraphStream graphs = input.open(in, file);
            try (InOrder<Result> results = new InOrder<>(() -> job(graphs), threads)) {
                for (Result result = results.next(); result != null && !interrupted; result = results.next()) {
                    tell(result);
                    if (!results.isReady() || unprinted.length() > 1 << 16) {
                        print();
                    }
                }
            } finally {
                print();
            }
        } catch (BadInput | LimitReached fault) {
            if (!interrupted) {
                String message = GraphWording.printable(fault.getMessage());
                writePage("The input broke off at " + message);
                throw new BadInput(message);
            }
        }
        if (interrupted) {
            Thread.interrupted();
            terminal().err().println("whowins: undecided: interrupted. So far:\n" + census);
            writePage("The run was interrupted.");
            return Exit.UNDECIDED;
        }
        // A part of a split census may be empty, so an empty pipe is no error.
        if (census.graphs() == 0 && file != null && !file.equals("-")) {
            throw new BadInput(file + " holds no graph");
        }
        if (census.graphs() != 1) {
            terminal().err().println(census.graphs() == 0 ? "whowins: the input holds no graph" : census);
        }
        writePage("");
        return census.undecided() > 0 ? Exit.UNDECIDED : Exit.OK;
    }

    private InOrder.Job<Result> job(GraphStream graphs) throws IOException {
        NamedGraph named = graphs.next();
        if (named == null) {
            return null;
        }
        int[] starts = question.tokens(named);
        long size = (long) named.graph().edges().size() + named.graph().vertices();
        boolean brief = graphs.isLineByLine();
        boolean shown = out != null && read++ < GraphPage.MOST_GRAPHS;
        // A thread has a memo and a line being explored, and each is there one and a half times while it doubles.
        long memoBytes = Runtime.getRuntime().maxMemory() / 6 / threads;
        return new InOrder.Job<>((int) (1 + size / 64), () -> {
            SolvedGraph solved = question.solve(
                    named,
                    starts,
                    memoBytes,
                    shapes,
                    !brief && !csv || json || shown,
                    shown ? GraphPage.MOST_POSITIONS : 0);
            GraphWording wording = new GraphWording(solved);
            return new Result(
                    solved,
                    json
                            ? Json.oneLine(solved.json())
                            : csv ? GraphRows.of(solved) : brief ? wording.oneLine() : wording.atLength());
        });
    }

    private void tell(Result result) throws IOException {
        NamedGraph named = result.solved.named();
        census.add(result.solved);
        named.notes().forEach(note -> terminal().err().println("whowins: note: " + GraphWording.printable(note)));
        if (csv && census.graphs() == 1) {
            unprinted.append(GraphRows.header()).append(System.lineSeparator());
        }
        unprinted.append(result.text).append(result.text.isEmpty() ? "" : System.lineSeparator());
        result.solved
                .limit()
                .ifPresent(
                        limit -> terminal().err().println("whowins: undecided: line " + named.line() + ": " + limit));
        if (out != null && page.hasRoom()) {
            page.add(new GraphWording(result.solved).section());
        }
        if (figure != null && census.graphs() <= 2) {
            terminal()
                    .err()
                    .println(
                            census.graphs() == 1
                                    ? "Figure: " + new GraphFigure(result.solved).write(figure)
                                    : "whowins: note: the figure shows only the first graph");
        }
    }

    private void print() throws IOException {
        terminal().out().print(unprinted);
        unprinted.setLength(0);
        terminal().checkOutput();
    }

    private void writePage(String remark) {
        if (out != null && census.graphs() > 0) {
            writePage(out, "graph.ftlh", page.model(census.graphs(), census.total(), remark));
        }
    }
}
