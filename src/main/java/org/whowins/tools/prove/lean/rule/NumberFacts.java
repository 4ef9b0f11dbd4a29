package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;

/** What Lean's arithmetic does not know of the numbers in some formulas: their xors, and their remainders by a variable. */
record NumberFacts(List<Truth> formulas) {
    private List<Num> made(Op op) {
        return formulas.stream()
                .flatMap(Term::numbers)
                .filter(number -> number.shape() instanceof Num.Arithmetic step && step.op() == op)
                .distinct()
                .toList();
    }

    private static Num left(Num number) {
        return ((Num.Arithmetic) number.shape()).left();
    }

    private static Num right(Num number) {
        return ((Num.Arithmetic) number.shape()).right();
    }

    List<Fact> ofRemainders() {
        List<Num> remainders = made(Op.MODULO).stream()
                .filter(remainder -> !right(remainder).isConstant())
                .toList();
        List<Fact> facts = new ArrayList<>();
        for (int at = 0; at < remainders.size(); at++) {
            Num remainder = remainders.get(at);
            facts.add(bounds(remainder));
            remainders.subList(0, at).forEach(earlier -> facts.add(near(earlier, remainder)));
        }
        return facts;
    }

    private static Fact bounds(Num remainder) {
        Num number = left(remainder);
        Num modulus = right(remainder);
        Num once = number.minus(modulus);
        Truth bounds = remainder
                .inside(Num.ZERO, modulus)
                .and(number.inside(Num.ZERO, modulus).implies(remainder.is(number)))
                .and(modulus.atMost(number).implies(remainder.atMost(once)))
                .and(once.inside(Num.ZERO, modulus).implies(remainder.is(once)));
        return Fact.of(Num.ZERO.below(modulus).implies(bounds), "remainder_bounds", number, modulus);
    }

    private static Fact near(Num one, Num other) {
        Num modulus = right(one);
        Num moved = one.plus(left(other).minus(left(one)));
        Truth near = Truth.all(Stream.of(moved, moved.plus(modulus), moved.minus(modulus))
                .map(guess -> guess.inside(Num.ZERO, modulus).implies(other.is(guess))));
        return Fact.of(
                modulus.is(right(other)).implies(near),
                "remainder_near",
                left(one),
                modulus,
                left(other),
                right(other));
    }

    /** Z3 knows these, so it cannot say which of them are needed. */
    List<Fact> ofXors() {
        List<Num> xors = made(Op.XOR);
        return xors.stream()
                .filter(this::isComparedWithZero)
                .flatMap(whole -> xors.stream()
                        .filter(whole.subterms()::contains)
                        .map(part -> Fact.of(Truth.TRUE, "bitXor_lowers", whole, left(part), right(part))))
                .toList();
    }

    private boolean isComparedWithZero(Num number) {
        return formulas.stream().flatMap(Term::truths).anyMatch(truth -> truth == number.is(Num.ZERO));
    }

    /** A move may set a remainder to the xor of the other numbers. Lean sees that they are equal only if it is asked. */
    List<Fact> ofRemaindersInXors() {
        List<Num> xors = made(Op.XOR);
        List<Num> xored =
                xors.stream().flatMap(xor -> Stream.of(left(xor), right(xor))).toList();
        return made(Op.MODULO).stream()
                .filter(xored::contains)
                .flatMap(remainder -> xors.stream()
                        .filter(xor ->
                                !isComparedWithZero(xor) && !xor.subterms().contains(remainder))
                        .map(xor -> Fact.of(Truth.TRUE, "Int.lt_trichotomy", remainder, xor)))
                .toList();
    }

    /** For where xor meets parity or small numbers. */
    List<Fact> ofLowBits() {
        return made(Op.XOR).stream()
                .map(xor -> Fact.of(Truth.TRUE, "bitXor_near", left(xor), right(xor)))
                .toList();
    }
}
