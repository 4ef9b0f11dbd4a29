package org.whowins.tools.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.Row;
import org.whowins.core.report.Json;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CyclePlay;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetPlay;

/**
 * Who wins a position of a built-in game, by its proved criterion.
 *
 * @param move the winning move for JSON; empty in a lost position
 * @param line is played out only if it is shown
 */
public record CriterionAnswer(
        Row position, Map<String, Object> move, String how, String why, Supplier<List<String>> line) {
    public static CriterionAnswer of(Cycle cycle) {
        Cycle.Move move = CycleCriterion.firstPlayerWins(cycle.toArray()) ? CyclePlay.winningMove(cycle) : null;
        return new CriterionAnswer(
                cycle,
                move == null
                        ? Map.of()
                        : new TreeMap<>(Map.of("direction", move.direction(), "reduceTo", move.reduceTo())),
                String.valueOf(move),
                CyclePlay.reason(cycle),
                () -> CyclePlay.line(cycle));
    }

    public static CriterionAnswer of(Bouquet bouquet) {
        int[] lengths = bouquet.toArray();
        int opened = BouquetCriterion.firstPlayerWins(lengths) ? lengths[BouquetCriterion.winningOpening(lengths)] : 0;
        return new CriterionAnswer(
                bouquet,
                opened == 0 ? Map.of() : Map.of("openLength", opened),
                "open a cycle of length " + opened,
                BouquetPlay.reason(bouquet),
                () -> BouquetPlay.line(bouquet));
    }

    public ObjectNode json() {
        return Json.object().put("firstPlayerWins", isWon()).putPOJO("move", isWon() ? move : null);
    }

    public String text() {
        return Players.named(isWon()) + " wins " + position + ".\n" + (isWon() ? "How: " + how + ".\n" : "") + "Why: "
                + why + "\nOne line of play:\n  " + String.join("\n  ", line.get());
    }

    private boolean isWon() {
        return !move.isEmpty();
    }
}
