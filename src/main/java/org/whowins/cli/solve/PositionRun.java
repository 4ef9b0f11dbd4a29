package org.whowins.cli.solve;

import java.util.List;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Terminal;
import org.whowins.cli.command.Words;
import org.whowins.core.report.Json;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.tools.solve.CriterionAnswer;

/** The work of {@code cycle} and {@code bouquet}, apart from their picocli classes so that it starts without that library. */
public final class PositionRun {
    private PositionRun() {}

    /** No numbers are the empty position. That gets a note, since they may have been piped in. */
    public static int answer(String game, List<String> arguments, boolean json, Terminal terminal) {
        String what = game.equals("cycle") ? "weight" : "length";
        if (arguments.isEmpty()) {
            terminal.err()
                    .println("whowins: note: no " + what
                            + " was given as an argument, so the position is empty; standard input is not read");
        }
        CriterionAnswer answer = game.equals("cycle")
                ? CriterionAnswer.of(Cycle.of(Words.numbers(arguments, what, 0)))
                : CriterionAnswer.of(Bouquet.of(Words.numbers(arguments, what, 1)));
        terminal.out().println(json ? Json.oneLine(answer.json()) : answer.text());
        return Exit.OK;
    }
}
