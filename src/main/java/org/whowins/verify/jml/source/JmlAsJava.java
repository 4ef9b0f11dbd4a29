package org.whowins.verify.jml.source;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Respells a JML annotation as Java, line for line, so that JavaParser can parse it with the code around it. The
 * result keeps every name, call and assignment, and not the meaning: it is never compiled.
 *
 * <pre>
 *   requires p;                  &#64;$requires({p})        on the method that follows
 *   invariant p;                 &#64;$invariant({p}) int $invariant;
 *   loop_assigns i, a[*];        $loop_assigns(i, a[$every]);
 *   set g = 1;                   g = 1;
 *   (\forall int i; p; q : t)    ($bound((int i) -> $parts(p, q, t)))
 * </pre>
 */
final class JmlAsJava {
    /** Each lets OpenJML accept a false contract. */
    private static final List<String> UNCHECKED =
            List.of("assume", "axiom", "skipesc", "skip_esc", "nowarn", "halt", "split", "havoc", "diverges", "inline");

    private static final Map<String, String> CONTRACT_CLAUSES = Map.of(
            "requires", "requires",
            "ensures", "ensures",
            "assignable", "assignable",
            "assigns", "assignable",
            "writes", "assignable",
            "modifies", "assignable",
            "signals_only", "signals");
    private static final Map<String, String> STATEMENT_CLAUSES = Map.of(
            "assert", "assert",
            "loop_invariant", "loop_invariant",
            "maintaining", "loop_invariant",
            "loop_assigns", "loop_assigns",
            "loop_writes", "loop_assigns",
            "loop_decreases", "loop_decreases",
            "decreases", "loop_decreases",
            "decreasing", "loop_decreases");
    private static final Set<String> BEHAVIORS = Set.of("normal_behavior", "exceptional_behavior", "behavior");
    private static final Set<String> MODIFIERS =
            Set.of("also", "pure", "helper", "model", "ghost", "spec_public", "nullable", "non_null");
    private static final Set<String> VISIBILITIES = Set.of("public", "protected", "private");
    private static final Set<String> BACKSLASH_WORDS = Set.of(
            "\\result",
            "\\old",
            "\\fresh",
            "\\nothing",
            "\\everything",
            "\\distinct",
            "\\invariant_for",
            "\\bigint_math",
            "\\count");
    private static final Map<String, String> OPERATORS =
            Map.of("==>", "||", "<==", "||", "<==>", "==", "<=!=>", "!=", "..", "+", "\\bigint", "long");

    private final JmlTokens tokens;
    private final StringBuilder java = new StringBuilder();
    private int line;

    private JmlAsJava(String comment, int firstLine) {
        tokens = new JmlTokens(comment, firstLine);
        line = firstLine;
    }

    /** The result has as many lines as the comment. */
    static String respell(String comment, int firstLine) {
        JmlAsJava respelling = new JmlAsJava(comment, firstLine);
        respelling.annotation();
        respelling.advanceTo(
                firstLine + (int) comment.chars().filter(c -> c == '\n').count());
        return respelling.java.toString();
    }

    private void annotation() {
        for (String word : UNCHECKED) {
            if (tokens.lineOf(word) > 0) {
                throw new Refused(tokens.lineOf(word), "'" + word + "' lets OpenJML accept a false contract");
            }
        }
        while (!tokens.atEnd()) {
            item(tokens.take());
        }
    }

    private void item(String word) {
        if (VISIBILITIES.contains(word) && BEHAVIORS.contains(tokens.peek())
                || word.equals("model") && tokens.peek().equals("import")) {
            return;
        }
        if (word.equals("spec_pure") || word.equals("strictly_pure")) {
            write("@$pure");
        } else if (BEHAVIORS.contains(word) || MODIFIERS.contains(word)) {
            write("@$" + word);
        } else if (CONTRACT_CLAUSES.containsKey(word)) {
            clause("@$" + CONTRACT_CLAUSES.get(word) + "({", "})");
        } else if (STATEMENT_CLAUSES.containsKey(word)) {
            clause("$" + STATEMENT_CLAUSES.get(word) + "(", ");");
        } else if (word.equals("invariant")) {
            clause("@$invariant({", "}) int $invariant;");
        } else if (word.equals("signals")) {
            tokens.take();
            clause("@$signals({$bound(" + declarations(")") + " -> $parts(", "))})");
        } else if (word.equals("old")) {
            clause("@$old({$bound(" + declarations("=") + " -> ", ")})");
        } else if (word.equals("{")) {
            write(word);
            for (String inner = tokens.take(); !inner.equals("}"); inner = tokens.take()) {
                item(inner);
            }
            write("}");
        } else if (!word.equals("set")) {
            term(word);
        }
    }

    private void clause(String opening, String closing) {
        write(opening);
        termsUntil(";");
        write(closing);
    }

    private void termsUntil(String end) {
        for (String word = tokens.take(); !word.equals(end); word = tokens.take()) {
            term(word);
        }
    }

    private void term(String word) {
        if (word.equals("(") && (tokens.takeIf("\\forall") || tokens.takeIf("\\exists"))) {
            quantifier();
        } else if (word.equals("(") || word.equals("[")) {
            String closing = word.equals("(") ? ")" : "]";
            write(word.equals("[") && tokens.takeIf("*") ? "[$every" : word);
            termsUntil(closing);
            write(closing);
        } else if (word.equals(".")) {
            // A member may bear the name of a keyword, as in sequence.set(...).
            write(tokens.takeIf("*") ? ".$every" : "." + tokens.take());
        } else if (OPERATORS.containsKey(word)) {
            write(OPERATORS.get(word));
        } else if (BACKSLASH_WORDS.contains(word)) {
            write("$" + word.substring(1));
        } else if (word.startsWith("\\")) {
            throw new Refused(tokens.line(), word + " is outside the part of JML that the guards can read here");
        } else {
            write(word);
        }
    }

    private void quantifier() {
        write("($bound(" + declarations(";") + " -> $parts(");
        // The range may be left empty.
        tokens.takeIf(";");
        int openConditionals = 0;
        for (String word = tokens.take(); !word.equals(")"); word = tokens.take()) {
            boolean startsTriggers = word.equals(":") && openConditionals == 0;
            if (word.equals(";") || startsTriggers) {
                write(",");
            } else {
                openConditionals += word.equals("?") ? 1 : word.equals(":") ? -1 : 0;
                term(word);
            }
        }
        write(")))");
    }

    /** Reads {@code int i, j} up to the given token, as the parameters of a lambda. */
    private String declarations(String end) {
        StringBuilder type = new StringBuilder(OPERATORS.getOrDefault(tokens.peek(), tokens.peek()));
        tokens.take();
        while (tokens.takeIf("[")) {
            type.append('[').append(tokens.take());
        }
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (String word = tokens.take(); !word.equals(end); word = tokens.take()) {
            if (!word.equals(",")) {
                parameters.add(type + " " + word);
            }
        }
        return parameters.toString();
    }

    private void write(String text) {
        advanceTo(tokens.line());
        java.append(text).append(' ');
    }

    private void advanceTo(int later) {
        java.append("\n".repeat(later - line));
        line = later;
    }
}
