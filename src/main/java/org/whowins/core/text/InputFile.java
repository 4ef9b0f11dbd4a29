package org.whowins.core.text;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;

/** Opens a file that the user named. */
public final class InputFile {
    private InputFile() {}

    /** The named file, or {@code standardInput} if the name is null or {@code -}. */
    public static InputStream open(String name, InputStream standardInput) {
        if (name == null || name.equals("-")) {
            return standardInput;
        }
        try {
            return new FileInputStream(name);
        } catch (FileNotFoundException e) {
            throw new BadInput("cannot read " + e.getMessage());
        }
    }
}
