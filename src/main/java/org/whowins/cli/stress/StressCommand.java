package org.whowins.cli.stress;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.CtrlC;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameArgument;
import org.whowins.core.model.Case;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.evidence.Counterexample.Note;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.core.text.ShellWords;
import org.whowins.games.cycle.CycleGame;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.stress.Batch;
import org.whowins.tools.stress.Export;
import org.whowins.tools.stress.Protocol;
import org.whowins.tools.stress.SavedCase;
import org.whowins.tools.stress.Stress;
import org.whowins.tools.stress.StressReport;
import org.whowins.tools.stress.StressResult;
import org.whowins.tools.stress.Verdict;
import org.whowins.tools.stress.cycle.PositionProblem;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.game.GameProtocol;
import org.whowins.tools.stress.game.JudgingRule;
import org.whowins.tools.stress.game.Referee;
import org.whowins.tools.stress.game.TestFile;
import org.whowins.tools.stress.game.TestFormat;
import org.whowins.tools.stress.game.Vetting;
import org.whowins.tools.stress.program.Interruption;
import org.whowins.tools.stress.program.UserProgram;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;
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

        if (options.game == null) {
            refuseAnyOf(Set.of("--rule", "--misere", "--length", "--proof-time"), "goes only with --game");
        } else {
            refuseAnyOf(Set.of("--protocol"), "cannot go with --game");
        }
        if (options.isForAStream()) {
            refuseAnyOf(Set.of("--multi", "--answers"), "goes only with --game or --protocol position");
        }
        options.validate();
        return keepingThePageTrue(
                options.out, "stress", OptionalLong.of(options.seed), () -> test(watchdog.supervise(this::problem)));
    }

    private Protocol<? extends Case> problem() throws IOException {
        if (options.game != null) {
            return problemOf(GameArgument.load(options.game, options.misere, watchdog));
        }
        if (options.isForAStream()) {
            return new StreamProtocol(options.contestSize());
        }
        PositionProblem problem =
                options.given == null ? PositionProblem.WITH_A_ZERO : PositionProblem.given(options.given, watchdog);
        return problem.protocol(options.contestSize(), options.format(new CycleGame()), options.seed);
    }

    private <T extends Row> Protocol<TestFile> problemOf(RowGame<T> game) {
        if (game.format().isPresent()) {
            refuseAnyOf(Set.of("--answers"), "cannot go with a ContestFormat, which writes the answers");
        }
        TestFormat format = options.format(game);
        RowSpace tested = options.tested(game);
        Starts starts = Starts.of(
                new UserGame(game, game.space()),
                options.given,
                game.space().shortest(),
                game.space().longest(),
                watchdog);
        Predicate<int[]> given =
                starts.given().map(condition -> condition.watched(watchdog)).orElse(any -> true);
        Vetting<T> vetting =
                new Vetting<>(game, given, new BriefProof<>(starts, options.proofTime()), watchdog, progress());
        Optional<JudgingRule<T>> rule =
                Optional.ofNullable(options.rule).map(text -> vetting.passed(text, options.seed));
        rule.map(JudgingRule::standing).ifPresent(this::say);
        Referee<T> referee = new Referee<>(game, rule, tested.where(given), Optional.ofNullable(options.given));
        return new GameProtocol<>(
                referee, format, starts.given().map(RowRule::numbers).orElse(List.of()), options.seed);
    }

    private <T extends Case> int test(Protocol<T> problem) {
        if (options.input == null) {
            return CtrlC.during(() -> search(problem), interruption::request, terminal());
        }
        T test = watchdog.supervise(() -> read(problem));
        Protocol<T> wider = problem.admitting(test);
        if (!wider.equals(problem)) {
            say("Note: " + options.input + " goes beyond the limits (" + problem.limits() + ").");
        }
        return CtrlC.during(() -> run(wider, stress -> stress.from(test)), interruption::request, terminal());
    }

    private <T> T read(Protocol<T> protocol) throws IOException {
        InputStream in = InputFile.open(options.input, terminal().in());
        try (in) {
            return protocol.read(in);
        } catch (BadInput fault) {
            throw new BadInput(options.input + (options.game == null ? ", read for --protocol " + options.protocol : "")
                    + ": " + fault.getMessage());
        }
    }

    private <T extends Case> int search(Protocol<T> protocol) throws IOException {
        List<Batch<T>> planned = Batch.of(protocol, options.seed, options.cases);
        if (options.export == null) {
            return run(protocol, stress -> stress.search(planned));
        }
        List<Batch<T>> batches =
                watchdog.supervise(() -> planned.stream().map(Batch::made).toList());
        Export export = watchdog.supervise(() -> Export.to(options.export, options.exportEnding, protocol, batches));
        if (options.command.isEmpty()) {
            answer(export.json(options.seed), export.text());
            return export.cases() > 0 ? Exit.OK : Exit.UNDECIDED;
        }
        say(export.text());
        return run(protocol, stress -> stress.search(batches));
    }

    private <T extends Case> int run(Protocol<T> protocol, Function<Stress<T>, StressResult<T>> job)
            throws IOException {
        try (UserProgram program = new UserProgram(options.command, options.memoryBytes(), interruption)) {
            Stress.Times times = new Stress.Times(options.timeout(), options.shrinkTime(), System::nanoTime);
            Stress<T> stress = new Stress<>(protocol, program, times, progress(), this::say);
            return watchdog.supervise(() -> report(new StressReport<>(protocol, job.apply(stress), options.timeout())));
        }
    }

    private int report(StressReport<?> report) {
        Path folder = options.out == null ? Path.of("whowins-stress") : options.out;
        Optional<SavedCase> saved =
                report.findings().failure().flatMap(failure -> SavedCase.of(failure.attempt(), folder, this::say));
        List<Note> closing =
                new ArrayList<>(saved.map(files -> files.notes(options.command)).orElse(List.of()));
        String repeat = repeatCommand(options.input == null ? OptionalLong.of(options.seed) : OptionalLong.empty());
        closing.add(Note.toCopy("Repeat this run", repeat));
        answer(report.json(options.seed, saved), report.text(closing));
        Verdict verdict = report.findings().verdict();
        if (options.out != null) {
            String command = ShellWords.join(options.command);
            writePage(options.out, verdict + ": " + command, report.evidence(command, closing), repeat);
        }
        return verdict == Verdict.AC ? Exit.OK : Exit.FAILED;
    }
}
