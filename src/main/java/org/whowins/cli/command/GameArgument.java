package org.whowins.cli.command;

import java.time.Duration;
import org.whowins.engine.Watchdog;
import org.whowins.format.BadInput;
import org.whowins.game.row.RowGame;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;

/** The GAME that a command is given. */
public final class GameArgument {
    public static final String HELP = "cycle or bouquet.";

    /** For one call of a user's code. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private GameArgument() {}

    public static RowGame<?> load(String word, Watchdog watchdog) {
        return switch (word) {
            case "cycle" -> new CycleGame();
            case "bouquet" -> new BouquetGame();
            default -> throw new BadInput("there is no game '" + word + "'. A game is " + HELP);
        };
    }
}
