package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.text.BadInput;
import org.whowins.tools.discover.language.Lexicon;
import org.whowins.tools.prove.Statement;

/**
 * A way to see a position in play as a starting position, so that the user's rule can be asked about it.
 *
 * @param java the starting position, as an expression on the array {@code @}
 */
record View(String java, UnaryOperator<int[]> meaning) {
    /** What the rule says in each view that makes all these rows into positions on which it has a value. */
    static List<Truth> verdicts(Statement statement, Lexicon lexicon, ListVariable list, List<int[]> rows) {
        Predicate<int[]> rule = statement.rule().watched(statement.watchdog());
        List<Truth> verdicts = new ArrayList<>();
        for (View view : all(statement.starts().shape())) {
            UnaryOperator<int[]> seen = row -> view.meaning.apply(lexicon.entries(list, row));
            if (hasValues(rule, rows.stream().map(seen), statement.starts().shape())) {
                verdicts.add(lexicon.testWord(
                        "new Object() { " + statement.rule().method() + " }.firstPlayerWins("
                                + view.java.replace("@", list.name()) + ")",
                        row -> rule.test(seen.apply(row))));
            }
        }
        return verdicts;
    }

    /** State stands before or after the starting numbers, or is kept in their signs. */
    private static List<View> all(Shape shape) {
        boolean sorted = shape instanceof Shape.Multiset;
        return List.of(
                new View("@", UnaryOperator.identity()),
                new View(
                        "Arrays.stream(@).map(Math::abs)" + (sorted ? ".sorted()" : "") + ".toArray()",
                        w -> shape.arranged(Arrays.stream(w).map(Math::abs).toArray())),
                new View(
                        "Arrays.copyOfRange(@, 1, @.length)",
                        w -> Arrays.stream(w).skip(1).toArray()),
                shape.hasAnyLength()
                        ? new View("Arrays.copyOf(@, @.length - 1)", w -> Arrays.copyOf(w, Math.max(0, w.length - 1)))
                        : new View(
                                "Arrays.copyOf(@, " + shape.names().size() + ")",
                                w -> Arrays.copyOf(w, shape.names().size())));
    }

    /** The rule was written for starting positions, so it may well throw on others. */
    private static boolean hasValues(Predicate<int[]> rule, Stream<int[]> rows, Shape shape) {
        List<int[]> all = rows.toList();
        if (!all.stream()
                .allMatch(row -> shape.hasAnyLength()
                        ? row.length > 0
                        : row.length == shape.names().size())) {
            return false;
        }
        try {
            all.forEach(rule::test);
            return true;
        } catch (BadInput thrown) {
            return false;
        }
    }
}
