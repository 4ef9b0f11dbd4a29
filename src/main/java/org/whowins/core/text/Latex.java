package org.whowins.core.text;

import java.text.Normalizer;
import java.util.Map;

/** Text as LaTeX, in which it stays text. */
public final class Latex {
    private static final Map<Character, String> SYMBOLS = Map.of(
            '\\',
            "\\textbackslash{}",
            '~',
            "\\textasciitilde{}",
            '^',
            "\\textasciicircum{}",
            '<',
            "\\textless{}",
            '>',
            "\\textgreater{}",
            '|',
            "\\textbar{}");
    private static final Map<Character, Character> ACCENTS =
            Map.of('\u0300', '`', '\u0301', '\'', '\u0302', '^', '\u0303', '~', '\u0308', '"');

    private Latex() {}

    public static String of(String text) {
        String letters = Normalizer.normalize(text, Normalizer.Form.NFD);
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < letters.length(); at++) {
            char letter = letters.charAt(at);
            Character accent = at + 1 < letters.length() ? ACCENTS.get(letters.charAt(at + 1)) : null;
            if (accent != null) {
                escaped.append("{\\").append(accent).append(letter).append('}');
                at++;
            } else if ("&%$#_{}".indexOf(letter) >= 0) {
                escaped.append('\\').append(letter);
            } else {
                escaped.append(SYMBOLS.getOrDefault(letter, String.valueOf(letter)));
            }
        }
        return escaped.toString();
    }
}
