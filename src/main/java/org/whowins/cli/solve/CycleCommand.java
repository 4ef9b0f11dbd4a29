package org.whowins.cli.solve;

import java.util.ArrayList;
import java.util.List;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CyclePlay;
import org.whowins.report.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "cycle",
        description = "Say who wins a position of the cycle game, how and why.",
        footer = "%nExample:%n  whowins cycle 2 2 2 3")
public final class CycleCommand extends PositionCommand {
    @Parameters(paramLabel = "WEIGHT", description = "The edges' weights, clockwise from the token.")
    private List<String> weights = new ArrayList<>();

    @Override
    public Integer call() {
        Cycle cycle = Cycle.of(numbers(weights, "weight", 0));
        WinningMove winning = null;
        if (CycleCriterion.firstPlayerWins(cycle.toArray())) {
            Cycle.Move move = CyclePlay.winningMove(cycle);
            winning = new WinningMove(
                    Json.object().put("direction", move.direction()).put("reduceTo", move.reduceTo()), move.toString());
        }
        return tell(cycle, winning, CyclePlay.reason(cycle), CyclePlay.line(cycle));
    }
}
