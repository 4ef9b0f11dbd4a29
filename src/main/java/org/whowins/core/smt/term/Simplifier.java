package org.whowins.core.smt.term;

import java.util.Optional;
import java.util.function.BiFunction;

/** Builds terms, and works out at once what the ranges or the outermost steps of their parts settle. */
final class Simplifier {
    /** Constants up to this size can be added and subtracted without overflow. */
    private static final long MODEST = 1L << 60;

    /** A number as a term and a constant that is added to it. */
    private record Shifted(Num base, long shift) {
        static Shifted of(Num number) {
            if (number.isConstant() && isModest(number)) {
                return new Shifted(Num.ZERO, number.value());
            }
            return number.shape() instanceof Num.Arithmetic sum
                            && sum.op() == Op.ADD
                            && sum.right().isConstant()
                            && isModest(sum.right())
                    ? new Shifted(sum.left(), sum.right().value())
                    : new Shifted(number, 0);
        }

        Num whole() {
            return base == Num.ZERO
                    ? Num.of(shift)
                    : shift == 0 ? base : Num.of(new Num.Arithmetic(Op.ADD, base, Num.of(shift)));
        }
    }

    private Simplifier() {}

    private static boolean isModest(Num number) {
        return number.range().isWithin(-MODEST, MODEST);
    }

    static Num arithmetic(Op op, Num a, Num b) {
        if (a.isConstant() && b.isConstant()) {
            try {
                return Num.of(op.apply(a.value(), b.value()));
            } catch (ArithmeticException beyondLong) {
                return plain(op, a, b);
            }
        }
        if (op.commutes() && a.isConstant()) {
            return arithmetic(op, b, a);
        }
        return switch (op) {
            case ADD, SUBTRACT -> sum(op, Shifted.of(a), Shifted.of(b));
            case MULTIPLY -> product(a, b);
            case DIVIDE, FLOOR_DIVIDE -> b == Num.ONE ? a : plain(op, a, b);
            case REMAINDER, MODULO -> remainder(op, a, b);
            case MIN, MAX -> extreme(op, a, b);
            case XOR, AND, OR -> bitwise(op, a, b);
        };
    }

    private static Num plain(Op op, Num a, Num b) {
        return Num.of(new Num.Arithmetic(op, a, b));
    }

    private static Num remainder(Op op, Num a, Num b) {
        if (a == b) {
            return Num.ZERO;
        }
        return Num.ZERO.atMost(a).and(a.below(b)) == Truth.TRUE ? a : plain(op, a, b);
    }

    /** A product with 0 or 1 is a choice, which keeps it linear. */
    private static Num product(Num a, Num b) {
        if (b.range().isWithin(0, 1)) {
            return b.is(Num.ZERO).choose(Num.ZERO, a);
        }
        return a.range().isWithin(0, 1) && !b.isConstant() ? product(b, a) : plain(Op.MULTIPLY, a, b);
    }

    /** Constants move to the outside, where they add up. */
    private static Num sum(Op op, Shifted a, Shifted b) {
        Shifted inner = Shifted.of(unshiftedSum(op, a.base, b.base));
        return new Shifted(inner.base, inner.shift + op.apply(a.shift, b.shift)).whole();
    }

    private static Num unshiftedSum(Op op, Num a, Num b) {
        if (b == Num.ZERO || op == Op.ADD && a == Num.ZERO) {
            return b == Num.ZERO ? a : b;
        }
        if (op == Op.SUBTRACT && a == b) {
            return Num.ZERO;
        }
        Op inverse = op == Op.ADD ? Op.SUBTRACT : Op.ADD;
        if (a.shape() instanceof Num.Arithmetic earlier && earlier.op() == inverse && earlier.right() == b) {
            return earlier.left();
        }
        return plain(op, a, b);
    }

    private static Num extreme(Op op, Num a, Num b) {
        if (a.atMost(b) == Truth.TRUE) {
            return op == Op.MIN ? a : b;
        }
        if (b.atMost(a) == Truth.TRUE) {
            return op == Op.MIN ? b : a;
        }
        return plain(op, a, b);
    }

