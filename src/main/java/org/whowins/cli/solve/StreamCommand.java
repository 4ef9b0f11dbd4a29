package org.whowins.cli.solve;

import java.io.IOException;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Subcommand;
import org.whowins.tools.solve.StreamRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "stream",
        description = {
            "Answer the contest format: who wins before the edits and after each.",
            "The input is 'n q', then n weights, then q edits: '1 R V' changes rank R to V, '2 R V' inserts V before"
                    + " rank R, and '3 R' deletes rank R. Up to 100,000,000 edges, and weights up to 2,147,483,647."
        },
        footer = "%nExample:%n  printf '4 1\\n2 2 2 3\\n3 4\\n' | whowins stream")
public final class StreamCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The input. The default is standard input.")
    private String file;

    @Override
    public Integer call() throws IOException {
        StreamRun.answer(file, terminal().in(), terminal());
        return Exit.OK;
    }
}
