package org.whowins.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.whowins.core.text.BadInput;

/** The folder that {@code --out} names. */
public final class OutputFolder {
    private OutputFolder() {}

    /**
     * Makes the folder, or refuses at once what would otherwise fail after the work is done.
     *
     * @param out null if the option was not given
     */
    public static void prepare(Path out) {
        prepare("--out", out);
    }

    public static void prepare(String option, Path out) {
        if (out == null) {
            return;
        }
        for (Path folder = out; folder != null && !Files.isDirectory(folder); folder = folder.getParent()) {
            if (Files.exists(folder)) {
                throw new BadInput(option + ": " + folder + " is a file, not a folder");
            }
        }
        try {
            Files.createDirectories(out.toAbsolutePath());
        } catch (IOException refused) {
            throw new BadInput(option + ": cannot make the folder " + out + " ("
                    + refused.getClass().getSimpleName() + ")");
        }
        Path page = out.resolve("index.html");
        if (Files.isDirectory(page) || !Files.isWritable(out.toAbsolutePath())) {
            throw new BadInput(option + ": cannot write " + page);
        }
    }
}
