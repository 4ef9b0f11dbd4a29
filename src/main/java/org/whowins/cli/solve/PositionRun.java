package org.whowins.cli.solve;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Terminal;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Players;
import org.whowins.core.report.Json;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CyclePlay;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetPlay;

/** The work of {@code cycle} and {@code bouquet}, apart from their picocli classes so that it starts without that library. */
public final class PositionRun {
    private PositionRun() {}

    /** @param move the winning move for JSON; empty in a lost position */
    private record Answer(
            Object position, Map<String, Object> move, String how, String why, Supplier<List<String>> line) {}

    /** No numbers are the empty position. That gets a note, since they may have been piped in. */
    public static int answer(String game, List<String> arguments, boolean json, Terminal terminal) {
        String what = game.equals("cycle") ? "weight" : "length";
        if (arguments.isEmpty()) {
            terminal.err()
                    .println("whowins: note: no " + what
                            + " was given as an argument, so the position is empty; standard input is not read");
        }
        Answer answer = game.equals("cycle")
                ? of(Cycle.of(Words.numbers(arguments, what, 0)))
                : of(Bouquet.of(Words.numbers(arguments, what, 1)));
        boolean wins = !answer.move.isEmpty();
        terminal.out()
                .println(
                        json
                                ? Json.oneLine(Json.object()
                                        .put("firstPlayerWins", wins)
                                        .putPOJO("move", wins ? answer.move : null))
                                : Players.named(wins) + " wins " + answer.position + ".\n"
                                        + (wins ? "How: " + answer.how + ".\n" : "") + "Why: " + answer.why
                                        + "\nOne line of play:\n  " + String.join("\n  ", answer.line.get()));
        return Exit.OK;
    }

    private static Answer of(Cycle cycle) {
        Cycle.Move move = CycleCriterion.firstPlayerWins(cycle.toArray()) ? CyclePlay.winningMove(cycle) : null;
        return new Answer(
                cycle,
                move == null
                        ? Map.of()
                        : new TreeMap<>(Map.of("direction", move.direction(), "reduceTo", move.reduceTo())),
                String.valueOf(move),
                CyclePlay.reason(cycle),
                () -> CyclePlay.line(cycle));
    }

    private static Answer of(Bouquet bouquet) {
        int[] lengths = bouquet.toArray();
        int opened = BouquetCriterion.firstPlayerWins(lengths) ? lengths[BouquetCriterion.winningOpening(lengths)] : 0;
        return new Answer(
                bouquet,
                opened == 0 ? Map.of() : Map.of("openLength", opened),
                "open a cycle of length " + opened,
                BouquetPlay.reason(bouquet),
                () -> BouquetPlay.line(bouquet));
    }
}
