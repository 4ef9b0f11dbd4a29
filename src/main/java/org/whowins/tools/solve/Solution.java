package org.whowins.tools.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.solver.OutcomeClass;
import org.whowins.core.solver.Solver;
import org.whowins.core.text.BadInput;

/**
 * Who wins one starting position, by the game's moves alone.
 *
 * @param grundy empty in mis&egrave;re play, and where only the winner was within reach
 * @param whyNoGrundy the reason, if it is empty
 * @param outcome a partizan game has it in the place of a Grundy value
 */
public record Solution(
        Row position,
        boolean firstPlayerWins,
        Solver.WinningMoves winning,
        OptionalInt grundy,
        String whyNoGrundy,
        Optional<OutcomeClass> outcome,
        List<String> line) {
    private static final int MOVES_SHOWN = 20;

    /**
     * @param time for the Grundy value, and again for the winner
     * @throws BadInput if the numbers are no starting position
     */
    public static Solution of(RowGame<?> game, int[] numbers, Solver solver, Duration time, Consumer<String> news) {
        int[] row = starting(game, numbers);
        if (game.isPartizan()) {
            return played(game, row, solver, Budget.of(time), OptionalInt.empty(), "");
        }
        int[] start = game.rules().start(row);
        OptionalInt grundy = OptionalInt.empty();
        String whyNoGrundy = "none, since a player without a move can win";
        Budget budget = Budget.of(time);
        try {
            grundy = solver.grundy(start, budget);
        } catch (Budget.Exhausted limit) {
            if (!solver.findsWinnersSooner()) {
                throw limit;
            }
            // The winner needs only a part of the game, and may still be found.
            whyNoGrundy = "not found: " + limit.getMessage();
            news.accept("whowins: note: the Grundy value was " + whyNoGrundy);
            return played(game, row, solver, Budget.of(time), grundy, whyNoGrundy);
        }
        return played(game, row, solver, budget, grundy, whyNoGrundy);
    }

    private static Solution played(
            RowGame<?> game, int[] row, Solver solver, Budget budget, OptionalInt grundy, String whyNoGrundy) {
        int[] start = game.rules().start(row);
        boolean wins = solver.wins(start, budget);
        return new Solution(
                game.position(row),
                wins,
                solver.winningMoves(start, budget),
                grundy,
                whyNoGrundy,
                game.rules() instanceof PartizanRules sides
                        ? Optional.of(OutcomeClass.of(sides, row, solver, budget))
                        : Optional.empty(),
                solver.line(start, budget));
    }

    private static int[] starting(RowGame<?> game, int[] numbers) {
        RowSpace accepted = game.accepted();
        int[] row = accepted.arranged(numbers);
        if (!accepted.contains(row)) {
            throw new BadInput(Case.brief(Row.text(row)) + " is no starting position of " + game.name()
                    + ", which has " + accepted.describe()
                    + (row.length > 0 && accepted.ofAnyKind().contains(row) ? ", narrowed by where()" : ""));
        }
        return row;
    }

    public ObjectNode json() {
        ObjectNode json = Json.object()
                .put("firstPlayerWins", firstPlayerWins)
                .putPOJO(
                        "winningMoves",
                        winning.moves().stream().map(Solver.Move::json).toList())
                .putPOJO("grundy", grundy.isPresent() ? grundy.getAsInt() : null);
        outcome.ifPresent(known -> json.put("outcome", known.name()));
        return winning.complete() ? json : json.put("winningMovesCut", true);
    }

    public String text() {
        return verdict()
                + (winning.moves().isEmpty() ? "" : "Winning moves: " + winning.lead() + " " + movesInWords() + ".\n")
                + value()
                + new Counterexample.Note("One line of play", String.join("\n", line));
    }

    private String verdict() {
        return outcome.isPresent()
                ? "Moving first, Left " + (firstPlayerWins ? "wins " : "loses ") + position + ".\n"
                : Players.named(firstPlayerWins) + " wins " + position + ".\n";
    }

    private String value() {
        return outcome.map(known -> "Outcome class: " + known + ", so " + known.meaning() + ".\n")
                .orElse("Grundy value: " + (grundy.isPresent() ? grundy.getAsInt() : whyNoGrundy) + ".\n");
    }

    private String movesInWords() {
        String shown = winning.moves().stream()
                .limit(MOVES_SHOWN)
                .map(Solver.Move::words)
                .collect(Collectors.joining(", "));
        int more = winning.moves().size() - MOVES_SHOWN;
        if (more > 0) {
            return shown + " and " + (winning.complete() ? "" : "at least ") + more + " more";
        }
        return shown + (winning.complete() ? "" : " and perhaps more");
    }
}