    /** Solvers are far quicker on arithmetic than on bits, so what can be said without bits is. */
    private static Num bitwise(Op op, Num a, Num b) {
        if (a == b) {
            return op == Op.XOR ? Num.ZERO : a;
        }
        if (b == Num.ZERO) {
            return op == Op.AND ? b : a;
        }
        if (op == Op.XOR && b == Num.of(-1)) {
            return b.minus(a);
        }
        if (a.range().isWithin(0, 1) && b.range().isWithin(0, 1)) {
            Truth x = a.is(Num.ONE);
            Truth y = b.is(Num.ONE);
            return (op == Op.AND ? x.and(y) : op == Op.OR ? x.or(y) : x.iff(y.not())).bit();
        }
        if (op == Op.AND && b.isConstant() && isModest(b) && Long.bitCount(b.value() + 1) == 1) {
            return a.apply(Op.MODULO, b.plus(1));
        }
        return plain(op, a, b);
    }

    static Num choice(Truth test, Num then, Num otherwise) {
        if (test.isConstant() || then == otherwise) {
            return test == Truth.FALSE ? otherwise : then;
        }
        if (test.shape() instanceof Truth.Not not) {
            return choice(not.operand(), otherwise, then);
        }
        if (then.shape() instanceof Num.Choice inner && inner.test() == test) {
            return choice(test, inner.then(), otherwise);
        }
        if (otherwise.shape() instanceof Num.Choice inner && inner.test() == test) {
            return choice(test, then, inner.otherwise());
        }
        if (then.isConstant() && then.value() == otherwise.range().low() && test == otherwise.below(then.plus(1))) {
            return otherwise;
        }
        if (test.shape().equals(new Truth.Comparison(Truth.Relation.LESS, then, otherwise))) {
            return then.min(otherwise);
        }
        return test.shape().equals(new Truth.Comparison(Truth.Relation.LESS, otherwise, then))
                ? then.max(otherwise)
                : Num.of(new Num.Choice(test, then, otherwise));
    }

    static Truth comparison(Truth.Relation relation, Num a, Num b) {
        boolean less = relation == Truth.Relation.LESS;
        if (a.isConstant() && b.isConstant()) {
            return Truth.of(less ? a.value() < b.value() : a == b);
        }
        Shifted x = Shifted.of(a);
        Shifted y = Shifted.of(b);
        Interval gap =
                x.base == y.base ? Interval.of(x.shift - y.shift) : a.range().apply(Op.SUBTRACT, b.range());
        if (gap.high() < 0 || gap.low() >= (less ? 0 : 1) || gap.isPoint()) {
            return Truth.of(less ? gap.high() < 0 : gap.equals(Interval.of(0)));
        }
        if (!less && a.isConstant()) {
            return comparison(relation, b, a);
        }
        if (y.base == Num.ZERO && x.shift != 0) {
            return comparison(relation, x.base, Num.of(y.shift - x.shift));
        }
        if (x.base == Num.ZERO && y.shift != 0) {
            return comparison(relation, Num.of(x.shift - y.shift), y.base);
        }
        return withConstant(relation, a, b).orElseGet(() -> Truth.of(new Truth.Comparison(relation, a, b)));
    }

    /** Bytecode holds a truth as 1 or 0, and compares two longs by their difference. This undoes both. */
    private static Optional<Truth> withConstant(Truth.Relation relation, Num a, Num b) {
        if (!a.isConstant() && !b.isConstant()) {
            return Optional.empty();
        }
        Num constant = a.isConstant() ? a : b;
        BiFunction<Num, Num, Truth> compared = (other, fixed) ->
                constant == a ? comparison(relation, fixed, other) : comparison(relation, other, fixed);
        Num.Shape shape = (constant == a ? b : a).shape();
        if (shape instanceof Num.Choice choice
                && (choice.then().isConstant() || choice.otherwise().isConstant())) {
            return Optional.of(choice.test()
                    .choose(compared.apply(choice.then(), constant), compared.apply(choice.otherwise(), constant)));
        }
        if (shape instanceof Num.Arithmetic difference && difference.op() == Op.SUBTRACT && constant == Num.ZERO) {
            return Optional.of(compared.apply(difference.left(), difference.right()));
        }
        return Optional.empty();
    }

    static Truth junction(boolean both, Truth a, Truth b) {
        Truth neutral = Truth.of(both);
        if (a == neutral || a == b) {
            return b;
        }
        if (b == neutral) {
            return a;
        }
        if (a.isConstant() || b.isConstant() || negates(a, b) || negates(b, a)) {
            return neutral.not();
        }
        return Truth.of(new Truth.Junction(both, a, b));
    }

    private static boolean negates(Truth a, Truth b) {
        return a.shape() instanceof Truth.Not not && not.operand() == b;
    }
}
