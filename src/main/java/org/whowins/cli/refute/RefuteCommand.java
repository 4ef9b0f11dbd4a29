package org.whowins.cli.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameArgument;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.graph.GraphInput;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.Undefined;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.shrink.Failure;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.ShellWords;
import org.whowins.tools.refute.Explanation;
import org.whowins.tools.refute.PastedTest;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;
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
    private static final String RULE = "the rule";
    private static final String GIVEN = "--given";
    private static final String GRAPH = "graph";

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

    @Option(names = GIVEN, paramLabel = "CONDITION", description = "Try only positions on which this is true.")
    private String given;

    @Option(names = "--seed", paramLabel = "N", description = "Repeat the run that had this seed.")
    private long seed = new Random().nextInt(1_000_000);

    @Option(names = "--out", paramLabel = "DIR", description = "Also write the result as DIR/index.html.")
    private Path out;

    @Unmatched
    private List<String> surplus = new ArrayList<>();

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "FILE",
            description =
                    "For graph: try every root of these graphs; - is standard input. Without it, graphs are generated.")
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

    private String repeat;

    @Override
    public Integer call() {
        checkUsage();

        return watchdog.supervise(() -> game.equals(GRAPH)
                ? refute(new GraphSource(file, input, free, within, terminal()))
                : refute(new PositionSource.Generated<>(GameArgument.load(game, misere, watchdog))));
    }

    private <T extends Case> int refute(PositionSource<T> source) throws IOException {
        List<Rule<T>> rules = RuleCompiler.compileAll(
                List.of(RULE, GIVEN), given == null ? List.of(text) : List.of(text, given), source.features());
        Game<T> played = source.game();
        repeat = repeat(source.parameters());
        Predicate<T> condition = given == null ? any -> true : watchdog.watch(GIVEN, rules.get(1));
        Refuter<T> refuter =
                new Refuter<>(played, watchdog.watch(RULE, rules.get(0)), condition, source.effort(), progress());
        List<Integer> hints =
                rules.stream().flatMap(rule -> rule.numbers().stream()).toList();
        Refutation<T> refutation = source.search(refuter, seed, hints);
        ObjectNode object = Json.object()
                .put("refuted", refutation.found().isPresent())
                .put("seed", seed)
                .put("positions", refutation.tally().judged());
        String origin = source.origin(refutation.found().isPresent(), object);
        Evidence evidence = refutation
                .found()
                .map(found -> refuted(explain(played, found, origin), rules.get(0), origin, object))
                .orElseGet(() -> stands(
                        refutation.tally(),
                        origin.isEmpty() ? "The search covers " + played.range() + "." : origin,
                        object));
        if (out != null) {
            String title = "The " + played.name() + " rule " + text + (given == null ? "" : ", given " + given);
            writePage(out, title, evidence.with("seed", seed));
        }
        return Exit.of(evidence.outcome());
    }

    private void checkUsage() {
        if (!game.equals(GRAPH) && file != null) {
            surplus.add(0, file);
        }
        if (!game.equals(GRAPH) && !graphOptions().isEmpty()) {
            throw new BadInput(graphOptions().get(0) + " is only for 'refute graph'");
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
        OutputFolder.prepare(out);
    }

    private static <T extends Case> Explanation<T> explain(Game<T> played, Refutation.Found<T> found, String origin) {
        Failure<T> threw = found.failure();
        if (!threw.threw()) {
            return new Explanation<>(played, found);
        }
        boolean inCondition = threw.subject().equals(Refuter.CONDITION);
        String role = inCondition ? GIVEN : RULE;
        if (threw.cause() instanceof OutOfMemoryError) {
            throw new LimitReached(role + " ran out of memory on " + threw.position());
        }
        if (threw.cause() instanceof Undefined undefined) {
            String guard = undefined.condition();
            throw new BadInput(role + " reads '" + undefined.name() + "', which only a " + guard + " has, on "
                    + threw.position() + ".\n" + paragraph(origin)
                    + (inCondition
                            ? "Begin it with '" + guard + " &&'."
                            : "Add --given " + guard + ", or ask first, as in '" + guard + " ? ... : ...'."));
        }
        throw new BadInput((role + " threw on " + threw.position() + ": " + threw.cause() + "\n" + paragraph(origin)
                        + (inCondition ? "" : "Guard against that in the rule, or narrow the positions with --given."))
                .strip());
    }

    private static String paragraph(String text) {
        return text.isEmpty() ? "" : text + "\n";
    }

    private <T extends Case> Evidence refuted(
            Explanation<T> explanation, Rule<T> rule, String origin, ObjectNode object) {
        boolean firstPlayerWins = explanation.truth().firstPlayerWins();
        String test = PastedTest.of(rule, explanation.found().position(), firstPlayerWins);
        Counterexample found = explanation.counterexample(
                text,
                List.of(
                        new Counterexample.Note("Repeat this run", repeat),
                        new Counterexample.Note("A JUnit test to paste", test)));
        object.putPOJO("counterexample", found.smallest())
                .put("minimal", found.minimal())
                .put("firstPlayerWins", firstPlayerWins)
                .put("judge", explanation.truth().judge().name().toLowerCase(Locale.ROOT))
                .putPOJO("trace", found.trace());
        answer(
                object,
                explanation.text() + (origin.isEmpty() ? "" : origin + "\n\n") + "Repeat this run:\n  " + repeat
                        + "\n\nA JUnit test to paste:\n\n" + test);
        return Evidence.of(
                        "refute-" + game, Kind.REFUTED, Outcome.FAILED, (explanation.headline() + " " + origin).strip())
                .with(found);
    }

    private Evidence stands(Refutation.Count tally, String origin, ObjectNode object) {
        String summary = "The rule was not refuted in " + tally + ". That is no proof. " + origin;
        answer(object, summary + "\n\nRepeat this run:\n  " + repeat);
        return Evidence.of("refute-" + game, Kind.RANDOM, Outcome.HELD, summary)
                .with("positions", tally.judged())
                .with("repeat", repeat);
    }

    private String repeat(List<String> further) {
        List<String> words = new ArrayList<>(List.of("refute", game, "--seed", Long.toString(seed)));
        if (given != null) {
            words.addAll(List.of(GIVEN, given));
        }
        words.addAll(graphOptions());
        if (misere) {
            words.add("--misere");
        }
        List<String> parameters = new ArrayList<>(List.of(text));
        parameters.addAll(further);
        if (parameters.stream().anyMatch(word -> word.startsWith("-") && word.length() > 1)) {
            words.add("--");
        }
        words.addAll(parameters);
        return ShellWords.whowins(words);
    }

    private List<String> graphOptions() {
        return Stream.concat(input.words().stream(), Stream.of(free ? "--free-start" : "", within ? "--within" : ""))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
