package org.whowins.tools.user.compiler;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.Row;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;

/** A compiled rule on plain rows. It is the object that runs, and the one that the prover reads. */
public final class RowRule implements Predicate<int[]> {
    private final String role;
    private final String text;
    private final List<Feature> features;
    private final int[] named;
    private final Predicate<Object[]> code;

    RowRule(String role, String text, List<Feature> features, int[] named, Predicate<Object[]> code) {
        this.role = role;
        this.text = text.strip();
        this.features = List.copyOf(features);
        this.named = named;
        this.code = code;
    }

    /** @param role what a message calls the text, such as "the rule" or "--given" */
    public static RowRule compile(String role, String text, List<Feature> features) {
        return RuleCompiler.compile(role, text, Feature.forRules(features)).onRows(role, features);
    }

    @Override
    public boolean test(int[] row) {
        return code.test(Feature.values(features, named, row));
    }

    /** The same for a job that cannot go on past a throw, which becomes a message with the position. */
    public Predicate<int[]> watched(Watchdog watchdog) {
        return Rule.watched(this, role, Row::text, watchdog);
    }

    public Reading<Truth> read(RowTerm position, Overflow overflow) {
        return new BytecodeReader(role, line -> role, overflow).truth(this, position);
    }

    public String role() {
        return role;
    }

    public String text() {
        return text;
    }

    /** The numbers written in it, near which it is most likely to go wrong. */
    public List<Integer> numbers() {
        return Rule.numbersIn(text);
    }

    /** The names that it uses. */
    public List<Feature> named() {
        return Arrays.stream(named).mapToObj(features::get).toList();
    }

    /** As a method that needs only {@code java.util} and {@code java.util.stream}. */
    public String method() {
        return Feature.method(text, features);
    }
}
