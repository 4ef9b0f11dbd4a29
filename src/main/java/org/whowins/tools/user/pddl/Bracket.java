package org.whowins.tools.user.pddl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.whowins.core.model.Counts;
import org.whowins.core.text.BadInput;

/** A word of a PDDL file, or what stands between two brackets. */
record Bracket(String place, String word, List<Bracket> parts) {
    private static final Pattern TOKEN = Pattern.compile(";.*|[()]|[^\\s();]++");
    private static final int MOST_NESTING = 200;

    /** The one bracket that a file is. */
    static Bracket read(String file, String text) {
        Deque<Bracket> open = new ArrayDeque<>(List.of(new Bracket(file, "", new ArrayList<>())));
        List<String> lines = text.lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            for (MatchResult token : TOKEN.matcher(lines.get(line))
                    .results()
                    .filter(found -> !found.group().startsWith(";"))
                    .toList()) {
                Bracket part = new Bracket(
                        file + ", line " + (line + 1) + ", column " + (token.start() + 1),
                        token.group().replace("(", ""),
                        new ArrayList<>());
                if (open.size() == 1
                        && (!part.word.isEmpty() || !open.peek().parts.isEmpty())) {
                    throw part.fault("'" + token.group()
                            + "' is outside the game's (define ...); a bracket is missing or closes too early");
                }
                if (part.word.equals(")")) {
                    open.pop();
                } else {
                    open.peek().parts.add(part);
                }
                if (part.word.isEmpty()) {
                    open.push(part);
                }
                if (open.size() > MOST_NESTING) {
                    throw part.fault("brackets are nested more than " + MOST_NESTING + " deep");
                }
            }
        }
        if (open.size() > 1 || open.peek().parts.isEmpty()) {
            throw open.size() > 1 ? open.peek().unclosed() : open.peek().fault("it holds no game");
        }
        return open.peek().parts.get(0);
    }

    /** A section inside another shows where the bracket is missing. */
    private BadInput unclosed() {
        return parts.stream()
                .filter(part ->
                        part.parts.stream().anyMatch(inner -> inner.head().startsWith(":")))
                .findFirst()
                .orElse(this)
                .fault("this '(' is never closed");
    }

    /** The first word, in lower case. */
    String head() {
        return parts.isEmpty() ? "" : parts.get(0).word.toLowerCase(Locale.ROOT);
    }

    List<Bracket> rest() {
        return parts.subList(Math.min(1, parts.size()), parts.size());
    }

    List<Bracket> rest(int count) {
        if (rest().size() != count) {
            throw fault("'" + head() + "' takes " + Counts.of(count, "part") + ", but has " + rest().size());
        }
        return rest();
    }

    BadInput fault(String cause) {
        return new BadInput(place + ": " + cause);
    }
}
