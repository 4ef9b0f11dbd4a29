package org.whowins.verify.jml.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of one JML annotation, without its comments and the {@code @} that starts each line. */
final class JmlTokens {
    private static final Pattern TOKEN = Pattern.compile("""
            (?<skip> \\n[\\ \\t]*@* | [\\ \\t\\f]+ | //[^\\n]* )
            | "(?:[^"\\\\\\n]|\\\\.)*" | '(?:[^'\\\\\\n]|\\\\.)+'
            | \\\\?\\w+
            | <=!=> | <==> | ==> | <== | \\.\\. | ->
            | (?:<<|>>>?|[-+*/%&|^<>=!])= | << | >>>? | && | \\|\\| | \\+\\+ | --
            | [-+*/%&|^<>=!~?:;,.(){}\\[\\]]
            """, Pattern.COMMENTS);

    private record Token(String text, int line) {}

    private final List<Token> tokens = new ArrayList<>();
    private int next;
    private int line;

    /** @param comment from its opening {@code /*@} to its end */
    JmlTokens(String comment, int firstLine) {
        String body = comment.replaceFirst("^/\\*@+", "").replaceFirst("@*\\*/$", "");
        Matcher matcher = TOKEN.matcher(body);
        int here = firstLine;
        for (int at = 0; at < body.length(); at = matcher.end()) {
            if (!matcher.region(at, body.length()).lookingAt()) {
                throw new Refused(here, "'" + body.charAt(at) + "' has no place in JML");
            }
            if (matcher.group("skip") == null) {
                tokens.add(new Token(matcher.group(), here));
            } else if (body.charAt(at) == '\n') {
                here++;
            }
        }
        line = firstLine;
    }

    boolean atEnd() {
        return next == tokens.size();
    }

    /** The token that {@link #take} will return, or empty text at the end. */
    String peek() {
        return atEnd() ? "" : tokens.get(next).text();
    }

    String take() {
        if (atEnd()) {
            throw new Refused(line, "the annotation ends inside a clause or a bracket");
        }
        line = tokens.get(next).line();
        return tokens.get(next++).text();
    }

    boolean takeIf(String text) {
        if (!peek().equals(text)) {
            return false;
        }
        take();
        return true;
    }

    /** The line of the token taken last. */
    int line() {
        return line;
    }

    /** The line of the first token with this text, or 0. */
    int lineOf(String text) {
        return tokens.stream()
                .filter(token -> token.text().equals(text))
                .mapToInt(Token::line)
                .findFirst()
                .orElse(0);
    }
}
