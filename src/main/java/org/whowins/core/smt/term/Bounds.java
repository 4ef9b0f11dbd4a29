package org.whowins.core.smt.term;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Terms between which a variable lies wherever a condition holds. Neither mentions the variable, and either may be unknown. */
public record Bounds(Optional<Num> low, Optional<Num> high) {
    private static final Bounds NONE = new Bounds(Optional.empty(), Optional.empty());

    /**
     * A condition taken apart: it holds exactly where the variable is within the bounds and the rest holds.
     */
    public record Split(Bounds bounds, Truth rest) {}

    public static Bounds of(Variable variable, Truth condition) {
        return of(variable, condition, new HashMap<>());
    }

    private static Bounds of(Variable variable, Truth condition, Map<Truth, Bounds> known) {
        if (condition.mentions(variable) && !known.containsKey(condition)) {
            boolean negated = condition.shape() instanceof Truth.Not;
            Bounds bounds = exact(variable, condition);
            if ((negated ? condition.not() : condition).shape() instanceof Truth.Junction junction) {
                Bounds left = of(variable, negated ? junction.left().not() : junction.left(), known);
                Bounds right = of(variable, negated ? junction.right().not() : junction.right(), known);
                bounds = junction.both() != negated ? left.and(right) : left.or(right);
            }
            known.put(condition, bounds);
        }
        return known.getOrDefault(condition, NONE);
    }

    public static Split split(Variable variable, Truth condition) {
        Bounds bounds = NONE;
        Truth rest = Truth.TRUE;
        for (Truth conjunct : condition.conjuncts()) {
            Bounds own = exact(variable, conjunct);
            bounds = bounds.and(own);
            rest = own.equals(NONE) ? rest.and(conjunct) : rest;
        }
        return new Split(bounds, rest);
    }

    /** The bounds that say the same as one comparison, if it is linear in the variable. */
    public static Bounds exact(Variable variable, Truth condition) {
        boolean negated = condition.shape() instanceof Truth.Not;
        if (!((negated ? condition.not() : condition).shape() instanceof Truth.Comparison comparison)) {
            return NONE;
        }
        Num gap = comparison.right().minus(comparison.left());
        if (comparison.relation() == Truth.Relation.LESS) {
            return notNegative(variable, negated ? Num.ZERO.minus(gap) : gap.plus(-1));
        }
        Bounds equal = notNegative(variable, gap).and(notNegative(variable, Num.ZERO.minus(gap)));
        return negated || equal.low.isEmpty() || equal.high.isEmpty() ? NONE : equal;
    }

    private static Bounds notNegative(Variable variable, Num number) {
        Linear linear = Linear.of(number);
        long multiple = linear.multipleOf(variable).orElse(0);
        Num rest = linear.without(variable).toNum();
        if (multiple > 0) {
            Num roundedUp = Linear.gathered(Num.of(multiple - 1).minus(rest)).apply(Op.FLOOR_DIVIDE, Num.of(multiple));
            return new Bounds(Optional.of(roundedUp), Optional.empty());
        }
        return multiple == 0
                ? NONE
                : new Bounds(
                        Optional.empty(),
                        Optional.of(rest.apply(Op.FLOOR_DIVIDE, Num.of(multiple).abs())));
    }

    private Bounds and(Bounds other) {
        return new Bounds(
                Stream.concat(low.stream(), other.low.stream()).reduce(Num::max),
                Stream.concat(high.stream(), other.high.stream()).reduce(Num::min));
    }

    private Bounds or(Bounds other) {
        return new Bounds(
                low.flatMap(mine -> other.low.map(mine::min)), high.flatMap(mine -> other.high.map(mine::max)));
    }
}
