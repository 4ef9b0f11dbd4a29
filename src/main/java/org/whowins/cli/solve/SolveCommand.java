package org.whowins.cli.solve;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.Words;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.tools.solve.Solution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Say who wins one position of any game, and how. The solver knows only the moves.",
        footer = "%nExample:%n  whowins solve Nim.java 3 4 5")
public final class SolveCommand extends GameCommand {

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
        int[] row = Words.numbers(
                numbers, "number", Math.min(0, game.accepted().hull().low()));
        Solution solution = Solution.of(game, row, solver(game), time, this::say);
        answer(solution.json(), solution.text());
        return Exit.OK;
    }
}
