package org.whowins.core.smt.script;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.core.smt.term.Visitor;

/** One scope of a script: a truth in SMT-LIB, in which each part that is used twice has a name. */
final class SmtText extends Visitor<String, String> {
    private final Sorts sorts;
    private final Function<Variable, String> names;
    private final Map<Term, Integer> uses = new HashMap<>();
    private final List<String> lets = new ArrayList<>();

    /** That each entry which is read is in its range. */
    private final List<String> entries = new ArrayList<>();

    /** The width of the term that is being written. */
    private final Deque<Integer> widths = new ArrayDeque<>();

    private SmtText(Sorts sorts, Function<Variable, String> names) {
        this.sorts = sorts;
        this.names = names;
    }

    static String of(Truth whole, Sorts sorts, Function<Variable, String> names) {
        SmtText text = new SmtText(sorts, names);
        whole.subterms().forEach(term -> term.parts().forEach(part -> text.uses.merge(part, 1, Integer::sum)));
        String body = text.of(whole);
        return String.join("", text.lets)
                + (text.entries.isEmpty() ? body : call("and", String.join(" ", text.entries), body))
                + ")".repeat(text.lets.size());
    }

    static String sort(int width) {
        return width == Sorts.INTEGERS ? "Int" : "(_ BitVec " + width + ")";
    }

    /** That a variable is in its range. Terms cannot say it, since they take it for granted. */
    static String inRange(Interval range, String name, int width) {
        String atMost = width == Sorts.INTEGERS ? "<=" : "bvsle";

        return call(
                "and",
                range.low() == Long.MIN_VALUE ? "true" : call(atMost, number(range.low(), width), name),
                range.high() == Long.MAX_VALUE ? "true" : call(atMost, name, number(range.high(), width)));
    }

    private static String number(long value, int width) {
        BigInteger exact = BigInteger.valueOf(value);
        if (width != Sorts.INTEGERS) {
            return "(_ bv" + exact.mod(BigInteger.ONE.shiftLeft(width)) + " " + width + ")";
        }
        return value < 0 ? "(- " + exact.negate() + ")" : exact.toString();
    }

    private static String call(String function, String... arguments) {
        return "(" + function + " " + String.join(" ", arguments) + ")";
    }

    @Override
    protected String visit(Num number) {
        return written(number, () -> super.visit(number));
    }

    @Override
    protected String visit(Truth truth) {
        return written(truth, () -> super.visit(truth));
    }

    private String written(Term term, Supplier<String> writing) {
        widths.push(sorts.width(term));
        String text = writing.get();
        widths.pop();
        return !text.startsWith("(") || uses.getOrDefault(term, 0) < 2 ? text : named(text);
    }

    private String named(String text) {
        String name = "t" + lets.size();
        lets.add("(let ((" + name + " " + text + "))\n  ");
        return name;
    }

    private boolean onBits() {
        return widths.element() != Sorts.INTEGERS;
    }

    /** A number without a sort of its own takes that of the term that it is in. */
    private String operand(Num number) {
        return Sorts.hasOwnSort(number) ? of(number) : number.shape().accept(this);
    }

    /** An operand that will be written several times. */
    private String repeated(Num number) {
        String text = operand(number);
        return number.isConstant() || !text.startsWith("(") ? text : named(text);
    }

    @Override
    protected String constant(long value) {
        return number(value, widths.element());
    }

    @Override
    protected String variable(Variable variable) {
        return names.apply(variable);
    }

    @Override
    protected String arithmetic(Num.Arithmetic step) {
        if (step.op().divides()) {
            String a = repeated(step.left());
            String b = repeated(step.right());
            String result = onBits() ? dividedBits(step, a, b) : dividedIntegers(step, a, b);
            return step.right().is(Num.ZERO) == Truth.FALSE
                    ? result
                    : call("ite", call("=", b, constant(0)), constant(0), result);
        }
        if (step.op() == Op.MIN || step.op() == Op.MAX) {
            String a = repeated(step.left());
            String b = repeated(step.right());
            return step.op() == Op.MIN ? call("ite", less(a, b), a, b) : call("ite", less(a, b), b, a);
        }
        String function =
                switch (step.op()) {
                    case ADD -> onBits() ? "bvadd" : "+";
                    case SUBTRACT -> onBits() ? "bvsub" : "-";
                    case MULTIPLY -> onBits() ? "bvmul" : "*";
                    default -> (onBits() ? "bv" : "small-") + step.op().name().toLowerCase(Locale.ROOT);
                };
        return call(function, operand(step.left()), operand(step.right()));
    }

