package org.whowins.tools.prove.lean;

import java.util.regex.Pattern;
import org.whowins.core.report.evidence.Sources;

/** The project's own Lean proofs, which {@code verify} checks, as text for a file that imports nothing. */
public final class LeanLibrary {
    private static final String FOLDER = "proofs/lean/";
    private static final String HEADING = "/-! ## ";
    private static final Pattern FRAME = Pattern.compile("(?m)^(import .*|namespace WhoWins|end WhoWins)\n+");

    private LeanLibrary() {}

    /** A whole module, such as {@code Proof/Game}, without its imports and its namespace. */
    public static String module(String name) {
        String text = Sources.carried().text(FOLDER + "WhoWins/" + name + ".lean");
        return FRAME.matcher(text).replaceAll("").strip() + "\n";
    }

    /** The part of a module from the heading that begins with this title to the next heading. */
    public static String section(String module, String title) {
        String text = module(module);
        int start = text.indexOf(HEADING + title);
        if (start < 0) {
            throw new IllegalArgumentException(module + " has no section '" + title + "'");
        }
        int next = text.indexOf(HEADING, start + 1);
        return text.substring(start, next < 0 ? text.length() : next).strip() + "\n";
    }

    /** As a file named {@code lean-toolchain} has it, such as {@code leanprover/lean4:v4.33.0}. */
    static String toolchain() {
        return Sources.carried().text(FOLDER + "lean-toolchain").strip();
    }

    /** The version of Lean that the proofs are written for. */
    public static String version() {
        return toolchain().replaceFirst(".*:v", "");
    }
}
