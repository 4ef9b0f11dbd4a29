package org.whowins.tools.user.compiler;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.core.model.Case;
import org.whowins.core.model.Features;
import org.whowins.core.model.row.Feature;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;

/** A compiled expression. It is the user's code: it may throw, or never return. */
public final class Rule<T> implements Predicate<T> {
    private static final List<String> GRAPH_PACKAGES = List.of(
            "",
            ".graph",
            ".alg.clique",
            ".alg.color",
            ".alg.connectivity",
            ".alg.cycle",
            ".alg.matching",
            ".alg.planar",
            ".alg.shortestpath");
    private static final String IMPORTS = "import java.util.*;\nimport java.util.stream.*;\n";

    private static final Pattern NUMBER = Pattern.compile("\\b\\d{1,6}\\b");

    private final String text;
    private final Features<T> features;
    private final Predicate<Object[]> code;
    private final int[] named;

    Rule(String text, Features<T> features, Predicate<Object[]> code) {
        this.text = text;
        this.features = features;
        this.code = code;
        named = features.namedIn(text);
    }

    /** What a rule may name without a package. JGraphT is at hand where the rule uses the graph. */
    public static String imports(String text, Features<?> features) {
        boolean seesGraph = Arrays.stream(features.namedIn(text))
                .anyMatch(index -> features.names().get(index).type().isInterface());
        return IMPORTS
                + (seesGraph
                        ? GRAPH_PACKAGES.stream()
                                .map(name -> "import org.jgrapht" + name + ".*;\n")
                                .collect(Collectors.joining())
                        : "");
    }

    @Override
    public boolean test(T position) {
        Object[] values = features.values().of(position, named);
        for (int index : named) {
            values[index] = Features.known(values[index]);
        }
        return code.test(values);
    }

    public String text() {
        return text;
    }

    public Features<T> features() {
        return features;
    }

    /** The numbers written in the rule, in their order. It is most likely to go wrong near them. */
    public List<Integer> numbers() {
        return numbersIn(text);
    }

    static List<Integer> numbersIn(String text) {
        return NUMBER.matcher(text.replace("_", ""))
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
    }

    /** The same rule for a job that cannot go on past a throw, which becomes a message with the position. */
    public Predicate<T> watched(String role, Watchdog watchdog) {
        return watched(this, role, String::valueOf, watchdog);
    }

    /** @param features those that this rule was compiled against */
    RowRule onRows(String role, List<Feature> features) {
        return new RowRule(role, text, features, named, code);
    }

    static <T> Predicate<T> watched(Predicate<T> rule, String role, Function<T, String> words, Watchdog watchdog) {
        return watchdog.watch(role, position -> {
            try {
                return rule.test(position);
            } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
                throw new BadInput(role + " threw on " + Case.brief(words.apply(position)) + ": " + thrown);
            }
        });
    }
}
