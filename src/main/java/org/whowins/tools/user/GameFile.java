package org.whowins.tools.user;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.InputFile;
import org.whowins.core.text.SavedText;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.pddl.PddlGame;

/** A file that may hold a game. Its name says in which language, even where an editor has added an ending. */
public record GameFile(String path) {
    private static final int MOST_BYTES = 1 << 20;

    public boolean isPddl() {
        return path.toLowerCase(Locale.ROOT).contains(".pddl") && !path.endsWith(".java");
    }

    public boolean isNamedAsAGame() {
        return isPddl() || path.toLowerCase(Locale.ROOT).contains(".java");
    }

    /** @param misere for a PDDL game, whether a player without a move wins */
    public UserGame load(boolean misere, Watchdog watchdog) throws IOException {
        if (!isPddl()) {
            return UserGame.of(CompiledGame.of(path, text()), watchdog);
        }
        String name = new File(path).getName().replaceFirst("(?i)\\.pddl.*", "") + (misere ? " (misère)" : "");
        return UserGame.of(name, new PddlGame(path, text(), misere), watchdog);
    }

    private String text() throws IOException {
        try (InputStream in = InputFile.open(path, null)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInput(path + " is larger than the limit of 1 MiB");
            }
            return SavedText.tidy(SavedText.of(bytes));
        }
    }
}
