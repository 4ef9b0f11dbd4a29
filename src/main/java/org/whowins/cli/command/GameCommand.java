package org.whowins.cli.command;

import java.io.IOException;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.Solver;
import org.whowins.core.solver.Watchdog;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that runs a user's code, which is watched so that a hang ends the command. */
public abstract class GameCommand extends AnsweringCommand {
    protected final Watchdog watchdog = new Watchdog(GameArgument.PATIENCE);

    @Parameters(index = "0", paramLabel = "GAME", description = "The game: " + GameArgument.HELP)
    protected String word;

    @Option(names = "--misere", description = GameArgument.MISERE)
    protected boolean misere;

    @Override
    public Integer call() {
        return watchdog.supervise(() -> play(GameArgument.load(word, misere, watchdog)));
    }

    protected abstract <T extends Row> int play(RowGame<T> game) throws IOException;

    /** A solver for the whole heap, which shows its progress. */
    protected final Solver solver(RowGame<?> game) {
        Progress progress = progress();
        return Solver.of(game.rules(), Long.MAX_VALUE, held -> progress.report("Positions so far", held, 0));
    }
}
