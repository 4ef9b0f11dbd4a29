package org.whowins.core.smt.term;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JavaTextTest extends TermCases {

    @Test
    void arithmeticHasOnlyTheBracketsThatItNeeds() {
        assertText("a - (b - c) + a * b", a.minus(b.minus(c)).plus(a.times(b)));
        assertText(
                "3 * (a / (b * c)) % b",
                a.apply(Op.DIVIDE, b.times(c)).times(of(3)).apply(Op.REMAINDER, b));
        assertText("-(a + b)", Num.ZERO.minus(a.plus(b)));
        assertText("5 - a", of(5).minus(a));
        assertText("a - b + 5", a.minus(b).plus(5));
        assertText("a + -9223372036854775808L", a.plus(Long.MIN_VALUE));
        assertText("a ^ b ^ (c & (a + 1))", a.apply(Op.XOR, b).apply(Op.XOR, c.apply(Op.AND, a.plus(1))));
        assertText("(a & b) | c", a.apply(Op.AND, b).apply(Op.OR, c));
        assertText("Math.min(Math.abs(a), Math.max(b, c))", a.abs().min(b.max(c)));
    }

    @Test
    void roundingDownIsWrittenPlainlyOnlyWhereNoSignMatters() {
        assertText("digit / 2 + digit % 3", digit.apply(Op.FLOOR_DIVIDE, of(2)).plus(digit.apply(Op.MODULO, of(3))));
        assertText("Math.floorDiv(a, 2)", a.apply(Op.FLOOR_DIVIDE, of(2)));
        assertText("Math.floorMod(7, digit)", of(7).apply(Op.MODULO, digit));
    }

    @Test
    void truthsAreWrittenWithTheirConstantsLast() {
        assertText(
                "(a < b || b == c) && (a < b || b == c)",
                p.or(q).and(p.not().and(q.not()).not()));
        assertText(
                "a > 1 || (a ^ b) <= 2", Num.ONE.below(a).or(a.apply(Op.XOR, b).atMost(of(2))));
        assertText("a < b ? (b == c ? 1 : 0) : c", p.choose(q.bit(), c));
        assertText("[true, false]", List.of(Truth.TRUE, Truth.FALSE));
        assertText("(for all a, b: a < b)", p.forAll(List.of(a, b)));
    }

    @Test
    void loopsAreWrittenAsStreams() {
        String each = "IntStream.range(a, b).map(j -> w[j])";
        assertText(each + ".asLongStream().sum()", Num.fold(Op.ADD, Num.ZERO, a, b, w::at));
        assertText(each + ".reduce(0, (p, q) -> p ^ q)", Num.fold(Op.XOR, Num.ZERO, a, b, w::at));
        assertText(each + ".reduce(c, Math::min)", Num.fold(Op.MIN, c, a, b, w::at));
        assertText(each + ".reduce(c, Math::max)", Num.fold(Op.MAX, c, a, b, w::at));
        assertText(
                "IntStream.range(a, b).filter(j -> j == c).findFirst().orElse(Math.max(a, b))",
                Num.first(a, b, at -> at.is(c)));
        assertText(
                "IntStream.range(a, b).map(j1 -> IntStream.range(j1, b).map(j -> w[j]).reduce(c, Math::min)).reduce(c, Math::max)",
                Num.fold(Op.MAX, c, a, b, at -> Num.fold(Op.MIN, c, at, b, w::at)));
    }

    @Test
    void aHugeTermIsOnlyMeasured() {
        Num huge = Stream.<Num>iterate(a, half -> half.times(half))
                .skip(20)
                .findFirst()
                .orElseThrow();
        assertText("a term of 2097151 symbols", huge);
    }
}
