package org.whowins.tools.graph.format;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** Splits DOT into tokens, one ahead of the parser. */
final class DotTokens {
    /** The kind of every name, however it is written. Any other token's kind is its text, in lower case. */
    static final String NAME = "a name";

    static final String END = "the end of the input";

    private static final Set<String> KEYWORDS = Set.of("strict", "graph", "digraph", "subgraph", "node", "edge");
    /** DOT's numerals have no exponent and no infinity, but igraph writes both. */
    private static final String NUMERAL = "-?(?:\\.[0-9]++|[0-9]++(?:\\.[0-9]*+)?)(?:e[-+][0-9]++)?|-[Ii]nf\\b";

    private static final Pattern WORD =
            Pattern.compile(NUMERAL + "|[A-Za-z_[^\\x00-\\x7F]][\\w[^\\x00-\\x7F]&&[^\\h]]*+");
    /** What a word processor makes of DOT's signs. Graphviz would take each for a letter. */
    private static final Pattern TYPESET =
            Pattern.compile("[\\u2012-\\u2015\\u2018\\u201C-\\u201E\\u2192\\u2212\\u00AB\\u00BB]");

    private static final Pattern SIGN = Pattern.compile("--|->|[{}\\[\\];,=:]");

    record Token(String kind, String text, long line) {
        @Override
        public String toString() {
            return kind.equals(END) ? END : Refusals.quoted(text);
        }
    }

    private final String text;
    private final Matcher word;
    private final Matcher sign;
    private int at;
    private long line = 1;
    private Token ahead;

    DotTokens(String text) {
        this.text = text;
        word = WORD.matcher(text);
        sign = SIGN.matcher(text);
    }

    Token peek() {
        if (ahead == null) {
            ahead = read();
        }
        return ahead;
    }

    boolean sees(String kind) {
        return peek().kind.equals(kind);
    }

    /** Takes the next token if it is of this kind. */
    boolean takes(String kind) {
        boolean seen = sees(kind);
        if (seen) {
            ahead = null;
        }
        return seen;
    }

    String expect(String kind) {
        Token token = peek();
        if (!takes(kind)) {
            throw unexpected(kind.equals(NAME) ? NAME : "'" + kind + "'");
        }
        return token.text;
    }

    BadInput unexpected(String wanted) {
        return BadInput.atLine(
                peek().line,
                "DOT needs " + wanted + " here, but there is " + peek()
                        + (KEYWORDS.contains(peek().kind) ? ", a keyword; a name like it goes in double quotes" : ""));
    }

    private Token read() {
        long lastLine = line;
        skipSpace();
        long start = line;
        if (at == text.length()) {
            return new Token(END, "", lastLine);
        }
        if (text.charAt(at) == '"') {
            return new Token(NAME, joinedStrings(), start);
        }
        if (text.charAt(at) == '<') {
            return new Token(NAME, html(), start);
        }
        if (sign.region(at, text.length()).lookingAt()) {
            at = sign.end();
            return new Token(sign.group(), sign.group(), start);
        }
        if (!word.region(at, text.length()).lookingAt()) {
            throw stray(at);
        }
        String found = word.group();
        if (TYPESET.matcher(found).find()) {
            throw BadInput.atLine(
                    line,
                    Refusals.quoted(found)
                            + " has a typeset dash, arrow or quote; DOT needs -- and straight double quotes");
        }
        at = word.end();
        if (at < text.length()
                && text.charAt(at) != '-'
                && word.region(at, text.length()).lookingAt()
                && !isSpace(text.charAt(at))) {
            throw BadInput.atLine(
                    line,
                    "DOT would split " + Refusals.quoted(found + word.group()) + " in two; put it in double quotes");
        }
        String lower = found.toLowerCase(Locale.ROOT);
        return new Token(KEYWORDS.contains(lower) ? lower : NAME, found, start);
    }

    private BadInput stray(int index) {
        return BadInput.atLine(
                line, "DOT allows " + Refusals.quoted(text.substring(index, index + 1)) + " only in double quotes");
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private void skipSpace() {
        while (at < text.length()) {
            if (text.charAt(at) == '#' || text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw BadInput.atLine(line, "a comment is never closed");
                }
                while (at < end + 2) {
                    advance();
                }
            } else if (isSpace(text.charAt(at))) {
                advance();
            } else {
                return;
            }
        }
    }

    private char advance() {
        char c = text.charAt(at++);
        line += c == '\n' ? 1 : 0;
        return c;
    }

    private String joinedStrings() {
        StringBuilder name = new StringBuilder();
        appendString(name);
        for (skipSpace(); text.startsWith("+", at); skipSpace()) {
            at++;
            skipSpace();
            if (!text.startsWith("\"", at)) {
                throw BadInput.atLine(line, "DOT needs text in double quotes after '+'");
            }
            appendString(name);
        }
        return name.toString();
    }

    /** A backslash hides a quote or a line's end. Any other stays, and two together hide nothing. */
    private void appendString(StringBuilder name) {
        long start = line;
        for (at++; at < text.length(); ) {
            char c = advance();
            if (c == '"') {
                return;
            }
            if (c == '\\' && at < text.length()) {
                char next = advance();
                name.append(next == '"' ? "\"" : next == '\n' ? "" : "\\" + next);
            } else {
                name.append(c);
            }
        }
        throw BadInput.atLine(start, "a double quote is never closed");
    }

    private String html() {
        long start = line;
        int from = at;
        for (int depth = 0; at < text.length(); ) {
            char c = advance();
            depth += c == '<' ? 1 : c == '>' ? -1 : 0;
            if (depth == 0) {
                return text.substring(from + 1, at - 1);
            }
        }
        throw BadInput.atLine(start, "a '<' is never closed");
    }
}
