package org.whowins.cli.solve;

import java.util.ArrayList;
import java.util.List;
import org.whowins.cli.command.AnsweringCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "bouquet",
        description = "Say who wins edge geography on a bouquet, how and why.",
        footer = "%nExample:%n  whowins bouquet 3 3 5")
public final class BouquetCommand extends AnsweringCommand {
    @Parameters(paramLabel = "LENGTH", description = "The cycles' lengths. 1 is a loop, and 2 a double edge.")
    private List<String> lengths = new ArrayList<>();

    @Override
    public Integer call() {
        return PositionRun.answer("bouquet", lengths, json, terminal());
    }
}
