package org.whowins.cli.graph;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.OutputFolder;
import org.whowins.core.model.Undecided;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.tools.graph.FigureFile;
import org.whowins.tools.graph.GraphCensus;
import org.whowins.tools.graph.GraphQuestion;
import org.whowins.tools.graph.GraphRun;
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
    private QuestionOptions asked;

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

    @Override
    public Integer call() {
        GraphQuestion question = asked.question();
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadInput("--threads must be from 1 to " + MOST_THREADS);
        }
        if (csv && json) {
            throw new BadInput("give one of --csv and --json");
        }
        OutputFolder.prepare(out);
        GraphRun.Form form = json ? GraphRun.Form.JSON : csv ? GraphRun.Form.CSV : GraphRun.Form.TEXT;
        GraphRun.Plan plan = new GraphRun.Plan(
                question,
                form,
                threads,
                out != null,
                Optional.ofNullable(figure).map(FigureFile::at));
        GraphRun run = new GraphRun(plan, terminal(), this::say);
        return CtrlC.during(() -> solve(run), run::interrupt, terminal());
    }

    private int solve(GraphRun run) throws IOException {
        try (InputStream in = InputFile.open(file, terminal().in())) {
            GraphRun.Result result = run.solve(input.open(in, file));
            if (out != null && result.census().graphs() > 0) {
                writePage(out, "graph.ftlh", result.pageModel());
            }
            return conclude(result);
        }
    }

    private int conclude(GraphRun.Result result) {
        GraphCensus census = result.census();
        if (result.fault().isPresent()) {
            throw new BadInput(result.fault().get());
        }
        if (result.interrupted()) {
            throw new Undecided(Undecided.Reason.INTERRUPTED, "interrupted. So far:\n" + census);
        }
        // A part of a split census may be empty, so an empty pipe is no error.
        if (census.graphs() == 0 && file != null && !file.equals("-")) {
            throw new BadInput(file + " holds no graph");
        }
        if (census.graphs() != 1) {
            say(census.graphs() == 0 ? "whowins: the input holds no graph" : census.toString());
        }
        return census.undecided() > 0 ? Exit.UNDECIDED : Exit.OK;
    }
}
