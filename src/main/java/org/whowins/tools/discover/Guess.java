package org.whowins.tools.discover;

import java.util.function.Predicate;

/**
 * A rule as Java, and the same as code that needs no compiler.
 *
 * @param cost about how many symbols it has
 */
record Guess(String text, int cost, Predicate<int[]> holds) {
    static final Guess ALWAYS = new Guess("true", 0, row -> true);
    static final Guess NEVER = new Guess("false", 0, row -> false);

    boolean fits(Example example) {
        return holds.test(example.row()) == example.won();
    }

    Guess and(Guess other) {
        return this == ALWAYS
                ? other
                : new Guess(inner("||") + " && " + other.inner("||"), cost + other.cost + 1, holds.and(other.holds));
    }

    Guess or(Guess other) {
        return this == NEVER
                ? other
                : new Guess(text + " || " + other.text, cost + other.cost + 1, holds.or(other.holds));
    }

    /** In brackets if the operator occurs outside any. */
    private String inner(String operator) {
        int depth = 0;
        for (int at = 0; at < text.length(); at++) {
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
            if (depth == 0 && text.startsWith(operator, at)) {
                return "(" + text + ")";
            }
        }
        return text;
    }
}
