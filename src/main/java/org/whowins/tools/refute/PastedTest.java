package org.whowins.tools.refute;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.whowins.core.model.Features;
import org.whowins.core.model.Undefined;
import org.whowins.tools.user.compiler.Rule;

/** A JUnit test that fails until the rule is right on its counterexample. It needs JUnit, and JGraphT if the rule uses the graph. */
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
        Object[] values = rule.features().all(position);
        StringBuilder facts = new StringBuilder();
        boolean[] named = new boolean[values.length];
        Arrays.stream(rule.features().namedIn(rule.text())).forEach(index -> named[index] = true);
        for (int index = 0; index < values.length; index++) {
            if (values[index] instanceof Supplier && !named[index]) {
                continue;
            }
            values[index] = Features.known(values[index]);
            facts.append("        " + names.get(index).declaration() + " = "
                    + (values[index] instanceof Undefined undefined
                            ? "0; // unused: " + undefined.condition() + " is false\n"
                            : literal(values[index]) + ";\n"));
        }
        String text = rule.text().strip();
        boolean namesAClass = text.matches("(?s).*[A-Z]\\w.*");
        boolean mayEndInAComment = text.contains("//") || text.contains("\\");
        return TEMPLATE.formatted(
                namesAClass || facts.indexOf("jgrapht") >= 0 ? Rule.imports(text, rule.features()) : "",
                facts,
                mayEndInAComment ? text + "\n        " : text,
                firstPlayerWins);
    }

    private static String literal(Object value) {
        if (value instanceof org.jgrapht.Graph<?, ?> graph) {
            return builder(graph);
        }
        return value instanceof int[] row
                ? Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(", ", "{", "}"))
                : value + (value instanceof Long ? "L" : "");
    }

    private static <V, E> String builder(org.jgrapht.Graph<V, E> graph) {
        return "SimpleGraph.<Integer, DefaultEdge>createBuilder(DefaultEdge.class)"
                + graph.vertexSet().stream()
                        .map(vertex -> ".addVertex(" + vertex + ")")
                        .collect(Collectors.joining())
                + graph.edgeSet().stream()
                        .map(edge -> ".addEdge(" + graph.getEdgeSource(edge) + ", " + graph.getEdgeTarget(edge) + ")")
                        .collect(Collectors.joining())
                + ".build()";
    }
}
