package org.whowins.tools.discover.fit;

import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.discover.language.Lexicon;

/**
 * A rule that may be true.
 *
 * @param cost about how many symbols it has
 */
public record Guess(Truth rule, int cost) {
    static final Guess ALWAYS = new Guess(Truth.TRUE, 0);
    static final Guess NEVER = new Guess(Truth.FALSE, 0);

    Guess not() {
        return new Guess(rule.not(), cost);
    }

    Guess and(Guess other) {
        return new Guess(rule.and(other.rule), cost + other.cost);
    }

    Guess or(Guess other) {
        return new Guess(rule.or(other.rule), cost + other.cost);
    }

    /** The examples on which it is wrong, in their order. */
    public List<Example> misses(List<Example> examples, Lexicon lexicon) {
        Predicate<int[]> says = lexicon.code(rule);
        return examples.stream()
                .filter(example -> says.test(example.row()) != example.won())
                .toList();
    }
}
