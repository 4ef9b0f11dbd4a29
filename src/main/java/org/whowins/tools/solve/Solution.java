package org.whowins.tools.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.solver.RowSolver;
import org.whowins.core.text.BadInput;

/**
 * Who wins one starting position, by the game's moves alone.
 *
 * @param winningMoves where each winning move leads, smallest first
 * @param grundy empty in mis&egrave;re play, and where only the winner was within reach
 * @param whyNoGrundy the reason, if it is empty
 */
public record Solution(
        Row position,
        boolean firstPlayerWins,
        List<int[]> winningMoves,
        OptionalInt grundy,
        String whyNoGrundy,
        List<String> line) {
    private static final int MOVES_SHOWN = 20;

    /**
     * @param time for the Grundy value, and again for the winner
     * @throws BadInput if the numbers are no starting position
     */
    public static Solution of(RowGame<?> game, int[] numbers, RowSolver solver, Duration time, Consumer<String> news) {
        int[] row = starting(game, numbers);
        int[] start = game.rules().start(row);
        OptionalInt grundy = OptionalInt.empty();
        String whyNoGrundy = "none, since a player without a move can win";
        Budget budget = Budget.of(time);
        try {
            grundy = solver.grundy(start, budget);
        } catch (Budget.Exhausted limit) {
            // The winner needs only a part of the game, and may still be found.
            whyNoGrundy = "not found: " + limit.getMessage();
            news.accept("whowins: note: the Grundy value was " + whyNoGrundy);
            return played(game, row, solver, Budget.of(time), grundy, whyNoGrundy);
        }
        return played(game, row, solver, budget, grundy, whyNoGrundy);
    }

    private static Solution played(
            RowGame<?> game, int[] row, RowSolver solver, Budget budget, OptionalInt grundy, String whyNoGrundy) {
        int[] start = game.rules().start(row);
        boolean wins = solver.wins(start, budget);
        SortedSet<int[]> winning = new TreeSet<>(RowOrder.SMALLEST_FIRST);
        game.rules().successors(start).stream()
                .filter(next -> !solver.wins(next, budget))
                .forEach(winning::add);
        return new Solution(
                game.position(row), wins, List.copyOf(winning), grundy, whyNoGrundy, solver.line(start, budget));
    }

    private static int[] starting(RowGame<?> game, int[] numbers) {
        RowSpace accepted = game.accepted();
        int[] row = accepted.arranged(numbers);
        if (!accepted.contains(row)) {
            throw new BadInput(Counterexample.brief(Row.text(row)) + " is no starting position of " + game.name()
                    + ", which has " + accepted.describe()
                    + (row.length > 0 && accepted.ofAnyKind().contains(row) ? ", narrowed by where()" : ""));
        }
        return row;
    }

    public ObjectNode json() {
        return Json.object()
                .put("firstPlayerWins", firstPlayerWins)
                .putPOJO("winningMoves", winningMoves)
                .putPOJO("grundy", grundy.isPresent() ? grundy.getAsInt() : null);
    }

    public String text() {
        String moves = winningMoves.stream().limit(MOVES_SHOWN).map(Row::text).collect(Collectors.joining(", "))
                + (winningMoves.size() > MOVES_SHOWN ? " and " + (winningMoves.size() - MOVES_SHOWN) + " more" : "");
        return Players.named(firstPlayerWins) + " wins " + position + ".\n"
                + (winningMoves.isEmpty() ? "" : "Winning moves: to " + moves + ".\n")
                + "Grundy value: " + (grundy.isPresent() ? grundy.getAsInt() : whyNoGrundy) + ".\n"
                + new Counterexample.Note("One line of play", String.join("\n", line));
    }
}
