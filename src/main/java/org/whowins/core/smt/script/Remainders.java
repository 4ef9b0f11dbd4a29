package org.whowins.core.smt.script;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Truth;

/**
 * Rewrites the remainder of a sum by a constant in terms of the remainders of its parts. Z3 can lose its way among several
 * remainders of one unbounded number, and is quick with one.
 */
final class Remainders extends Rewriter {
    private record Key(Num number, Num modulus) {}

    private final Map<Key, Num> known = new HashMap<>();

    @Override
    protected Num arithmetic(Num.Arithmetic step) {
        Num modulus = of(step.right());
        if (!step.op().takesRemainder() || !modulus.isConstant() || modulus.value() < 2) {
            return super.arithmetic(step);
        }
        Num number = of(step.left());
        Num rest = modulo(number, modulus);
        return step.op() == Op.MODULO
                ? rest
                : number.below(Num.ZERO).and(Num.ZERO.below(rest)).choose(rest.minus(modulus), rest);
    }

    /** Under a quantifier the cases would cost more than they save. */
    @Override
    protected Truth forAll(Truth.ForAll all) {
        return all.body().forAll(all.variables());
    }

    private Num modulo(Num number, Num modulus) {
        Key key = new Key(number, modulus);
        if (!known.containsKey(key)) {
            known.put(key, split(number, modulus));
        }
        return known.get(key);
    }

    private Num split(Num number, Num modulus) {
        if (number.shape() instanceof Num.Choice choice) {
            return choice.test().choose(modulo(choice.then(), modulus), modulo(choice.otherwise(), modulus));
        }
        if (!(number.shape() instanceof Num.Arithmetic step)) {
            return number.apply(Op.MODULO, modulus);
        }
        Supplier<Num> left = () -> modulo(step.left(), modulus);
        Supplier<Num> right = () -> modulo(step.right(), modulus);
        return switch (step.op()) {
            case ADD -> wrapped(left.get().plus(right.get()).minus(modulus), modulus);
            case SUBTRACT -> wrapped(left.get().minus(right.get()), modulus);
            case MIN -> step.left().below(step.right()).choose(left.get(), right.get());
            case MAX -> step.left().below(step.right()).choose(right.get(), left.get());
            default -> number.apply(Op.MODULO, modulus);
        };
    }

    private static Num wrapped(Num difference, Num modulus) {
        return difference.below(Num.ZERO).choose(difference.plus(modulus), difference);
    }
}
