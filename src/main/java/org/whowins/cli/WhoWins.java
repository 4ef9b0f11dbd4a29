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
import org.whowins.cli.prove.DiscoverCommand;
import org.whowins.cli.prove.ProveCommand;
import org.whowins.cli.refute.RefuteCommand;
import org.whowins.cli.search.SearchCommand;
import org.whowins.cli.solve.BouquetCommand;
import org.whowins.cli.solve.CycleCommand;
import org.whowins.cli.solve.ExampleCommand;
import org.whowins.cli.solve.SolveCommand;
import org.whowins.cli.solve.StreamCommand;
import org.whowins.cli.solve.TableCommand;
import org.whowins.cli.stress.StressCommand;
import org.whowins.core.report.evidence.Release;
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
    private static final List<String> COMMANDS = List.of(
            "verify",
            "example",
            "solve",
            "table",
            "refute",
            "discover",
            "prove",
            "search",
            "stress",
            "cycle",
            "bouquet",
            "stream",
            "graph",
            "proofs");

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
        if (args.length == 1 && List.of("-V", "--version").contains(args[0])) {
            terminal.out().println("whowins " + Release.version());
            return Exit.OK;
        }
        // picocli is slow to model a command and to load converters, so it gets only what is needed.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine line = new CommandLine(new WhoWins(terminal));
        boolean named = args.length > 0 && COMMANDS.contains(args[0]);
        for (String name : named ? List.of(args[0]) : COMMANDS) {
            line.addSubcommand(command(name));
        }
        line.getCommandSpec().version(named ? "" : "whowins " + Release.version());
        return line.setOut(new PrintWriter(terminal.out(), true))
                .setErr(new PrintWriter(terminal.err(), true))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, given) -> misuse(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> Exit.explain(fault, terminal))
                .execute(args);
    }

    private static Class<?> command(String name) {
        return switch (name) {
            case "verify" -> VerifyCommand.class;
            case "example" -> ExampleCommand.class;
            case "solve" -> SolveCommand.class;
            case "table" -> TableCommand.class;
            case "refute" -> RefuteCommand.class;
            case "discover" -> DiscoverCommand.class;
            case "prove" -> ProveCommand.class;
            case "search" -> SearchCommand.class;
            case "stress" -> StressCommand.class;
            case "cycle" -> CycleCommand.class;
            case "bouquet" -> BouquetCommand.class;
            case "stream" -> StreamCommand.class;
            case "graph" -> GraphCommand.class;
            default -> ProofsCommand.class;
        };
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
