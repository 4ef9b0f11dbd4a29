package org.whowins.tools.user.formula;

import java.io.File;
import java.util.List;
import java.util.Locale;

/**
 * What a user wrote, as a theorem quotes it.
 *
 * @param conditions what the text demands of a starting position beside its bounds, as it is written there
 */
public record GameText(String file, String text, List<String> conditions) {
    /** Without its folder. */
    public String name() {
        return new File(file).getName();
    }

    public boolean isJava() {
        return !name().toLowerCase(Locale.ROOT).contains(".pddl") || name().endsWith(".java");
    }
}
