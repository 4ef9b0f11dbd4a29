package org.whowins.tools.user.pddl;

import java.util.List;
import java.util.Map;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * The conditions and numbers of a PDDL file.
 *
 * @param visible the objects and parameters, by their words in the file
 */
record Expressions(Map<String, Variable> visible) {
    Truth test(Bracket test) {
        return switch (test.head()) {
            case "and" -> Truth.all(test.rest().stream().map(this::test));
            case "or" -> Truth.any(test.rest().stream().map(this::test));
            case "not" -> test(test.rest(1).get(0)).not();
            case "=" -> side(test, 0).is(side(test, 1));
            case "!=" -> side(test, 0).is(side(test, 1)).not();
            case "<" -> side(test, 0).below(side(test, 1));
            case ">" -> side(test, 1).below(side(test, 0));
            case "<=" -> side(test, 0).atMost(side(test, 1));
            case ">=" -> side(test, 1).atMost(side(test, 0));
            case "%=" -> {
                List<Num> parts = test.rest(3).stream().map(this::number).toList();
                yield Num.ZERO
                        .below(parts.get(1))
                        .and(remainder(test, parts.get(0), parts.get(1)).is(parts.get(2)));
            }
            default ->
                throw test.fault("a condition is needed here, but there is '" + test.word() + test.head()
                        + "'; it begins with and, or, not, =, !=, <, <=, >, >= or %=");
        };
    }

    private Num side(Bracket pair, int index) {
        return number(pair.rest(2).get(index));
    }

    private static Num remainder(Bracket place, Num number, Num modulus) {
        if (Num.ZERO.below(modulus) == Truth.FALSE) {
            throw place.fault("a modulus must be above 0");
        }
        return number.apply(Op.MODULO, modulus);
    }

    Num number(Bracket number) {
        if (number.word().matches("[-+]?[0-9]{1,10}")) {
            return Num.of(Long.parseLong(number.word()));
        }
        if (visible.containsKey(number.word())) {
            return visible.get(number.word());
        }
        return switch (number.head()) {
            case "+" -> Num.sum(number.rest().stream().map(this::number));
            case "-" -> side(number, 0).minus(side(number, 1));
            case "*" -> side(number, 0).times(side(number, 1));
            case "%" -> remainder(number, side(number, 0), side(number, 1));
            default ->
                throw number.fault(
                        number.word().isEmpty()
                                ? "a number is needed here, but there is '(" + number.head()
                                        + "'; it begins with +, -, * or %"
                                : "unknown name '" + number.word() + "'; here there are "
                                        + String.join(" ", visible.keySet()));
        };
    }
}
