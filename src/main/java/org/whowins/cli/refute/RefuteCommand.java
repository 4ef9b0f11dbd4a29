package org.whowins.cli.refute;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameArgument;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.cli.graph.GraphInput;
import org.whowins.core.model.Case;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.tools.graph.GeneratedGraphs;
import org.whowins.tools.graph.GraphFile;
import org.whowins.tools.refute.Conjecture;
import org.whowins.tools.refute.PositionSource;
import org.whowins.tools.refute.RefuteResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

@Command(
        name = "refute",
        description = "Finds and shrinks a counterexample to your rule for who wins.",
        sortOptions = false,
        footer = {
            "%nNames that a rule may use:",
            "  FILE     n, sum (long), min, max, xor, gcd, odd, L, R, w, and a tuple's own",
            "  cycle    n, min, sum; L and R, the edges before the first minimum and after",
            "           the last; w, the weights clockwise from the token (int[])",
            "  bouquet  cycles; odd, how many have an odd length; edges; lengths (int[])",
            "  graph    vertices, edges, rootDegree; cactus, whether every edge lies on",
            "           exactly one cycle; a cactus's cycles and odd; root, tree, bipartite,",
            "           bouquet, bridges, girth; g, a JGraphT Graph<Integer, DefaultEdge>",
            "%nExamples:",
            "  whowins refute Nim.java 'n %% 2 == 1 || min != max'",
            "  whowins refute cycle 'n %% 2 == 1' --given 'min > 0'",
            "  whowins refute graph 'odd %% 2 == 1' --given cactus",
            "  nauty-geng -c -d2 6 | whowins refute graph 'edges %% 2 == 1' -"
        })
public final class RefuteCommand extends AnsweringCommand {

    private static final String GRAPH = "graph";
    private static final String WAITING =
            "whowins: note: waiting for graphs on standard input. To have graphs generated, add < /dev/null";
    private static final String STANDARD_INPUT = "-";
    private static final Set<String> FOR_GRAPHS =
            Set.of("--repeats", "--format", "--columns", "--encoding", "--free-start", "--within");

    private final Watchdog watchdog = new Watchdog(GameArgument.PATIENCE);

    @Parameters(index = "0", paramLabel = "GAME", description = "The game: graph, " + GameArgument.HELP)
    private String game;

    @Parameters(
            index = "1",
            paramLabel = "RULE",
            description =
                    "A Java boolean expression, in quotes, that should be true exactly when the first player wins."
                            + " If it begins with a minus sign, put -- before it.")
    private String text;

    @Option(names = "--given", paramLabel = "CONDITION", description = "Try only positions on which this is true.")
    private String given;

    @Option(names = "--seed", paramLabel = "N", description = "Repeat the run that had this seed.")
    private long seed = new Random().nextInt(1_000_000);

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The time to search. Default: 60, and no limit for a FILE of graphs.")
    private String timeout;

    @Option(names = "--out", paramLabel = "DIR", description = "Also write the result as DIR/index.html.")
    private Path out;

    @Unmatched
    private List<String> surplus = new ArrayList<>();

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "FILE",
            description =
                    "For graph: try every root of these graphs; - is standard input. Without it, piped graphs are read, or else some are generated.")
    private String file;

    @Mixin
    private GraphInput input;

    @Option(
            names = "--free-start",
            description = "For graph: the rule is about the game in which each player starts with any edge.")
    private boolean free;

    @Option(names = "--within", description = "For graph: list every exception in FILE, and shrink none.")
    private boolean within;

    @Option(names = "--misere", description = GameArgument.MISERE)
    private boolean misere;

    @Override
    public Integer call() {
        OutputFolder.prepare(out);
        return keepingThePageTrue(out, "refute", OptionalLong.of(seed), () -> watchdog.supervise(this::refute));
    }

    private int refute() throws IOException {
        checkUsage();
        return game.equals(GRAPH)
                ? refuteOnGraphs()
                : refute(new PositionSource.Generated<>(GameArgument.load(game, misere, watchdog)));
    }

    private int refuteOnGraphs() throws IOException {
        boolean named = file != null && !file.equals(STANDARD_INPUT);
        try (BufferedInputStream in =
                new BufferedInputStream(InputFile.open(file, terminal().in()))) {
            if (file != null || terminal().awaitInput(in, WAITING)) {
                return refute(
                        new GraphFile(input.open(in, file), named ? file : "standard input", free, within, this::say));
            }
        }
        if (within) {
            throw new BadInput("--within needs a file of graphs after the rule, or - for standard input");
        }
        return refute(new GeneratedGraphs(free));
    }

    private <T extends Case> int refute(PositionSource<T> source) throws IOException {
        Conjecture conjecture = new Conjecture(text, given);
        Optional<Duration> time = Optional.ofNullable(timeout).map(seconds -> Words.seconds("--timeout", seconds, 1));
        RefuteResult<T> result = conjecture.attack(source, seed, time, watchdog, progress());
        String repeat = repeatCommand(OptionalLong.of(seed));
        answer(result.json(), result.text(repeat));
        if (out != null) {
            writePage(out, "The " + result.game().name() + " rule " + conjecture, result.evidence(repeat), repeat);
        }
        return result.isRefuted() ? Exit.FAILED : Exit.OK;
    }

    private void checkUsage() {
        if (!game.equals(GRAPH)) {
            refuseAnyOf(FOR_GRAPHS, "is only for 'refute graph'");
            if (file != null) {
                surplus.add(0, file);
            }
        }
        for (String word : surplus) {
            if (word.matches("--?[a-zA-Z].*")) {
                throw new BadInput("unknown option '" + word + "'. See 'whowins refute --help'.");
            }
        }
        if (!surplus.isEmpty()) {
            throw new BadInput("'" + String.join(" ", surplus) + "' is left over. Put the rule, and the condition too,"
                    + " in straight quotes, so that the shell passes each as one word.");
        }
    }
}
