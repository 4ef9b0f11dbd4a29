package org.whowins.cli.command;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.core.text.SavedText;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.UserHeaps;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.pddl.PddlGame;

/** The GAME that a command is given. */
public final class GameArgument {
    public static final String HELP = "a .java or .pddl file, an octal code such as 0.77, cycle or bouquet.";

    public static final String MISERE = "For a .pddl game: a player without a move wins.";

    /** For one call of a user's code. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern NUMERAL = Pattern.compile("\\d*\\.\\d*");

    private GameArgument() {}

    /** @param misere for a PDDL game, whether a player without a move wins */
    public static RowGame<?> load(String word, boolean misere, Watchdog watchdog) throws IOException {
        boolean pddl = word.toLowerCase(Locale.ROOT).contains(".pddl") && !word.endsWith(".java");
        if (misere && !pddl) {
            throw new BadInput(
                    "--misere is for a .pddl game; a Java game says winsWhenStuck, and a heap game has normal play");
        }
        if (NUMERAL.matcher(word).matches()) {
            return UserHeaps.ofCode(word);
        }
        if (word.equals("cycle") || word.equals("bouquet")) {
            return word.equals("cycle") ? new CycleGame() : new BouquetGame();
        }
        if (!pddl && !word.toLowerCase(Locale.ROOT).contains(".java")) {
            throw new BadInput("there is no game '" + word + "'. A game is " + HELP);
        }
        try (InputStream in = InputFile.open(word, null)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInput(word + " is larger than the limit of 1 MiB");
            }
            String text = SavedText.tidy(SavedText.of(bytes));
            if (!pddl) {
                return UserGame.of(CompiledGame.of(word, text), watchdog);
            }
            String name = new File(word).getName().replaceFirst("(?i)\\.pddl.*", "") + (misere ? " (misère)" : "");
            return UserGame.of(name, new PddlGame(word, text, misere), watchdog);
        }
    }
}
