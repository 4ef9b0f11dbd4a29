package org.whowins.core.smt.term;

import java.util.stream.Collectors;

/** A term as a Java expression, with no more brackets than a reader needs. */
public class JavaText extends Visitor<JavaText.Phrase, JavaText.Phrase> {
    private static final int LONGEST_BRIEF = 2000;

    /** Java's levels of precedence, the loosest first. Operations on bits get brackets around any other. */
    public enum Level {
        CHOICE,
        OR,
        AND,
        BITS,
        COMPARISON,
        SUM,
        PRODUCT,
        ATOM
    }

    public record Phrase(String text, Level level) {
        public static Phrase atom(String text) {
            return new Phrase(text, Level.ATOM);
        }

        /** As an operand that must bind at least so tightly. */
        public String at(Level least) {
            return level.compareTo(least) >= 0 ? text : "(" + text + ")";
        }
    }

    static String brief(Term term) {
        return term.size() > LONGEST_BRIEF
                ? "a term of " + term.size() + " symbols"
                : (term instanceof Num number ? new JavaText().of(number) : new JavaText().of((Truth) term)).text;
    }

    @Override
    protected Phrase constant(long value) {
        return Phrase.atom(value + (value == (int) value ? "" : "L"));
    }

    @Override
    protected Phrase variable(Variable variable) {
        return Phrase.atom(variable.name());
    }

    @Override
    protected Phrase arithmetic(Num.Arithmetic step) {
        Num left = step.left();
        Num right = step.right();
        boolean plainSigns = left.range().low() >= 0 && right.range().low() > 0;
        return switch (step.op()) {
            case ADD -> sum(left, right);
            case SUBTRACT ->
                left == Num.ZERO
                        ? new Phrase("-" + of(right).at(Level.ATOM), Level.SUM)
                        : infix(left, "-", right, Level.SUM);
            case MULTIPLY ->
                right.isConstant() ? infix(right, "*", left, Level.PRODUCT) : infix(left, "*", right, Level.PRODUCT);
            case DIVIDE -> infix(left, "/", right, Level.PRODUCT);
            case REMAINDER -> infix(left, "%", right, Level.PRODUCT);
            case FLOOR_DIVIDE -> plainSigns ? infix(left, "/", right, Level.PRODUCT) : call("floorDiv", left, right);
            case MODULO -> plainSigns ? infix(left, "%", right, Level.PRODUCT) : call("floorMod", left, right);
            case MIN -> call("min", left, right);
            case MAX -> step.isAbsolute() ? Phrase.atom("Math.abs(" + of(left).text + ")") : call("max", left, right);
            case XOR -> bits(step, "^");
            case AND -> bits(step, "&");
            case OR -> bits(step, "|");
        };
    }

    private Phrase sum(Num left, Num right) {
        if (right.isConstant()
                && left.shape() instanceof Num.Arithmetic negation
                && negation.op() == Op.SUBTRACT
                && negation.left() == Num.ZERO) {
            return infix(right, "-", negation.right(), Level.SUM);
        }
        return right.isConstant() && right.value() < 0 && right.abs().isConstant()
                ? infix(left, "-", right.abs(), Level.SUM)
                : infix(left, "+", right, Level.SUM);
    }

    private Phrase infix(Num left, String sign, Num right, Level level) {
        return new Phrase(
                of(left).at(level) + " " + sign + " " + of(right).at(Level.values()[level.ordinal() + 1]), level);
    }

    private Phrase bits(Num.Arithmetic step, String sign) {
        boolean chained = step.left().shape() instanceof Num.Arithmetic inner && inner.op() == step.op();
        return new Phrase(
                of(step.left()).at(chained ? Level.BITS : Level.ATOM) + " " + sign + " "
                        + of(step.right()).at(Level.ATOM),
                Level.BITS);
    }

    private Phrase call(String method, Num left, Num right) {
        return Phrase.atom("Math." + method + "(" + of(left).text + ", " + of(right).text + ")");
    }

    @Override
    protected Phrase choice(Num.Choice choice) {
        return new Phrase(
                of(choice.test()).text + " ? " + of(choice.then()).at(Level.OR) + " : " + of(choice.otherwise()).text,
                Level.CHOICE);
    }

    @Override
    protected Phrase entry(Num.Entry entry) {
        return Phrase.atom(entry.list().name() + "[" + of(entry.index()).text + "]");
    }

    @Override
    protected Phrase fold(Num.Fold fold) {
        String combined =
                switch (fold.op()) {
                    case ADD -> ".asLongStream().sum()";
                    case XOR -> ".reduce(0, (p, q) -> p ^ q)";
                    default ->
                        ".reduce(" + of(fold.start()).text + (fold.op() == Op.MIN ? ", Math::min)" : ", Math::max)");
                };
        return Phrase.atom(over(fold.from(), fold.to(), "map", fold.index(), of(fold.body())) + combined);
    }

    @Override
    protected Phrase first(Num.First first) {
        return Phrase.atom(over(first.from(), first.to(), "filter", first.index(), of(first.test()))
                + ".findFirst().orElse(" + of(first.from().max(first.to())).text + ")");
    }

    private String over(Num from, Num to, String method, Variable index, Phrase body) {
        return "IntStream.range(" + of(from).text + ", " + of(to).text + ")." + method + "(" + of(index).text + " -> "
                + body.text + ")";
    }

    @Override
    protected Phrase literal(boolean value) {
        return Phrase.atom(String.valueOf(value));
    }

    @Override
    protected Phrase not(Truth operand) {
        if (operand.shape() instanceof Truth.Junction junction) {
            return junction(new Truth.Junction(
                    !junction.both(), junction.left().not(), junction.right().not()));
        }
        return operand.shape() instanceof Truth.Comparison comparison
                ? compared(comparison, "!=", ">=", "<=")
                : Phrase.atom("!" + of(operand).at(Level.ATOM));
    }

    @Override
    protected Phrase junction(Truth.Junction junction) {
        Level level = junction.both() ? Level.AND : Level.OR;
        return new Phrase(
                of(junction.left()).at(level)
                        + (junction.both() ? " && " : " || ")
                        + of(junction.right()).at(level),
                level);
    }

    @Override
    protected Phrase comparison(Truth.Comparison comparison) {
        return compared(comparison, "==", "<", ">");
    }

    /** A constant is written last. */
    private Phrase compared(Truth.Comparison comparison, String equal, String less, String mirrored) {
        String left = of(comparison.left()).at(Level.SUM);
        String right = of(comparison.right()).at(Level.SUM);
        return new Phrase(
                comparison.relation() == Truth.Relation.EQUAL
                        ? left + " " + equal + " " + right
                        : comparison.left().isConstant()
                                ? right + " " + mirrored + " " + left
                                : left + " " + less + " " + right,
                Level.COMPARISON);
    }

    /** Java has no quantifier, so this is only for reading. */
    @Override
    protected Phrase forAll(Truth.ForAll all) {
        return Phrase.atom(all.variables().stream()
                .map(Variable::name)
                .collect(Collectors.joining(", ", "(for all ", ": " + of(all.body()).text + ")")));
    }
}