    private String less(String a, String b) {
        return call(onBits() ? "bvslt" : "<", a, b);
    }

    /** SMT-LIB's remainder is never negative. */
    private static String dividedIntegers(Num.Arithmetic step, String a, String b) {
        String function = step.op().takesRemainder() ? "mod" : "div";
        String plain = call(function, a, b);
        if (step.op() == Op.DIVIDE || step.op() == Op.REMAINDER) {
            return step.left().range().low() >= 0
                    ? plain
                    : call("ite", call(">=", a, "0"), plain, call("-", call(function, call("-", a), b)));
        }
        String mirrored = call(function, call("-", a), call("-", b));
        return step.right().range().low() >= 0
                ? plain
                : call("ite", call(">", b, "0"), plain, step.op() == Op.MODULO ? call("-", mirrored) : mirrored);
    }

    private String dividedBits(Num.Arithmetic step, String a, String b) {
        boolean shift = Sorts.isPowerOfTwo(step.right());
        return switch (step.op()) {
            case DIVIDE -> call("bvsdiv", a, b);
            case REMAINDER -> shift ? lowBitsWithSign(a, step.right().value()) : call("bvsrem", a, b);
            case MODULO -> shift ? call("bvand", a, constant(step.right().value() - 1)) : call("bvsmod", a, b);
            default ->
                shift
                        ? call(
                                "bvashr",
                                a,
                                constant(Long.numberOfTrailingZeros(step.right().value())))
                        : call("bvsdiv", call("bvsub", a, call("bvsmod", a, b)), b);
        };
    }

    private String lowBitsWithSign(String a, long power) {
        String mask = constant(power - 1);
        return call(
                "ite",
                less(a, constant(0)),
                call("bvneg", call("bvand", call("bvneg", a), mask)),
                call("bvand", a, mask));
    }

    @Override
    protected String choice(Num.Choice choice) {
        return call("ite", of(choice.test()), operand(choice.then()), operand(choice.otherwise()));
    }

    @Override
    protected String entry(Num.Entry entry) {
        widths.push(sorts.indexWidth(entry.list()));
        String place = operand(entry.index());
        widths.pop();
        String name = named(call(function(entry.list(), names), place));
        entries.add(inRange(entry.range(), name, widths.element()));
        return name;
    }

    /** A list is a function from its indices, and is named after its length. */
    static String function(ListVariable list, Function<Variable, String> names) {
        return names.apply(list.length()) + ".at";
    }

    @Override
    protected String fold(Num.Fold fold) {
        throw folded();
    }

    @Override
    protected String first(Num.First first) {
        throw folded();
    }

    private static IllegalArgumentException folded() {
        return new IllegalArgumentException("a script takes no folds; they are replaced by facts about them first");
    }

    @Override
    protected String literal(boolean value) {
        return String.valueOf(value);
    }

    @Override
    protected String not(Truth operand) {
        return call("not", of(operand));
    }

    @Override
    protected String junction(Truth.Junction junction) {
        return call(junction.both() ? "and" : "or", of(junction.left()), of(junction.right()));
    }

    @Override
    protected String comparison(Truth.Comparison comparison) {
        String left = operand(comparison.left());
        String right = operand(comparison.right());
        return comparison.relation() == Truth.Relation.LESS ? less(left, right) : call("=", left, right);
    }

    @Override
    protected String forAll(Truth.ForAll all) {
        String declared = all.variables().stream()
                .map(variable -> call(names.apply(variable), sort(sorts.width(variable))))
                .collect(Collectors.joining(" ", "(", ")"));
        String inRange = all.variables().stream()
                .map(variable -> inRange(variable.range(), names.apply(variable), sorts.width(variable)))
                .collect(Collectors.joining(" ", "(and true ", ")"));
        return call("forall", declared, call("=>", inRange, of(all.body(), sorts, names)));
    }
}
