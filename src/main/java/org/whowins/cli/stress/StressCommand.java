package org.whowins.cli.stress;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameArgument;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Standing;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample.Note;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.core.text.ShellWords;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Explanation;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.stress.Batch;
import org.whowins.tools.stress.JudgedRun;
import org.whowins.tools.stress.Protocol;
import org.whowins.tools.stress.SavedCase;
import org.whowins.tools.stress.Stress;
import org.whowins.tools.stress.StressReport;
import org.whowins.tools.stress.StressResult;
import org.whowins.tools.stress.Verdict;
import org.whowins.tools.stress.cycle.PositionProtocol;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.game.GameProtocol;
import org.whowins.tools.stress.game.Oracle;
import org.whowins.tools.stress.game.TestFile;
import org.whowins.tools.stress.program.Interruption;
import org.whowins.tools.stress.program.UserProgram;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "stress",
        description = "Tests your program, and shrinks the input that it fails on.",
        customSynopsis = "whowins stress [OPTION...] -- COMMAND...",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  whowins stress --game Nim.java --rule 'xor != 0' --multi -- ./solution",
            "  whowins stress -- ./solution",
            "  whowins stress --input failing.in -- java -cp build Solution",
            "  whowins stress --protocol position -- python3 p1288.py",
            "%nThe verdict is AC (exit code 0), or WA, RE, TLE, MLE, OLE or FLAKY (exit code 1).",
            "The failing input and its expected output are saved in ./whowins-stress."
        })
public final class StressCommand extends AnsweringCommand {

    @Mixin
    private StressOptions options;

    private final Interruption interruption = new Interruption();
    private final Watchdog watchdog = new Watchdog(GameArgument.PATIENCE);

    @Override
    public Integer call() {
        options.validate();
        if (options.game != null) {
            return prepareAndTest(
                    watchdog.supervise(() -> protocolOf(GameArgument.load(options.game, options.misere, watchdog))));
        }
        return options.protocol == StressOptions.Format.POSITION
                ? prepareAndTest(new PositionProtocol(options.contestSize(), given()))
                : prepareAndTest(new StreamProtocol(options.contestSize()));
    }

    /** A rule must survive a search first.  */
    private <T extends Row> Protocol<TestFile> protocolOf(RowGame<T> game) {
        GameProtocol.Format format = options.gameFormat();
        RowSpace tested = options.tested(game);
        Optional<Rule<T>> rule =
                Optional.ofNullable(options.rule).map(text -> RuleCompiler.compile("--rule", text, game.features()));
        Optional<Predicate<T>> watched = rule.map(compiled -> compiled.watched("--rule", watchdog));
        List<Integer> hints = rule.map(Rule::numbers).orElse(List.of());
        if (watched.isPresent()) {
            Refutation<T> search = new Refuter<>(game, watched.get(), any -> true, Effort.BEFORE_USE, progress())
                    .run(options.seed, hints, Budget.of(Refuter.USUAL_TIME));
            search.found().ifPresent(found -> {
                throw found.failure().cause() instanceof BadInput threw
                        ? threw
                        : new BadInput("--rule is wrong, so no program was run. "
                                + (found.failure().threw()
                                        ? found.failure().cause()
                                        : new Explanation<>(game, found).text().strip()));
            });
            say("The rule was not refuted in " + search.tally() + ". It judges from here on.");
        }
        return new GameProtocol<>(new Oracle<>(game, watched, tested), format, hints, options.seed);
    }

    private PositionProtocol.Given given() {
        if (options.given == null) {
            return PositionProtocol.Given.A_ZERO;
        }
        Rule<Cycle> rule = RuleCompiler.compile("--given", options.given, CycleGame.FEATURES);
        return new PositionProtocol.Given(options.given, watchdog.watch("--given", rule), rule.numbers());
    }

    private <T extends Case> int prepareAndTest(Protocol<T> problem) {
        Optional<T> test =
                options.input == null ? Optional.empty() : Optional.of(watchdog.supervise(() -> read(problem)));
        Protocol<T> protocol = test.map(problem::admitting).orElse(problem);
        if (!protocol.equals(problem)) {
            say("Note: " + options.input + " goes beyond the limits (" + problem.limits() + ").");
        }
        return CtrlC.during(() -> test(protocol, test), interruption::request, terminal());
    }

