package org.whowins.tools.prove.lean.rule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.core.smt.term.Visitor;
import org.whowins.tools.user.formula.Unreadable;

/** Terms as Lean writes them, on its type {@code Int}. It throws {@link Unreadable} where the library has no counterpart. */
final class TermText extends Visitor<TermText.Piece, TermText.Piece> {
    /** Lean takes too long over a term that has more symbols when it is written out. */
    private static final int LARGEST = 3000;

    /** From the loosest to the tightest. */
    private enum Level {
        OPEN,
        OR,
        AND,
        NOT,
        COMPARISON,
        XOR,
        SUM,
        PRODUCT,
        CALL,
        ATOM
    }

    record Piece(String text, Level level) {
        private String within(Level outer) {
            return level.compareTo(outer) < 0 ? "(" + text + ")" : text;
        }
    }

    private final Map<Num, String> names;

    TermText() {
        this(Map.of());
    }

    private TermText(Map<Num, String> names) {
        this.names = names;
    }

    /** Writes this name for a number. A variable has its own, unless it gets one here. */
    TermText with(Num number, String name) {
        Map<Num, String> more = new HashMap<>(names);
        more.put(number, name);
        return new TermText(more);
    }

    String plain(Term term) {
        return piece(term).text;
    }

    String argument(Term term) {
        return piece(term).within(Level.ATOM);
    }

    /** As one side of an equation. */
    String side(Num number) {
        return piece(number).within(Level.XOR);
    }

    /** As the last part of a conjunction. */
    String conjunct(Truth truth) {
        return piece(truth).within(Level.AND);
    }

    /** As an argument. */
    String row(RowTerm row) {
        if (row instanceof RowTerm.Fixed fixed) {
            return list(fixed.numbers());
        }

        RowTerm.Open open = (RowTerm.Open) row;
        return open.entry().shape() instanceof Num.Entry entry
                        && entry.index() == open.index()
                        && open.length() == entry.list().length()
                ? entry.list().name()
                : "(row " + argument(open.length()) + " " + function(open.index(), open.entry()) + ")";
    }

    String list(List<Num> numbers) {
        return numbers.stream().map(this::plain).collect(Collectors.joining(", ", "[", "]"));
    }

    /** The operation of a fold, as an argument. */
    static String operation(Op op) {
        return switch (op) {
            case ADD -> "(· + ·)";
            case MIN -> "min";
            case MAX -> "max";
            case XOR -> "bitXor";
            default -> throw new IllegalArgumentException("no fold has " + op);
        };
    }

    private Piece piece(Term term) {
        Unreadable.unless(term.size() <= LARGEST, "a formula of the proof is too large for Lean");
        return term instanceof Num number ? of(number) : of((Truth) term);
    }

    String function(Variable index, Term body) {
        String name = "j" + "'".repeat(body.nesting());
        return "fun " + name + " => " + with(index, name).plain(body);
    }

    @Override
    protected Piece visit(Num number) {
        return names.containsKey(number) ? new Piece(names.get(number), Level.ATOM) : super.visit(number);
    }

    @Override
    protected Piece constant(long value) {
        return new Piece(Long.toString(value), value < 0 ? Level.SUM : Level.ATOM);
    }

    @Override
    protected Piece variable(Variable variable) {
        return new Piece(variable.name(), Level.ATOM);
    }

    @Override
    protected Piece arithmetic(Num.Arithmetic step) {
        Num left = step.left();
        Num right = step.right();
        return switch (step.op()) {
            case ADD ->
                right.isConstant() && right.value() < 0
                        ? infix(left, "-", Num.ZERO.minus(right), Level.SUM)
                        : infix(left, "+", right, Level.SUM);
            case SUBTRACT -> infix(left, "-", right, Level.SUM);
            case MULTIPLY -> infix(left, "*", right, Level.PRODUCT);
            case FLOOR_DIVIDE -> infix(left, "/", right, Level.PRODUCT);
            case MODULO -> infix(left, "%", right, Level.PRODUCT);
            case DIVIDE, REMAINDER -> throw new IllegalArgumentException("Lean rounds down; see Flooring");
            case MIN -> call("min", left, right);
            case MAX -> call("max", left, right);
            case XOR -> infix(left, "xor", right, Level.XOR);
            case AND, OR -> throw new Unreadable("the Lean library has no lemmas about & and |");
        };
    }

    private Piece infix(Num left, String sign, Num right, Level level) {
        Level tighter = Level.values()[level.ordinal() + 1];
        return new Piece(of(left).within(level) + " " + sign + " " + of(right).within(tighter), level);
    }

    private Piece call(String function, Num left, Num right) {
        return new Piece(function + " " + argument(left) + " " + argument(right), Level.CALL);
    }

    /** Lean would take a choice between two numerals for a natural number. */
    @Override
    protected Piece choice(Num.Choice choice) {
        String then = of(choice.then()).within(Level.OR);
        return new Piece(
                "if " + plain(choice.test()) + " then " + (choice.then().isConstant() ? "(" + then + " : Int)" : then)
                        + " else " + plain(choice.otherwise()),
                Level.OPEN);
    }

    @Override
    protected Piece entry(Num.Entry entry) {
        return new Piece("entry " + entry.list().name() + " " + argument(entry.index()), Level.CALL);
    }

    @Override
    protected Piece fold(Num.Fold fold) {
        return new Piece(
                String.join(
                        " ",
                        "fold",
                        operation(fold.op()),
                        argument(fold.start()),
                        argument(fold.from()),
                        argument(fold.to()),
                        function(fold.index(), fold.body())),
                Level.OPEN);
    }

    @Override
    protected Piece first(Num.First first) {
        return new Piece(
                String.join(
                        " ",
                        "first",
                        argument(first.from()),
                        argument(first.to()),
                        function(first.index(), first.test())),
                Level.OPEN);
    }

    @Override
    protected Piece literal(boolean value) {
        return new Piece(value ? "True" : "False", Level.ATOM);
    }

    @Override
    protected Piece not(Truth operand) {
        if (operand.shape() instanceof Truth.Comparison comparison) {
            return comparison.relation() == Truth.Relation.LESS
                    ? infix(comparison.right(), "≤", comparison.left(), Level.COMPARISON)
                    : infix(comparison.left(), "≠", comparison.right(), Level.COMPARISON);
        }
        return new Piece("¬ " + argument(operand), Level.NOT);
    }

    @Override
    protected Piece junction(Truth.Junction junction) {
        Level level = junction.both() ? Level.AND : Level.OR;
        return new Piece(
                of(junction.left()).within(level)
                        + (junction.both() ? " ∧ " : " ∨ ")
                        + of(junction.right()).within(level),
                level);
    }

    @Override
    protected Piece comparison(Truth.Comparison comparison) {
        String sign = comparison.relation() == Truth.Relation.LESS ? "<" : "=";
        return infix(comparison.left(), sign, comparison.right(), Level.COMPARISON);
    }

    @Override
    protected Piece forAll(Truth.ForAll all) {
        throw new Unreadable("a formula of the proof has a quantifier");
    }
}
