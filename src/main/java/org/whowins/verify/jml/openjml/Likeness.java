package org.whowins.verify.jml.openjml;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** How two translations of one method compare. */
public enum Likeness {
    IDENTICAL,
    /**
     * The same words in each line, which does not make the same formula. OpenJML walks hash tables, so on another JVM it
     * orders its axioms and numbers its names differently.
     */
    REORDERED,
    DIFFERENT;

    /** OpenJML cuts a long name between bars at 40 characters, and appends a signed hash of the whole. */
    private static final String HASH = "(?<=\\|[^|]{40})-?\\d+(?=\\|)|(?<=[a-z])-?\\d{6,}";
    /** The numbers that end a name go as one run, since a longer number moves the cut. */
    private static final Pattern SERIAL_NUMBER = Pattern.compile("_[-_\\d]*(?=\\|)|_[AH-]?\\d+|" + HASH);

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s()]+");

    public static Likeness of(String script, String other) {
        if (script.equals(other)) {
            return IDENTICAL;
        }
        return unordered(script).equals(unordered(other)) ? REORDERED : DIFFERENT;
    }

    private static List<String> unordered(String script) {
        return script.lines()
                .map(line -> {
                    String[] words =
                            BETWEEN_WORDS.split(SERIAL_NUMBER.matcher(line).replaceAll(""));
                    Arrays.sort(words);
                    return String.join(" ", words);
                })
                .sorted()
                .toList();
    }
}
