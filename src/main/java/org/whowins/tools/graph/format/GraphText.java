package org.whowins.tools.graph.format;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.whowins.core.text.SavedText;

/**
 * A whole file as text, with LF line ends.
 *
 * @param note what to tell the user if the encoding is a guess that matters
 */
record GraphText(String text, Optional<String> note) {
    /** What the two bytes of an accented letter in UTF-8 look like in Windows-1252. */
    private static final String UTF8_AS_WINDOWS = "[\\xC2\\xC3][\\xA0-\\xBF]";

    /** @param given null unless the user named the encoding */
    static GraphText of(byte[] bytes, Charset given) {
        Optional<Charset> stated = Optional.ofNullable(given).or(() -> XmlCursor.declaredEncoding(bytes));
        Charset charset = stated.orElseGet(() -> SavedText.charsetOfWhole(bytes));
        String text =
                new String(bytes, charset).replaceAll("\r\n?", "\n").replaceAll("[\\uFEFF\\u200B\\x1A]", "") + "\n";
        boolean guessed = stated.isEmpty()
                && !charset.name().startsWith("UTF")
                && !StandardCharsets.US_ASCII.newEncoder().canEncode(text);
        Refusals.unlessAbsent(text, "\\x00", "this is binary data, not text; export the graph as CSV or graph6");
        Refusals.unlessAbsent(
                text,
                guessed ? "\\uFFFD|" + UTF8_AS_WINDOWS : "\\uFFFD",
                "this is not " + charset + " like the rest; save the file in one encoding, or name it with --encoding");
        return new GraphText(
                text,
                guessed
                        ? Optional.of("the encoding was taken for " + charset + ", and --encoding names another")
                        : Optional.empty());
    }
}
