package org.whowins.cli.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Words;
import org.whowins.game.Players;
import org.whowins.report.Json;

/** A command that says of one position who wins, how and why. */
abstract class PositionCommand extends AnsweringCommand {
    /** The winning move as JSON and in words. */
    record WinningMove(ObjectNode json, String words) {}

    /** No numbers are the empty position. That gets a note, since they may have been piped in. */
    final int[] numbers(List<String> arguments, String what, int least) {
        if (arguments.isEmpty()) {
            terminal()
                    .err()
                    .println("whowins: note: no " + what
                            + " was given as an argument, so the position is empty; standard input is not read");
        }
        return Words.numbers(arguments, what, least);
    }

    /** @param move null in a lost position */
    final int tell(Object position, WinningMove move, String reason, List<String> line) {
        StringBuilder text = new StringBuilder(Players.named(move != null) + " wins " + position + ".\n");
        if (move != null) {
            text.append("How: ").append(move.words()).append(".\n");
        }
        text.append("Why: ").append(reason).append("\nOne line of play:\n");
        line.forEach(step -> text.append("  ").append(step).append('\n'));
        answer(
                Json.object().put("firstPlayerWins", move != null).putPOJO("move", move == null ? null : move.json()),
                text.toString());
        return Exit.OK;
    }
}
