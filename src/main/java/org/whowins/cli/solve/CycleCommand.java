package org.whowins.cli.solve;

import java.util.ArrayList;
import java.util.List;
import org.whowins.cli.command.AnsweringCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "cycle",
        description = "Say who wins a position of the cycle game, how and why.",
        footer = "%nExample:%n  whowins cycle 2 2 2 3")
public final class CycleCommand extends AnsweringCommand {
    @Parameters(paramLabel = "WEIGHT", description = "The edges' weights, clockwise from the token.")
    private List<String> weights = new ArrayList<>();

    @Override
    public Integer call() {
        return PositionRun.answer("cycle", weights, json, terminal());
    }
}
