package org.whowins.core.smt;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A formula as SMT-LIB that any solver reads. One with an operation on bits is written on bit vectors so wide that nothing in
 * it overflows, provided that each variable is within {@link #BIT_VECTOR_BOUND}.
 */
public final class SmtScript {
    public static final long BIT_VECTOR_BOUND = 1L << 34;

    private static final int SMALL = 64;
    private static final Map<Op, String> ON_INTEGERS = Map.of(
            Op.DIVIDE, "(ite (= b 0) 0 (ite (>= a 0) (div a b) (- (div (- a) b))))",
            Op.REMAINDER, "(ite (= b 0) 0 (ite (>= a 0) (mod a b) (- (mod (- a) b))))",
            Op.FLOOR_DIVIDE, "(ite (> b 0) (div a b) 0)",
            Op.MODULO, "(ite (> b 0) (mod a b) 0)",
            Op.MIN, "(ite (< a b) a b)",
            Op.MAX, "(ite (< a b) b a)");

    private static final Map<Op, String> ON_BITS = Map.of(
            Op.DIVIDE, "(ite (= b 0) 0 (bvsdiv a b))",
            Op.REMAINDER, "(ite (= b 0) 0 (bvsrem a b))",
            Op.FLOOR_DIVIDE, "(ite (bvsgt b 0) (bvsdiv (bvsub a (bvsmod a b)) b) 0)",
            Op.MODULO, "(ite (bvsgt b 0) (bvsmod a b) 0)",
            Op.MIN, "(ite (bvslt a b) a b)",
            Op.MAX, "(ite (bvslt a b) b a)");

    private static final Pattern VALUE =
            Pattern.compile("\\([xk](\\d+)\\s+(?:\\(-\\s+(\\d+)\\)|(\\d+)|#([xb])(\\p{XDigit}+))\\s*\\)");

    private final Term formula;

    /** 0 on integers. */
    private final int width;

    public SmtScript(Term formula, boolean onBits) {
        this.formula = onBits ? formula : Remainders.split(formula);
        width = onBits ? widthFor(formula) : 0;
    }

    private static int widthFor(Term formula) {
        Map<Term, Double> sizes = new HashMap<>();
        for (Term term : formula.subterms(true)) {
            double[] parts = Arrays.stream(term.parts).mapToDouble(sizes::get).toArray();
            sizes.put(
                    term,
                    term.isTruth()
                            ? 1
                            : switch (term.op) {
                                case NUMBER -> Math.abs((double) term.value);
                                case VARIABLE -> BIT_VECTOR_BOUND;
                                case MULTIPLY -> parts[0] * parts[1];
                                case REMAINDER, MODULO -> parts[1];
                                case IF, MIN, MAX -> Arrays.stream(parts).max().orElseThrow();
                                case XOR, BIT_AND, BIT_OR -> 2 * Math.max(parts[0], parts[1]);
                                default -> parts[0] + parts[1];
                            });
        }
        return Math.getExponent(Math.max(BIT_VECTOR_BOUND, Collections.max(sizes.values()))) + 3;
    }

    /** All but the {@code check-sat}. */
    public String text() {
        String sort = sort();
        StringBuilder text = new StringBuilder("(set-logic ALL)\n");
        formula.subterms(true).stream().map(Term::op).distinct().forEach(op -> {
            String body = (width == 0 ? ON_INTEGERS : ON_BITS).get(op);
            if (body != null) {
                text.append("(define-fun %s ((a %s) (b %2$s)) %2$s %s)\n"
                        .formatted(op.onIntegers, sort, body.replace("0", number(0))));
            } else if (op.isBitwise() && width == 0) {
                text.append(onSmallIntegers(op));
            }
        });
        formula.variables().forEach(index -> text.append("(declare-const " + name(index) + " " + sort + ")\n"));
        return text + "(assert "
                + shared(width == 0 ? formula : bounded(formula.variables()).and(formula)) + ")\n";
    }

    /** Exact on small numbers, by their binary digits. On others it may mean anything, so an unsatisfiable script still proves. */
    private static String onSmallIntegers(Op op) {
        String truth = op == Op.XOR ? "xor" : op == Op.BIT_AND ? "and" : "or";
        String digits = "0";
        for (int digit = 1; digit < SMALL; digit *= 2) {
            digits =
                    "(+ (ite (%s (>= a %d) (>= b %2$d)) %2$d 0) (let ((a (ite (>= a %2$d) (- a %2$d) a)) (b (ite (>= b %2$d) (- b %2$d) b))) %s))"
                            .formatted(truth, digit, digits);
        }
        return "(declare-fun any-%s (Int Int) Int)\n(define-fun %1$s ((a Int) (b Int)) Int (ite (and (<= 0 a %d) (<= 0 b %2$d)) %s (any-%1$s a b)))\n"
                .formatted(op.onIntegers, SMALL - 1, digits);
    }

    /** The command that asks for a model. */
    public String question() {
        String names = formula.variables().mapToObj(SmtScript::name).collect(Collectors.joining(" "));
        return names.isEmpty() ? "" : "(get-value (" + names + "))\n";
    }

    /** @throws ArithmeticException if a value is beyond a {@code long} */
    public long[] model(String reply) {
        long[] variables = new long[Term.VARIABLES];
        VALUE.matcher(reply).results().forEach(found -> {
            BigInteger value = found.group(2) != null
                    ? new BigInteger(found.group(2)).negate()
                    : found.group(3) != null
                            ? new BigInteger(found.group(3))
                            : new BigInteger(found.group(5), found.group(4).equals("x") ? 16 : 2);
            variables[Integer.parseInt(found.group(1))] = (width > 0 && value.testBit(width - 1)
                            ? value.subtract(BigInteger.ONE.shiftLeft(width))
                            : value)
                    .longValueExact();
        });
        return variables;
    }

    public static Term bounded(IntStream variables) {
        return Term.all(variables.mapToObj(index -> Term.variable(index).within(-BIT_VECTOR_BOUND, BIT_VECTOR_BOUND)));
    }

    private String sort() {
        return width == 0 ? "Int" : "(_ BitVec " + width + ")";
    }

    private static String name(int index) {
        return (index < Term.FIRST_PARAMETER ? "x" : "k") + index;
    }

    private String number(long value) {
        return width > 0
                ? "(_ bv" + BigInteger.valueOf(value).mod(BigInteger.ONE.shiftLeft(width)) + " " + width + ")"
                : value < 0 ? "(- " + BigInteger.valueOf(value).negate() + ")" : Long.toString(value);
    }

    /** A part that is used twice gets a name. */
    private String shared(Term whole) {
        Set<Term> terms = whole.subterms(false);
        Map<Term, Long> uses = terms.stream()
                .flatMap(term -> Arrays.stream(term.parts))
                .collect(Collectors.groupingBy(part -> part, Collectors.counting()));
        Map<Term, String> written = new HashMap<>();
        List<String> lets = new ArrayList<>();
        for (Term term : terms) {
            String text =
                    switch (term.op) {
                        case NUMBER -> number(term.value);
                        case TRUTH -> String.valueOf(term.value != 0);
                        case VARIABLE -> name((int) term.value);
                        case FOR_ALL -> quantified(term.parts[0]);
                        default ->
                            Arrays.stream(term.parts)
                                    .map(written::get)
                                    .collect(Collectors.joining(
                                            " ", "(" + (width == 0 ? term.op.onIntegers : term.op.onBits) + " ", ")"));
                    };
            if (term.parts.length > 0 && uses.getOrDefault(term, 0L) > 1) {
                lets.add("(let ((t" + lets.size() + " " + text + "))\n  ");
                text = "t" + (lets.size() - 1);
            }
            written.put(term, text);
        }
        return String.join("", lets) + written.get(whole) + ")".repeat(lets.size());
    }

    private String quantified(Term body) {
        int[] parameters =
                body.variables().filter(index -> index >= Term.FIRST_PARAMETER).toArray();
        return Arrays.stream(parameters)
                        .mapToObj(index -> "(" + name(index) + " " + sort() + ")")
                        .collect(Collectors.joining(" ", "(forall (", ") "))
                + shared(
                        width == 0
                                ? body
                                : bounded(Arrays.stream(parameters)).not().or(body)) + ")";
    }
}
