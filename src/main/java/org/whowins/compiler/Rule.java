package org.whowins.compiler;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.whowins.engine.Watchdog;
import org.whowins.format.BadInput;
import org.whowins.game.Features;

/** A compiled expression. It is the user's code: it may throw, or never return. */
public final class Rule<T> implements Predicate<T> {
    /** What a rule may name without a package. */
    public static final String IMPORTS = "import java.util.*;\nimport java.util.stream.*;\n";

    private static final Pattern NUMBER = Pattern.compile("\\b\\d{1,6}\\b");

    private final String text;
    private final Features<T> features;
    private final Predicate<Object[]> code;

    Rule(String text, Features<T> features, Predicate<Object[]> code) {
        this.text = text;
        this.features = features;
        this.code = code;
    }

    @Override
    public boolean test(T position) {
        return code.test(features.values().apply(position));
    }

    public String text() {
        return text;
    }

    public Features<T> features() {
        return features;
    }

    /** The numbers written in the rule, in their order. It is most likely to go wrong near them. */
    public List<Integer> numbers() {
        return NUMBER.matcher(text.replace("_", ""))
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
    }

    /** The same rule for a job that cannot go on past a throw, which becomes a message with the position. */
    public Predicate<T> watched(String role, Watchdog watchdog) {
        return watchdog.watch(role, position -> {
            try { return test(position); } catch (RuntimeException | AssertionError | StackOverflowError thrown) { throw new BadInput(role + " threw on " + position + ": " + thrown); }
        });
    }
}
