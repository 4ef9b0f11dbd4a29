package org.whowins.core.smt;

import java.util.HashMap;
import java.util.Map;

/**
 * Rewrites the remainder of a sum by a constant in terms of the remainders of its parts. Z3 can lose its way among several remainders of one
 * unbounded number, and is quick with one.
 */
final class Remainders {
    private final Map<Long, Map<Term, Term>> byModulus = new HashMap<>();

    private Remainders() {}

    /** An equal term. */
    static Term split(Term whole) {
        Remainders known = new Remainders();
        return whole.rewritten(term -> {
            if (term.op != Op.REMAINDER && term.op != Op.MODULO
                    || !term.parts[1].isConstant()
                    || term.parts[1].value < 2) {
                return term;
            }
            Term rest = known.modulo(term.parts[0], term.parts[1]);
            return term.op == Op.MODULO
                    ? rest
                    : term.parts[0].below(Term.ZERO).and(Term.ZERO.below(rest)).choose(rest.minus(term.parts[1]), rest);
        });
    }

    private Term modulo(Term term, Term modulus) {
        Map<Term, Term> known = byModulus.computeIfAbsent(modulus.value, first -> new HashMap<>());
        if (!known.containsKey(term)) {
            known.put(
                    term,
                    switch (term.op) {
                        case ADD ->
                            wrapped(
                                    modulo(term.parts[0], modulus)
                                            .plus(modulo(term.parts[1], modulus))
                                            .minus(modulus),
                                    modulus);
                        case SUBTRACT ->
                            wrapped(modulo(term.parts[0], modulus).minus(modulo(term.parts[1], modulus)), modulus);
                        case IF -> term.parts[0].choose(modulo(term.parts[1], modulus), modulo(term.parts[2], modulus));
                        case MIN, MAX ->
                            term.parts[0]
                                    .below(term.parts[1])
                                    .choose(
                                            modulo(term.parts[term.op == Op.MIN ? 0 : 1], modulus),
                                            modulo(term.parts[term.op == Op.MIN ? 1 : 0], modulus));
                        default ->
                            term.op == Op.MODULO && term.parts[1].isConstant() && term.parts[1].value <= modulus.value
                                    ? term
                                    : term.apply(Op.MODULO, modulus);
                    });
        }
        return known.get(term);
    }

    private static Term wrapped(Term difference, Term modulus) {
        return difference.below(Term.ZERO).choose(difference.plus(modulus), difference);
    }
}
