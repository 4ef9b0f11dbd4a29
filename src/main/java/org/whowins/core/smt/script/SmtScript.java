package org.whowins.core.smt.script;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** A formula as SMT-LIB. If the script is unsatisfiable, then the formula is false for all values of its variables. */
public final class SmtScript {
    /** On the integers, operations on bits are spelt out for numbers below this. */
    private static final int SMALL = 64;

    private static final Pattern VALUE =
            Pattern.compile("\\((\\S+)\\s+(?:\\(-\\s+(\\d+)\\)|(\\d+)|#([xb])(\\p{XDigit}+))\\s*\\)");

    private final Truth formula;
    private final Sorts sorts;
    private final Map<Variable, String> names = new HashMap<>();

    private SmtScript(Truth formula, Sorts sorts) {
        this.formula = formula;
        this.sorts = sorts;
        formula.variables().forEach(this::name);
    }

    public static SmtScript onIntegers(Truth formula) {
        return new SmtScript(new Remainders().of(formula), new Sorts());
    }

    /** With bit vectors for the bounded numbers whose bits the formula works on. */
    public static SmtScript onBitsWhereNeeded(Truth formula) {
        Sorts sorts = new Sorts(formula);
        return sorts.usesBits() ? new SmtScript(formula, sorts) : onIntegers(formula);
    }

    /** A user's name keeps only its letters and digits, and a dot keeps it from meaning anything to a solver. */
    public String name(Variable variable) {
        return names.computeIfAbsent(
                variable, absent -> "v" + names.size() + "." + variable.name().replaceAll("[^A-Za-z0-9]", ""));
    }

    public boolean usesBits() {
        return sorts.usesBits();
    }

    public boolean usesIntegers() {
        return sorts.usesIntegers();
    }

    public boolean usesLists() {
        return lists().findAny().isPresent();
    }

    private Stream<ListVariable> lists() {
        return formula.numbers()
                .flatMap(number -> number.shape() instanceof Num.Entry entry ? Stream.of(entry.list()) : Stream.empty())
                .distinct();
    }

    public boolean isQuantified() {
        return formula.nesting() > 0;
    }

    /** Whether it takes a remainder that is more than some low bits. */
    public static boolean hasSlowRemainders(Truth formula) {
        return formula.numbers()
                .anyMatch(number -> number.shape() instanceof Num.Arithmetic step
                        && step.op().takesRemainder()
                        && !Sorts.isPowerOfTwo(step.right()));
    }

    /** Whether every model of the script is one of the formula. */
    public boolean isExact() {
        return bitsOnIntegers()
                .allMatch(step -> step.left().range().hull(step.right().range()).isWithin(0, SMALL - 1));
    }

    private Stream<Num.Arithmetic> bitsOnIntegers() {
        return formula.numbers()
                .filter(number -> sorts.width(number) == Sorts.INTEGERS)
                .flatMap(number -> number.shape() instanceof Num.Arithmetic step
                                && step.op().isBitwise()
                        ? Stream.of(step)
                        : Stream.empty());
    }

    /** All but the {@code check-sat}. */
    public String text() {
        StringBuilder text = new StringBuilder("(set-logic ALL)\n");
        bitsOnIntegers().map(Num.Arithmetic::op).distinct().forEach(op -> text.append(onSmallIntegers(op)));
        lists().forEach(list -> text.append("(declare-fun " + SmtText.function(list, this::name) + " ("
                + SmtText.sort(sorts.indexWidth(list)) + ") " + SmtText.sort(sorts.entryWidth(list)) + ")\n"));
        for (Variable variable : formula.variables()) {
            int width = sorts.width(variable);
            text.append("(declare-const " + name(variable) + " " + SmtText.sort(width) + ")\n");
            if (!variable.range().equals(Interval.ALL)) {
                text.append("(assert " + SmtText.inRange(variable.range(), name(variable), width) + ")\n");
            }
        }
        return text + "(assert " + SmtText.of(formula, sorts, this::name) + ")\n";
    }

    /** Exact on small numbers, by their binary digits. On others it may mean anything, so an unsatisfiable script still proves. */
    private static String onSmallIntegers(Op op) {
        String name = op.name().toLowerCase(Locale.ROOT);
        String digits = "0";
        for (int digit = 1; digit < SMALL; digit *= 2) {
            digits = """
                    (+ (ite (%1$s (>= a %2$d) (>= b %2$d)) %2$d 0)
                      (let ((a (ite (>= a %2$d) (- a %2$d) a)) (b (ite (>= b %2$d) (- b %2$d) b))) %3$s))""".formatted(name, digit, digits);
        }
        return """
                (declare-fun any-%1$s (Int Int) Int)
                (define-fun small-%1$s ((a Int) (b Int)) Int (ite (and (<= 0 a %2$d) (<= 0 b %2$d)) %3$s (any-%1$s a b)))
                """.formatted(name, SMALL - 1, digits);
    }

    /** The command that asks for a model. */
    public String question() {
        return formula.variables().isEmpty()
                ? ""
                : formula.variables().stream().map(this::name).collect(Collectors.joining(" ", "(get-value (", "))\n"));
    }

    /**
     * The values in the reply to the {@link #question}.
     *
     * @throws ArithmeticException if one is beyond a {@code long}
     */
    public Map<Variable, Long> model(String reply) {
        Map<String, BigInteger> found = new HashMap<>();
        VALUE.matcher(reply.replace("((", " (")).results().forEach(value -> found.put(value.group(1), number(value)));
        Map<Variable, Long> model = new LinkedHashMap<>();
        for (Variable variable : formula.variables()) {
            BigInteger value = Objects.requireNonNull(
                    found.get(name(variable)), () -> "no value for " + variable + " in " + reply);
            int width = sorts.width(variable);
            boolean negative = width != Sorts.INTEGERS && value.testBit(width - 1);
            model.put(variable, (negative ? value.subtract(BigInteger.ONE.shiftLeft(width)) : value).longValueExact());
        }
        return model;
    }

    private static BigInteger number(MatchResult value) {
        if (value.group(4) != null) {
            return new BigInteger(value.group(5), value.group(4).equals("x") ? 16 : 2);
        }
        return value.group(2) != null ? new BigInteger(value.group(2)).negate() : new BigInteger(value.group(3));
    }
}
