package org.whowins.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Subcommand;
import org.whowins.cli.command.Terminal;
import org.whowins.cli.graph.GraphCommand;
import org.whowins.cli.proofs.ProofsCommand;
import org.whowins.cli.proofs.VerifyCommand;
import org.whowins.cli.refute.RefuteCommand;
import org.whowins.cli.search.SearchCommand;
import org.whowins.cli.solve.BouquetCommand;
import org.whowins.cli.solve.CycleCommand;
import org.whowins.cli.solve.SolveCommand;
import org.whowins.cli.solve.StreamCommand;
import org.whowins.cli.stress.StressCommand;
import org.whowins.evidence.Release;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top command: it lists the others and parses their arguments. */
@Command(
        name = "whowins",
        description = "Proves, and tries hard to refute, rules for who wins a game.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExample:%n  whowins cycle 2 2 2 3",
            "%nExit codes: 0 answered or held; 1 counterexample, or failed or stale proof;%n2 bad usage or input; 3 undecided."
        })
final class WhoWins implements Subcommand.Parent {
    private static final List<Class<?>> COMMANDS = List.of(
            VerifyCommand.class, SolveCommand.class,
            CycleCommand.class,
            BouquetCommand.class,
            StreamCommand.class,
            SearchCommand.class,
            RefuteCommand.class,
            StressCommand.class,
            GraphCommand.class,
            ProofsCommand.class);

    private final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    private boolean version;

    private WhoWins(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    static int execute(String[] args, Terminal terminal) {
        if (args.length > 0 && args[0].equals("help")) {
            String[] asOption = Arrays.copyOfRange(args, 1, args.length + 1);
            asOption[args.length - 1] = "--help";
            return execute(asOption, terminal);
        }
        CommandLine line = new CommandLine(new WhoWins(terminal));
        commandsFor(args).forEach(line::addSubcommand);
        line.getCommandSpec().version("whowins " + Release.version());
        return line.setOut(new PrintWriter(terminal.out(), true))
                .setErr(new PrintWriter(terminal.err(), true))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, given) -> misuse(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> Exit.explain(fault, terminal))
                .execute(args);
    }

    /** picocli is slow to model a command, so it gets only the one that is named, if any is. */
    private static List<Class<?>> commandsFor(String[] args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    private static int misuse(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        command.getErr().println("whowins: " + fault.getMessage());
        if (fault instanceof MissingParameterException) {
            command.getUnmatchedArguments().stream()
                    .findFirst()
                    .ifPresent(word -> command.getErr()
                            .println("'" + word + "' was taken for an option. If it is none, put -- before it."));
        }
        UnmatchedArgumentException.printSuggestions(fault, command.getErr());
        if (command.getSubcommands().isEmpty()) {
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        } else {
            command.usage(command.getErr());
        }
        return Exit.BAD_INPUT;
    }
}
