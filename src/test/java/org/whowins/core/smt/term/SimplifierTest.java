package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SimplifierTest extends TermCases {

    @Test
    void constantsMoveOutsideAndLikeTermsCancel() {
        assertText("a + b + 5", a.plus(2).plus(of(3).plus(b)));
        assertText("a - b - 1", a.plus(2).minus(b.plus(3)));
        assertSame(of(-1), free.plus(2).minus(free.plus(3)));
        assertSame(a, a.plus(b).minus(b));
        assertSame(a, a.minus(b).plus(b));
        assertSame(a, Num.ZERO.plus(a));
        assertText("a + b + c", Num.sum(Stream.of(a, b, c)));
    }

    @Test
    void constantsBeyondALongStayExact() {
        Num beyond = of(Long.MAX_VALUE).plus(1);
        assertFalse(beyond.isConstant());
        assertSame(of(Long.MAX_VALUE), beyond.plus(-1));
        assertText(
                "a + 9223372036854775807L + 9223372036854775807L",
                a.plus(Long.MAX_VALUE).plus(Long.MAX_VALUE));
        assertSame(Truth.TRUE, of(Long.MAX_VALUE - 1).below(of(Long.MAX_VALUE)));
        assertSame(Truth.FALSE, of(Long.MAX_VALUE).below(of(Long.MAX_VALUE)));
    }

    @Test
    void rangesSettleWhatTheyCan() {
        assertSame(digit, digit.apply(Op.MODULO, of(10)));
        assertText("digit % 9", digit.apply(Op.REMAINDER, of(9)));
        assertSame(a, a.apply(Op.DIVIDE, Num.ONE));
        assertSame(Num.ZERO, digit.apply(Op.DIVIDE, of(10)));
        assertEquals(
                List.of(digit, of(9), Num.ZERO, digit),
                List.of(digit.min(of(9)), digit.max(of(9)), digit.min(Num.ZERO), digit.max(Num.ZERO)));
        assertEquals(
                List.of(Truth.TRUE, Truth.FALSE, Truth.FALSE, Truth.FALSE),
                List.of(digit.below(of(10)), digit.below(Num.ZERO), digit.is(of(10)), digit.is(of(-1))));
        assertEquals(
                List.of(Truth.TRUE, Truth.FALSE, Truth.TRUE),
                List.of(free.below(free.plus(1)), free.below(free), free.is(free)));
        assertText("digit == 0", Num.ZERO.is(digit));
    }

    @Test
    void aProductWithABitIsAChoice() {
        assertText("a < b ? c : 0", c.times(p.bit()));
        assertText("a < b ? c : 0", p.bit().times(c));
        assertText("3 * (a < b ? 1 : 0)", p.bit().times(of(3)));
        assertEquals(List.of(a, Num.ZERO), List.of(Num.ONE.times(a), a.times(Num.ZERO)));
    }

    @Test
    void bitsAreAvoidedWhereArithmeticSaysTheSame() {
        assertEquals(
                List.of(Num.ZERO, a, a),
                Stream.of(Op.XOR, Op.AND, Op.OR).map(op -> a.apply(op, a)).toList());
        assertEquals(
                List.of(a, Num.ZERO, a),
                Stream.of(Op.XOR, Op.AND, Op.OR)
                        .map(op -> a.apply(op, Num.ZERO))
                        .toList());
        assertText("-1 - a", a.apply(Op.XOR, of(-1)));
        assertText("Math.floorMod(a, 8)", a.apply(Op.AND, of(7)));
        assertText("a & 6", a.apply(Op.AND, of(6)));
        assertSame(p.and(q).bit(), p.bit().apply(Op.AND, q.bit()));
        assertSame(p.or(q).bit(), p.bit().apply(Op.OR, q.bit()));
        assertSame(p.iff(q.not()).bit(), p.bit().apply(Op.XOR, q.bit()));
    }

    @Test
    void aNumberIsNotRaisedToItsOwnLeastValue() {
        assertSame(digit, digit.below(Num.ONE).choose(Num.ZERO, digit));
        assertText("digit < 2 ? 0 : digit", digit.below(of(2)).choose(Num.ZERO, digit));
    }

    @Test
    void aChoiceAsksEachTestOnce() {
        assertSame(p.choose(c, digit), p.not().choose(digit, c));
        assertSame(p.choose(c, digit), p.choose(p.choose(c, a), p.choose(b, digit)));
        assertEquals(List.of(a.min(b), b.max(a), c), List.of(p.choose(a, b), p.choose(b, a), p.choose(c, c)));
        assertEquals(
                List.of(q, p.or(q), p.not().or(q)),
                List.of(p.choose(q, q), p.choose(Truth.TRUE, q), p.choose(q, Truth.TRUE)));
    }

    @Test
    void aComparisonUndoesWhatBytecodeDoes() {
        assertSame(p, p.bit().is(Num.ONE));
        assertSame(p, Num.ZERO.below(p.bit()));
        assertSame(p, a.minus(b).below(Num.ZERO));
        assertSame(b.below(a), Num.ZERO.below(a.minus(b)));
        assertText("a - b < 1", a.minus(b).below(Num.ONE));
        assertText("a < 3", a.plus(2).below(of(5)));
        assertText("a > 3", of(5).below(a.plus(2)));
    }

    @Test
    void aJunctionDropsWhatIsSettled() {
        assertEquals(
                List.of(p, p, p, Truth.FALSE, Truth.FALSE, Truth.TRUE, Truth.TRUE),
                List.of(
                        p.and(p),
                        Truth.TRUE.and(p),
                        p.or(Truth.FALSE),
                        p.and(p.not()),
                        p.not().and(p),
                        p.or(Truth.TRUE),
                        Truth.TRUE.or(p)));
        assertEquals(
                List.of(p, q.not(), a.is(c).not()),
                p.and(q.or(a.is(c)).not()).and(p).conjuncts());
        assertEquals(List.of(), Truth.TRUE.conjuncts());
        assertEquals(List.of(p.or(q), p.and(q)), List.of(Truth.any(Stream.of(p, q)), Truth.all(Stream.of(p, q))));
    }

    @Test
    void aLoopThatDoesNotDependOnItsIndexIsWorkedOut() {
        assertSame(a, Num.fold(Op.ADD, a, of(3), of(3), w::at));
        assertSame(a, Num.fold(Op.XOR, a, b, c, at -> Num.ZERO));
        assertSame(a, Num.fold(Op.MIN, a, b, c, at -> a));
        assertText("a + 2 * Math.max(c - b, 0)", Num.fold(Op.ADD, a, b, c, at -> of(2)));
        assertSame(of(3), Num.first(of(3), of(2), at -> w.at(at).is(a)));
        assertSame(q.choose(a, a.max(b)), Num.first(a, b, at -> q));
        assertSame(Num.fold(Op.ADD, a, b, c, w::at), Num.fold(Op.ADD, a, b, c, w::at));
    }

    @Test
    void boundsAreIncludedAndAnInfiniteOneAsksNothing() {
        assertText("a >= 1 && a <= 5", a.within(new Interval(1, 5)));
        assertSame(a.within(1, 5), a.within(new Interval(1, 5)));
        assertSame(Truth.TRUE, free.within(Interval.ALL));
        assertText("a >= b && a < c", a.inside(b, c));
    }

    @Test
    void aTermKnowsItsParts() {
        Num sum = Num.fold(Op.ADD, Num.ZERO, a, b, at -> w.at(at).times(c));
        assertEquals(Set.of(a, b, c, w.length()), sum.variables());
        assertEquals(List.of(8, 1, 0), List.of(sum.size(), sum.nesting(), p.nesting()));
        assertEquals(List.of(a, b, p, c, q, p.and(q)), List.copyOf(p.and(q).subterms()));
        assertEquals(List.of(p, q, p.and(q)), p.and(q).truths().toList());
        assertEquals(List.of(true, false), List.of(sum.uses(op -> op == Op.MULTIPLY), sum.uses(Op::divides)));
        assertEquals(
                List.of(Set.of(b), Set.of(a, b)),
                List.of(
                        p.forAll(List.of(a, c)).variables(),
                        p.forAll(List.of(c)).variables()));
    }

    @Test
    void aRewriterReachesEveryPartAndCapturesNothing() {
        Rewriter settling = Rewriter.granting(q);
        assertText("w[a] + 1", settling.of(w.at(q.choose(a, b)).plus(1)));
        assertSame(Truth.FALSE, settling.of(Truth.FALSE));
        assertSame(p.not(), settling.of(p.and(q).not()));
        Truth all = digit.below(a).forAll(List.of(digit));
        Truth captured = all.with(a, digit.plus(5));
        Point point = new Point();
        assertEquals(
                List.of(false, true),
                List.of(point.set(digit, 4).holds(captured), point.set(digit, 5).holds(captured)));
    }
}
