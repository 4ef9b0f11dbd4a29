package org.whowins.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.tools.user.GameFile;
import org.whowins.tools.user.UserHeaps;

/** The GAME that a command is given. */
public final class GameArgument {
    public static final String HELP = "a .java or .pddl file, an octal code such as 0.77, cycle or bouquet.";

    public static final String MISERE = "For a .pddl game: a player without a move wins.";

    /** For one call of a user's code. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final Pattern NUMERAL = Pattern.compile("\\d*\\.\\d*");

    private GameArgument() {}

    /** @param misere for a PDDL game, whether a player without a move wins */
    public static RowGame<?> load(String word, boolean misere, Watchdog watchdog) throws IOException {
        GameFile file = new GameFile(word);
        if (misere && !file.isPddl()) {
            throw new BadInput(
                    "--misere is for a .pddl game; a Java game says winsWhenStuck, and a heap game has normal play");
        }
        if (NUMERAL.matcher(word).matches()) {
            return UserHeaps.ofCode(word);
        }
        if (word.equals("cycle") || word.equals("bouquet")) {
            return word.equals("cycle") ? new CycleGame() : new BouquetGame();
        }
        if (!file.isNamedAsAGame()) {
            throw new BadInput("there is no game '" + word + "'. A game is " + HELP);
        }
        return file.load(misere, watchdog);
    }
}
