package org.whowins.cli.command;

import java.util.concurrent.Callable;
import org.whowins.core.report.TerminalProgress;
import org.whowins.core.report.evidence.Progress;
import picocli.CommandLine.Model.CommandSpec;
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
}
