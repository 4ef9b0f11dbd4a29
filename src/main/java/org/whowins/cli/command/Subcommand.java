package org.whowins.cli.command;

import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Callable;
import org.whowins.core.report.TerminalProgress;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.text.BadInput;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A command that does something and returns its exit code. */
public abstract class Subcommand implements Callable<Integer> {
    /** The top command. */
    public interface Parent {
        Terminal terminal();
    }

    @Spec
    private CommandSpec spec;

    protected final Terminal terminal() {
        return ((Parent) spec.root().userObject()).terminal();
    }

    protected final Progress progress() {
        return new TerminalProgress(terminal().err());
    }

    /** Prints a message that is no part of the result. */
    protected final void say(String message) {
        terminal().err().println(message);
    }

    /** The command that makes this run again, with the seed that it used. */
    protected final String repeatCommand(OptionalLong seed) {
        return RepeatCommand.of(
                spec.commandLine().getParseResult(),
                spec.root().commandLine().getParseResult().originalArgs(),
                seed);
    }

    /** @throws BadInput naming the first of these options that was given, and then the reason */
    protected final void refuseAnyOf(Set<String> options, String reason) {
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (options.contains(option.longestName())) {
                throw new BadInput(option.longestName() + " " + reason);
            }
        }
    }
}
