package org.whowins.cli.solve;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.solver.RowSolver;
import org.whowins.core.text.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Say who wins one position of any game, and how. The solver knows only the moves.",
        footer = "%nExample:%n  whowins solve Nim.java 3 4 5")
public final class SolveCommand extends GameCommand {
    private static final int MOVES_SHOWN = 20;

    @Parameters(index = "1..*", paramLabel = "NUMBER", description = "A starting position.")
    private List<String> numbers = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "For the Grundy value, and again for the winner. Default: ${DEFAULT-VALUE}.")
    private String timeout = "30";

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        Duration time = Words.seconds("--timeout", timeout, 1);
        int[] row = game.accepted()
                .arranged(Words.numbers(
                        numbers, "number", Math.min(0, game.accepted().low())));
        if (!game.accepted().contains(row)) {
            throw new BadInput(Counterexample.brief(Row.text(row)) + " is no starting position of " + game.name()
                    + ", which has " + game.describe(game.accepted())
                    + (row.length > 0 && game.accepted().ofAnyKind().contains(row) ? ", narrowed by where()" : ""));
        }
        int[] start = game.rules().start(row);
        RowSolver solver = solver(game);
        OptionalInt grundy = OptionalInt.empty();
        String about;
        try {
            solver.allow(time);
            grundy = solver.grundy(start);
            about = grundy.isPresent()
                    ? Integer.toString(grundy.getAsInt())
                    : "none, since a player without a move can win";
        } catch (RowSolver.OutOfReach limit) {
            // The winner needs only a part of the game, and may still be found.
            about = "not found: " + limit.getMessage();
            terminal().err().println("whowins: note: the Grundy value was " + about);
            solver.allow(time);
        }
        boolean wins = solver.wins(start);
        SortedSet<int[]> winning = new TreeSet<>(RowOrder.SMALLEST_FIRST);
        game.rules().successors(start).stream()
                .filter(next -> !solver.wins(next))
                .forEach(winning::add);
        String moves = winning.stream().limit(MOVES_SHOWN).map(Row::text).collect(Collectors.joining(", "))
                + (winning.size() > MOVES_SHOWN ? " and " + (winning.size() - MOVES_SHOWN) + " more" : "");
        answer(
                Json.object()
                        .put("firstPlayerWins", wins)
                        .putPOJO("winningMoves", winning)
                        .putPOJO("grundy", grundy.isPresent() ? grundy.getAsInt() : null),
                Players.named(wins) + " wins " + game.position(row) + ".\n"
                        + (winning.isEmpty() ? "" : "Winning moves: to " + moves + ".\n") + "Grundy value: " + about
                        + ".\n" + new Counterexample.Note("One line of play", String.join("\n", solver.line(start))));
        return Exit.OK;
    }
}
