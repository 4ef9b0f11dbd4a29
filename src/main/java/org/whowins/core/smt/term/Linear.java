package org.whowins.core.smt.term;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A number as a constant plus multiples of terms that are no sums. */
public record Linear(Map<Num, Long> multiples, long constant) {
    /** A larger term is left whole, since writing it out could take long. */
    private static final int LARGEST = 2000;

    public static Linear of(Num number) {
        Map<Num, Long> multiples = new LinkedHashMap<>();
        try {
            long constant = add(number, 1, multiples);
            multiples.values().removeIf(multiple -> multiple == 0);
            return new Linear(multiples, constant);
        } catch (ArithmeticException beyondLong) {
            return new Linear(Map.of(number, 1L), 0);
        }
    }

    /** Gives the constant. */
    private static long add(Num number, long factor, Map<Num, Long> multiples) {
        if (number.isConstant()) {
            return Math.multiplyExact(factor, number.value());
        }
        if (number.shape() instanceof Num.Arithmetic step && number.size() <= LARGEST) {
            if (step.op() == Op.ADD || step.op() == Op.SUBTRACT) {
                return Math.addExact(
                        add(step.left(), factor, multiples),
                        add(step.right(), step.op().apply(0, factor), multiples));
            }
            if (step.op() == Op.MULTIPLY && step.right().isConstant()) {
                return add(step.left(), Math.multiplyExact(factor, step.right().value()), multiples);
            }
        }
        multiples.merge(number, factor, Math::addExact);
        return 0;
    }

    /** An equal number in which like terms are gathered. */
    public static Num gathered(Num number) {
        return of(number).toNum();
    }

    /** How many times it holds the variable; empty if another of its terms mentions that too. */
    public OptionalLong multipleOf(Variable variable) {
        return multiples.keySet().stream().anyMatch(term -> term != variable && term.mentions(variable))
                ? OptionalLong.empty()
                : OptionalLong.of(multiples.getOrDefault(variable, 0L));
    }

    public Linear without(Num term) {
        Map<Num, Long> others = new LinkedHashMap<>(multiples);
        others.remove(term);
        return new Linear(others, constant);
    }

    /** What is added comes before what is subtracted. */
    public Num toNum() {
        Num total = Num.of(constant);
        for (Op op : List.of(Op.ADD, Op.SUBTRACT)) {
            for (Map.Entry<Num, Long> part : multiples.entrySet()) {
                if (part.getValue() > 0 == (op == Op.ADD)) {
                    total = total.apply(
                            op, part.getKey().times(Num.of(part.getValue()).abs()));
                }
            }
        }
        return total;
    }

    /** The value of the variable at which two numbers are equal, if their difference holds it once or minus once. */
    public static Optional<Num> solve(Variable variable, Num left, Num right) {
        Linear difference = of(left.minus(right));
        long multiple = difference.multipleOf(variable).orElse(0);
        return multiple == 1 || multiple == -1
                ? Optional.of(gathered(difference.without(variable).toNum().times(Num.of(-multiple))))
                : Optional.empty();
    }
}
