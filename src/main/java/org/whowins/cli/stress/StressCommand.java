package org.whowins.cli.stress;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameArgument;
import org.whowins.compiler.Rule;
import org.whowins.compiler.RuleCompiler;
import org.whowins.engine.Watchdog;
import org.whowins.evidence.Counterexample.Note;
import org.whowins.format.BadInput;
import org.whowins.format.InputFile;
import org.whowins.format.ShellWords;
import org.whowins.game.Case;
import org.whowins.game.Standing;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.cycle.contest.PositionProtocol;
import org.whowins.games.cycle.contest.StreamProtocol;
import org.whowins.report.Json;
import org.whowins.stress.JudgedRun;
import org.whowins.stress.Protocol;
import org.whowins.stress.SavedCase;
import org.whowins.stress.Stress;
import org.whowins.stress.StressReport;
import org.whowins.stress.StressResult;
import org.whowins.stress.Verdict;
import org.whowins.stress.program.Interruption;
import org.whowins.stress.program.UserProgram;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "stress",
        description = "Tests your program, and shrinks the input that it fails on.",
        customSynopsis = "whowins stress [OPTION...] -- COMMAND...",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  whowins stress -- ./solution",
            "  whowins stress --input failing.in -- java -cp build Solution",
            "  whowins stress --protocol position -- python3 p1288.py",
            "%nThe verdict is AC (exit code 0), or WA, RE, TLE, OLE or FLAKY (exit code 1).",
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
        return options.protocol == StressOptions.Format.STREAM
                ? prepareAndTest(new StreamProtocol(options.maxSize))
                : prepareAndTest(new PositionProtocol(options.maxSize, given()));
    }

    private PositionProtocol.Given given() {
        if (options.given == null) {
            return PositionProtocol.Given.A_ZERO;
        }
        Rule<Cycle> rule = RuleCompiler.compile("--given", options.given, CycleGame.FEATURES);
        return new PositionProtocol.Given(options.given, watchdog.watch("--given", rule), rule.numbers());
    }

    private <T extends Case> int prepareAndTest(Protocol<T> problem) {
        Optional<T> test = options.input == null ? Optional.empty() : Optional.of(supervised(() -> read(problem)));
        Protocol<T> protocol = test.map(problem::admitting).orElse(problem);
        if (!protocol.equals(problem)) {
            say("Note: " + options.input + " goes beyond the limits (" + problem.limits() + ").");
        }
        return CtrlC.during(() -> test(protocol, test), interruption::request, terminal());
    }

    private <T extends Case> int test(Protocol<T> protocol, Optional<T> test) throws IOException {
        StressResult<T> findings;
        try (UserProgram program = new UserProgram(options.command, interruption)) {
            Stress.Times limits = new Stress.Times(options.timeout(), options.shrinkTime(), System::nanoTime);
            Stress<T> stress = new Stress<>(protocol, program, limits, progress(), this::say);
            findings = supervised(
                    () -> test.map(stress::from).orElseGet(() -> stress.search(options.seed, options.cases)));
        }
        report(new StressReport<>(protocol, findings, options.timeout()));
        return findings.verdict() == Verdict.AC ? Exit.OK : Exit.FAILED;
    }

    private <R> R supervised(Supplier<R> work) {
        return options.given == null ? work.get() : watchdog.supervise(work::get);
    }

    private <T> T read(Protocol<T> protocol) {
        try (InputStream in = InputFile.open(options.input, terminal().in())) {
            try {
                return protocol.read(in);
            } catch (BadInput fault) {
                throw new BadInput(
                        options.input + ", read for --protocol " + options.protocol + ": " + fault.getMessage());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <T extends Case> void report(StressReport<T> report) {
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
                closing.add(new Note(
                        "Run your program on it",
                        ShellWords.join(options.command) + " < "
                                + ShellWords.join(List.of(files.input().toString()))));
            });
        });
        closing.add(new Note("Repeat this run", ShellWords.whowins(options.repeated())));
        answer(object, report.text(closing));
        if (options.out != null) {
            String command = ShellWords.join(options.command);
            String title = findings.verdict() + ": " + command;
            writePage(options.out, title, report.evidence(command, closing));
        }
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

    private void say(String message) {
        terminal().err().println(message);
    }
}
