package org.whowins.tools.user.compiler;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.model.Features;

/** Rules as people type and paste them: what is forgiven, and what Java says in place of a habit from elsewhere. */
final class Typing {
    private static final Pattern BLANK = Pattern.compile("[\\p{Z}\\p{Cf}]");
    private static final String QUOTES = "'\"`\u2018\u2019\u201c\u201d\u201e";

    /** Quotes that no shell removed, and the statement that the expression was copied from. */
    private static final List<Pattern> WRAPPINGS = List.of(
            Pattern.compile("\\s*[" + QUOTES + "]([^" + QUOTES + "]*)[" + QUOTES + "]\\s*"),
            Pattern.compile("(?s)\\s*return\\b(.*)"),
            Pattern.compile("(?s)(.*);\\s*"));

    private static final Map<String, String> IN_JAVA = Map.ofEntries(
            Map.entry("and", "&&"),
            Map.entry("or", "||"),
            Map.entry("not", "!"),
            Map.entry("xor", "^"),
            Map.entry("mod", "%"),
            Map.entry("True", "true"),
            Map.entry("False", "false"),
            Map.entry("abs", "Math.abs"),
            Map.entry("max", "Math.max"),
            Map.entry("\u2227", "&&"),
            Map.entry("\u2228", "||"),
            Map.entry("\u00ac", "!"),
            Map.entry("\u2260", "!="),
            Map.entry("\u2264", "<="),
            Map.entry("\u2265", ">="),
            Map.entry("\u2212", "-"),
            Map.entry("\u2013", "-"),
            Map.entry("\u00d7", "*"));

    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");
    private static final Pattern LONE_EQUALS = Pattern.compile("(?<![=!<>+*/%&|^-])=(?!=)");

    private Typing() {}

    /** What is forgiven turns into spaces, so every column stays where it was. */
    static String tidy(String typed) {
        String text = BLANK.matcher(typed).replaceAll(" ");
        for (Pattern wrapping : WRAPPINGS) {
            Matcher wrapped = wrapping.matcher(text);
            if (wrapped.matches()) {
                text = text.substring(0, wrapped.start(1)).replaceAll("\\S", " ") + wrapped.group(1);
            }
        }
        return text;
    }

    /** The likely cure for a text that did not compile. */
    static Optional<String> advice(String text, Features<?> features) {
        if (text.chars().anyMatch(c -> c > 127 && QUOTES.indexOf(c) >= 0)) {
            return Optional.of("A shell does not take curly quotes for quotes; use straight ones.");
        }
        return TOKEN.matcher(text)
                .results()
                .filter(token -> IN_JAVA.containsKey(token.group()) && !text.startsWith(".", token.start() - 1))
                .filter(token -> text.startsWith("(", token.end())
                        || features.names().stream()
                                .noneMatch(name -> name.name().equals(token.group())))
                .map(token -> "Java writes '" + token.group() + "' as " + IN_JAVA.get(token.group()) + ".")
                .findFirst()
                .or(() -> Optional.of("Java compares with ==.")
                        .filter(cure -> LONE_EQUALS.matcher(text).find()));
    }
}
