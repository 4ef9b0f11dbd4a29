package org.whowins.cli.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.OutputFolder;
import org.whowins.compiler.Rule;
import org.whowins.compiler.RuleCompiler;
import org.whowins.engine.Failure;
import org.whowins.engine.Watchdog;
import org.whowins.evidence.Counterexample;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.format.BadInput;
import org.whowins.format.ShellWords;
import org.whowins.game.Case;
import org.whowins.game.Features;
import org.whowins.game.Game;
import org.whowins.game.LimitReached;
import org.whowins.game.Undefined;
import org.whowins.refute.Effort;
import org.whowins.refute.Explanation;
import org.whowins.refute.PastedTest;
import org.whowins.refute.Refutation;
import org.whowins.refute.Refuter;
import org.whowins.report.Json;
import org.whowins.report.Pages;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/** What {@code refute} does for any game. */
abstract class RefuteGameCommand<T extends Case> extends AnsweringCommand {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final String RULE = "the rule";
    private static final String GIVEN = "--given";

    private final String game;
    private final Features<T> vocabulary;

    @Parameters(
            index = "0",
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

    RefuteGameCommand(String game, Features<T> vocabulary) {
        this.vocabulary = vocabulary;
        this.game = game;
    }

    /** Asked for once, after the rule has compiled. */
    abstract Game<T> arena() throws IOException;

    Effort effort() {
        return Effort.THOROUGH;
    }

    Refutation<T> search(Refuter<T> refuter, long seed, List<Integer> hints) {
        return refuter.run(seed, hints);
    }

    /** Where the positions came from, or the first that failed: as sentences, and as further keys of the object. */
    String origin(boolean failed, ObjectNode object) {
        return "";
    }

    /** The options of this game alone, for the command that repeats the run. */
    List<String> furtherOptions() {
        return List.of();
    }

    /** The parameters that follow the rule in the command that repeats the run. */
    List<String> furtherParameters() {
        return List.of();
    }

    @Override
    public final Integer call() throws IOException {
        checkUsage();
        List<Rule<T>> rules = RuleCompiler.compileAll(
                List.of(RULE, GIVEN), given == null ? List.of(text) : List.of(text, given), vocabulary);
        Game<T> arena = arena();
        Watchdog watchdog = new Watchdog(PATIENCE);
        Predicate<T> condition = given == null ? any -> true : watchdog.watch(GIVEN, rules.get(1));
        Refuter<T> refuter = new Refuter<>(arena, watchdog.watch(RULE, rules.get(0)), condition, effort(), progress());
        List<Integer> hints =
                rules.stream().flatMap(rule -> rule.numbers().stream()).toList();
        Refutation<T> refutation = watchdog.supervise(() -> search(refuter, seed, hints));
        ObjectNode object = Json.object()
                .put("refuted", refutation.found().isPresent())
                .put("seed", seed)
                .put("positions", refutation.tally().judged());
        String origin = origin(refutation.found().isPresent(), object);
        Evidence evidence = refutation
                .found()
                .map(found -> refuted(explain(arena, found, origin), rules.get(0), origin, object))
                .orElseGet(() -> stands(
                        refutation.tally(),
                        origin.isEmpty() ? "The search covers " + arena.range() + "." : origin,
                        object));
        if (out != null) {
            String title = "The " + game + " rule " + text + (given == null ? "" : ", given " + given);
            terminal().err().println("Page: " + Pages.single(out, title, evidence.with("seed", seed)));
        }
        return Exit.of(evidence.outcome());
    }

    private void checkUsage() {
        for (String word : surplus) {
            if (word.matches("--?[a-zA-Z].*")) {
                throw new BadInput("unknown option '" + word + "'. See 'whowins refute " + game + " --help'.");
            }
        }
        if (!surplus.isEmpty()) {
            throw new BadInput("'" + String.join(" ", surplus) + "' is left over. Put the rule, and the condition too,"
                    + " in straight quotes, so that the shell passes each as one word.");
        }
        OutputFolder.prepare(out);
    }

    private Explanation<T> explain(Game<T> arena, Refutation.Found<T> found, String origin) {
        if (!(found.mishap() instanceof Failure.Threw<T> threw)) {
            return new Explanation<>(arena, found, ((Failure.Wrong<T>) found.mishap()).truth());
        }
        String role = threw.inCondition() ? GIVEN : RULE;
        if (threw.thrown() instanceof OutOfMemoryError) {
            throw new LimitReached(role + " ran out of memory on " + threw.position());
        }
        if (threw.thrown() instanceof Undefined undefined) {
            String guard = undefined.condition();
            throw new BadInput(role + " reads '" + undefined.name() + "', which only a " + guard + " has, on "
                    + threw.position() + ".\n" + paragraph(origin)
                    + (threw.inCondition()
                            ? "Begin it with '" + guard + " &&'."
                            : "Add --given " + guard + ", or ask first, as in '" + guard + " ? ... : ...'."));
        }
        throw new BadInput((role + " threw on " + threw.position() + ": " + threw.thrown() + "\n" + paragraph(origin)
                        + (threw.inCondition()
                                ? ""
                                : "Guard against that in the rule, or narrow the positions with --given."))
                .strip());
    }

    private static String paragraph(String text) {
        return text.isEmpty() ? "" : text + "\n";
    }

    private Evidence refuted(Explanation<T> explanation, Rule<T> rule, String origin, ObjectNode object) {
        boolean firstPlayerWins = explanation.truth().firstPlayerWins();
        String test = PastedTest.of(rule, explanation.found().position(), firstPlayerWins);
        Counterexample found = explanation.counterexample(
                text,
                List.of(
                        new Counterexample.Note("Repeat this run", repeat()),
                        new Counterexample.Note("A JUnit test to paste", test)));
        object.putPOJO("counterexample", found.smallest())
                .put("minimal", found.minimal())
                .put("firstPlayerWins", firstPlayerWins)
                .put("judge", explanation.truth().judge().name().toLowerCase(Locale.ROOT))
                .putPOJO("trace", found.trace());
        answer(
                object,
                explanation.text() + (origin.isEmpty() ? "" : origin + "\n\n") + "Repeat this run:\n  " + repeat()
                        + "\n\nA JUnit test to paste:\n\n" + test);
        return Evidence.of(
                        "refute-" + game, Kind.REFUTED, Outcome.FAILED, (explanation.headline() + " " + origin).strip())
                .with(found);
    }

    private Evidence stands(Refutation.Tally tally, String origin, ObjectNode object) {
        String summary = "The rule was not refuted in " + tally + ". That is no proof. " + origin;
        answer(object, summary + "\n\nRepeat this run:\n  " + repeat());
        return Evidence.of("refute-" + game, Kind.RANDOM, Outcome.HELD, summary)
                .with("positions", tally.judged())
                .with("repeat", repeat());
    }

    private String repeat() {
        List<String> words = new ArrayList<>(List.of("refute", game, "--seed", Long.toString(seed)));
        if (given != null) {
            words.addAll(List.of(GIVEN, given));
        }
        words.addAll(furtherOptions());
        List<String> parameters = new ArrayList<>(List.of(text));
        parameters.addAll(furtherParameters());
        if (parameters.stream().anyMatch(word -> word.startsWith("-") && word.length() > 1)) {
            words.add("--");
        }
        words.addAll(parameters);
        return ShellWords.whowins(words);
    }
}
