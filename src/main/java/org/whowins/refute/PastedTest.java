package org.whowins.refute;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.whowins.compiler.Rule;
import org.whowins.game.Features;
import org.whowins.game.Undefined;

/** A JUnit test that fails until the rule is right on its counterexample. It needs nothing but JUnit. */
public final class PastedTest {
    private static final String TEMPLATE = """
            import static org.junit.jupiter.api.Assertions.assertEquals;

            %simport org.junit.jupiter.api.Test;

            class CounterexampleTest {
                @Test
                void ruleNamesTheWinner() {
            %s        boolean firstPlayerWins = %s;
                    assertEquals(%s, firstPlayerWins);
                }
            }
            """;

    private PastedTest() {}

    public static <T> String of(Rule<T> rule, T position, boolean firstPlayerWins) {
        List<Features.Name> names = rule.features().names();
        Object[] values = rule.features().values().apply(position);
        StringBuilder facts = new StringBuilder();
        for (int index = 0; index < values.length; index++) {
            facts.append("        " + names.get(index).declaration() + " = "
                    + (values[index] instanceof Undefined undefined
                            ? "0; // unused: " + undefined.condition() + " is false\n"
                            : literal(values[index]) + ";\n"));
        }
        String text = rule.text().strip();
        boolean namesAClass = text.matches("(?s).*[A-Z]\\w.*");
        boolean mayEndInAComment = text.contains("//") || text.contains("\\");
        return TEMPLATE.formatted(
                namesAClass ? Rule.IMPORTS : "", facts, mayEndInAComment ? text + "\n        " : text, firstPlayerWins);
    }

    private static String literal(Object value) {
        return value instanceof int[] row
                ? Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(", ", "{", "}"))
                : value + (value instanceof Long ? "L" : "");
    }
}