    private <T extends Case> int test(Protocol<T> protocol, Optional<T> test) throws IOException {
        List<Batch<T>> planned = Batch.of(protocol, options.seed, options.cases);
        List<Batch<T>> batches = options.export == null
                ? planned
                : watchdog.supervise(() -> planned.stream().map(Batch::made).toList());
        if (options.export != null) {
            int count =
                    watchdog.supervise(() -> SavedCase.export(options.export, options.exportEnding, protocol, batches));
            String exported = "Exported " + Counts.of(count, "case") + " to " + options.export + ". Limits: "
                    + protocol.limits() + ".";
            if (options.command.isEmpty()) {
                answer(Json.object().put("seed", options.seed).put("cases", count), exported);
                return count > 0 ? Exit.OK : Exit.UNDECIDED;
            }
            say(exported);
        }
        StressResult<T> findings;
        try (UserProgram program = new UserProgram(
                options.command, options.memory == null ? 0 : (long) options.memory << 20, interruption)) {
            Stress.Times limits = new Stress.Times(options.timeout(), options.shrinkTime(), System::nanoTime);
            Stress<T> stress = new Stress<>(protocol, program, limits, progress(), this::say);
            findings = watchdog.supervise(() -> test.map(stress::from).orElseGet(() -> stress.search(batches)));
        }
        return watchdog.supervise(() -> report(new StressReport<>(protocol, findings, options.timeout())));
    }

    private <T> T read(Protocol<T> protocol) {
        try (InputStream in = InputFile.open(options.input, terminal().in())) {
            try {
                return protocol.read(in);
            } catch (BadInput fault) {
                throw new BadInput(options.input
                        + (options.game != null
                                ? ""
                                : ", read for --protocol "
                                        + Objects.requireNonNullElse(options.protocol, StressOptions.Format.STREAM))
                        + ": " + fault.getMessage());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <T extends Case> int report(StressReport<T> report) {
        StressResult<T> findings = report.findings();
        ObjectNode object = Json.object()
                .put("verdict", findings.verdict().name())
                .put("seed", options.seed)
                .put("cases", findings.caseCount());
        List<Note> closing = new ArrayList<>();
        findings.failure().ifPresent(failure -> {
            JudgedRun<T> attempt = failure.attempt();
            object.put("input", attempt.input())
                    .put("expected", attempt.expected())
                    .put("actual", attempt.actual())
                    .put("minimal", failure.standing() == Standing.SMALLEST);
            save(attempt).ifPresent(files -> {
                object.put("inputFile", files.input().toString())
                        .put("expectedFile", files.expected().toString());
                closing.add(
                        new Note("Saved the input and the expected output", files.input() + "\n" + files.expected()));
                closing.add(Note.toCopy(
                        "Run your program on it",
                        ShellWords.join(options.command) + " < "
                                + ShellWords.join(List.of(files.input().toString()))));
            });
        });
        String repeat = repeatCommand(options.input == null ? OptionalLong.of(options.seed) : OptionalLong.empty());
        closing.add(Note.toCopy("Repeat this run", repeat));
        answer(object, report.text(closing));
        if (options.out != null) {
            String command = ShellWords.join(options.command);
            String title = findings.verdict() + ": " + command;
            writePage(options.out, title, report.evidence(command, closing), repeat);
        }
        return findings.verdict() == Verdict.AC ? Exit.OK : Exit.FAILED;
    }

    /** A folder that cannot be written must not cost the user the case. */
    private Optional<SavedCase> save(JudgedRun<?> attempt) {
        Path folder = options.out == null ? Path.of("whowins-stress") : options.out;
        try {
            try {
                return Optional.of(SavedCase.in(folder, attempt.input(), attempt.expected()));
            } catch (IOException refused) {
                say("Cannot save in " + folder + " (" + refused.getClass().getSimpleName()
                        + "); using a temporary folder.");
                return Optional.of(
                        SavedCase.in(Files.createTempDirectory("whowins-stress"), attempt.input(), attempt.expected()));
            }
        } catch (IOException refused) {
            say("Cannot save the case: " + refused.getMessage());
            return Optional.empty();
        }
    }
}
