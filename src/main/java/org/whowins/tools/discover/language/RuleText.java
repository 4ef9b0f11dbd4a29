package org.whowins.tools.discover.language;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.whowins.core.smt.term.JavaText;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** A guess as the Java that a person would write, with a cast wherever an {@code int} could overflow. */
final class RuleText extends JavaText {
    /** So many values are clearer as a set than as a chain of comparisons. */
    private static final int SMALLEST_SET = 3;

    private final Lexicon lexicon;

    RuleText(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    String asInt(Num number) {
        return isLong(number)
                ? "(int) " + of(number).at(Level.ATOM)
                : of(number).text();
    }

    private boolean isLong(Num number) {
        Num.Shape shape = number.shape();
        if (shape instanceof Num.Arithmetic step) {
            // Math.floorMod has the type of its divisor.
            return isLong(step.right()) || step.op() != Op.MODULO && (isLong(step.left()) || needsCast(step));
        }
        if (shape instanceof Num.Choice choice) {
            return isLong(choice.then()) || isLong(choice.otherwise());
        }
        if (shape instanceof Variable word) {
            return lexicon.type(word).equals(Optional.of(Lexicon.Type.LONG));
        }
        return shape instanceof Num.Fold fold
                ? fold.op() == Op.ADD
                : number.isConstant() && number.value() != (int) number.value();
    }

    /** A fold's index has no useful range, and no quantity computes with it beyond the list's length. */
    private boolean needsCast(Num.Arithmetic step) {
        return EnumSet.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY).contains(step.op())
                && step.range().size() > Integer.MAX_VALUE
                && Stream.of(step.left(), step.right()).noneMatch(part -> isLong(part) || mentionsIndex(part));
    }

    private boolean mentionsIndex(Num number) {
        return number.variables().stream().anyMatch(word -> lexicon.type(word).isEmpty());
    }

    @Override
    protected Phrase variable(Variable variable) {
        return Phrase.atom(lexicon.type(variable).isEmpty() ? lexicon.unused(variable.name()) : variable.name());
    }

    /** A cast of the first operand makes the whole step long. */
    @Override
    protected Phrase arithmetic(Num.Arithmetic step) {
        Num left = step.left();
        if (step.op() == Op.MAX && step.right() == Num.ZERO.minus(left) && isLong(step.right()) && !isLong(left)) {
            return Phrase.atom("Math.abs((long) " + of(left).at(Level.ATOM) + ")");
        }
        Phrase plain = super.arithmetic(step);
        if (!needsCast(step)) {
            return plain;
        }
        return new Phrase((plain.text().startsWith("-") ? "0L " : "(long) ") + plain.text(), plain.level());
    }

    @Override
    protected Phrase fold(Num.Fold fold) {
        String indices = "IntStream.range(" + of(fold.from()).text() + ", "
                + of(fold.to()).text() + ")";
        String lambda = of(fold.index()).text() + " -> ";
        if (fold.op() == Op.ADD && fold.body().range().isWithin(0, 1)) {
            return Phrase.atom(
                    indices + ".filter(" + lambda + of(fold.body().is(Num.ONE)).text() + ").count()");
        }
        return fold.op() == Op.XOR
                ? Phrase.atom(
                        indices + ".map(" + lambda + asInt(fold.body()) + ").reduce(0, " + lexicon.xorLambda() + ")")
                : super.fold(fold);
    }

    @Override
    protected Phrase comparison(Truth.Comparison comparison) {
        return isTestWord(comparison) ? of(comparison.left()) : super.comparison(comparison);
    }

    private boolean isTestWord(Truth.Comparison comparison) {
        return comparison.left() instanceof Variable word
                && lexicon.type(word).equals(Optional.of(Lexicon.Type.BOOLEAN));
    }

    /** A remainder that is not 0 is 1, and the other way round. */
    private static boolean isParity(Truth.Comparison comparison) {
        return comparison.relation() == Truth.Relation.EQUAL
                && comparison.left().shape() instanceof Num.Arithmetic remainder
                && remainder.op().takesRemainder()
                && comparison.left().range().isWithin(0, 1)
                && comparison.right().isConstant();
    }

    /** Negations move inwards, to the comparisons. */
    @Override
    protected Phrase not(Truth operand) {
        if (operand.shape() instanceof Truth.Comparison comparison) {
            if (isTestWord(comparison)) {
                return Phrase.atom("!" + of(operand).text());
            }
            return isParity(comparison)
                    ? of(comparison.left().is(Num.ONE.minus(comparison.right())))
                    : super.not(operand);
        }
        Truth.Junction junction = (Truth.Junction) operand.shape();
        return asSet(junction)
                .map(set -> Phrase.atom("!" + set.text()))
                .or(() -> asChoice(junction, Truth::not))
                .orElseGet(() -> super.junction(new Truth.Junction(
                        !junction.both(),
                        junction.left().not(),
                        junction.right().not())));
    }

    @Override
    protected Phrase junction(Truth.Junction junction) {
        return asSet(junction)
                .or(() -> asChoice(junction, UnaryOperator.identity()))
                .orElseGet(() -> super.junction(junction));
    }

    /** Terms spell {@code c ? a : b} as {@code c && a || !c && b}. */
    private Optional<Phrase> asChoice(Truth.Junction either, UnaryOperator<Truth> branch) {
        if (either.both()
                || !(either.left().shape() instanceof Truth.Junction then && then.both())
                || !(either.right().shape() instanceof Truth.Junction otherwise && otherwise.both())
                || then.left().not() != otherwise.left()) {
            return Optional.empty();
        }
        Phrase test = of(then.left());
        Phrase first = of(branch.apply(then.right()));
        Phrase second = of(branch.apply(otherwise.right()));
        return Optional.of(
                then.right().not() == otherwise.right()
                        ? new Phrase(test.at(Level.ATOM) + " == " + first.at(Level.ATOM), Level.COMPARISON)
                        : new Phrase(
                                test.at(Level.OR) + " ? " + first.at(Level.OR) + " : " + second.text(), Level.CHOICE));
    }

    /** That one number is any of some constants. */
    private Optional<Phrase> asSet(Truth.Junction any) {
        if (any.both() || !(any.right().shape() instanceof Truth.Comparison last)) {
            return Optional.empty();
        }
        List<Truth> denied = any.left().not().and(any.right().not()).conjuncts();
        List<String> members = new ArrayList<>();
        for (Truth one : denied) {
            if (one.not().shape() instanceof Truth.Comparison equal
                    && equal.relation() == Truth.Relation.EQUAL
                    && equal.left() == last.left()
                    && equal.right().isConstant()) {
                members.add(of(equal.right()).text());
            }
        }
        boolean isSet = members.size() == denied.size()
                && members.size() >= SMALLEST_SET
                && last.left().range().size() <= Integer.MAX_VALUE;
        return isSet
                ? Optional.of(
                        Phrase.atom("Set.of(" + String.join(", ", members) + ").contains(" + asInt(last.left()) + ")"))
                : Optional.empty();
    }
}
