package org.whowins.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Locale;
import org.whowins.compiler.CompiledGame;
import org.whowins.engine.Watchdog;
import org.whowins.format.BadInput;
import org.whowins.format.InputFile;
import org.whowins.format.SavedText;
import org.whowins.game.row.RowGame;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.games.numbers.UserGame;

/** The GAME that a command is given. */
public final class GameArgument {
    public static final String HELP = "a .java file, cycle or bouquet.";

    /** For one call of a user's code. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int MOST_BYTES = 1 << 20;

    private GameArgument() {}

    public static RowGame<?> load(String word, Watchdog watchdog) throws IOException {
        if (word.equals("cycle") || word.equals("bouquet")) {
            return word.equals("cycle") ? new CycleGame() : new BouquetGame();
        }
        if (!word.toLowerCase(Locale.ROOT).contains(".java")) {
            throw new BadInput("there is no game '" + word + "'. A game is " + HELP);
        }
        try (InputStream in = InputFile.open(word, null)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInput(word + " is larger than the limit of 1 MiB");
            }
            return UserGame.of(CompiledGame.of(word, SavedText.tidy(SavedText.of(bytes))), watchdog);
        }
    }
}
