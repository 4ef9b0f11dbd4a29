package org.whowins.cli.solve;

import java.util.ArrayList;
import java.util.List;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetPlay;
import org.whowins.report.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "bouquet",
        description = "Say who wins edge geography on a bouquet, how and why.",
        footer = "%nExample:%n  whowins bouquet 3 3 5")
public final class BouquetCommand extends PositionCommand {
    @Parameters(paramLabel = "LENGTH", description = "The cycles' lengths. 1 is a loop, and 2 a double edge.")
    private List<String> lengths = new ArrayList<>();

    @Override
    public Integer call() {
        Bouquet bouquet = Bouquet.of(numbers(lengths, "length", 1));
        WinningMove winning = null;
        if (BouquetCriterion.firstPlayerWins(bouquet.toArray())) {
            int length = bouquet.lengths().get(BouquetCriterion.winningOpening(bouquet.toArray()));
            winning = new WinningMove(Json.object().put("openLength", length), "open a cycle of length " + length);
        }
        return tell(bouquet, winning, BouquetPlay.reason(bouquet), BouquetPlay.line(bouquet));
    }
}
