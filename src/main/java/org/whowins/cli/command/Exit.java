package org.whowins.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.text.BadInput;

/** The exit codes. */
public final class Exit {
    /** Answered, or everything held. */
    public static final int OK = 0;
    /** A counterexample was found, or a proof failed or is stale. */
    public static final int FAILED = 1;
    /** Bad usage or bad input. */
    public static final int BAD_INPUT = 2;
    /** A limit was met, or a tool is missing. Neither a pass nor a refutation. */
    public static final int UNDECIDED = 3;

    private Exit() {}

    public static int of(Outcome outcome) {
        return outcome == Outcome.UNDECIDED ? UNDECIDED : outcome.failsTheRun() ? FAILED : OK;
    }

    /** Says what went wrong, and gives the exit code for it. */
    public static int explain(Throwable fault, Terminal terminal) {
        terminal.out().flush();
        if (fault instanceof BadInput || fault instanceof Terminal.OutputLost) {
            terminal.err().println("whowins: " + fault.getMessage());
            return BAD_INPUT;
        }
        if (fault instanceof IOException || fault instanceof UncheckedIOException) {
            Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
            terminal.err()
                    .println("whowins: cannot read or write " + cause.getMessage() + " ("
                            + cause.getClass().getSimpleName() + ")");
            return BAD_INPUT;
        }
        if (fault instanceof Undecided) {
            terminal.err().println("whowins: undecided: " + fault.getMessage());
        } else if (fault instanceof OutOfMemoryError) {
            terminal.err().println("whowins: undecided: out of memory; give Java more, as in 'java -Xmx8g -jar ...'");
        } else {
            terminal.err().println("whowins: undecided: this is a fault in whowins itself");
            fault.printStackTrace(terminal.err());
        }
        return UNDECIDED;
    }
}
