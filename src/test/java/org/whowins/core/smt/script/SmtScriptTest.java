package org.whowins.core.smt.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.solver.Answer;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RandomTerms;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

class SmtScriptTest extends TermCases {

    private static final Z3 SOLVER = Z3.find(Map.of());

    private static Z3.Reply ask(SmtScript script) {
        return SOLVER.ask(script.text(), "(then simplify qe smt)", Duration.ofMinutes(1), script.question());
    }

    private static void assertVerdict(Answer.Verdict expected, SmtScript script) {
        assertEquals(expected, ask(script).answer().verdict(), script::text);
    }

    private static Map<Variable, Long> model(SmtScript script) {
        return script.model(ask(script).values());
    }

    /** That some operation gives other than Java does, on variables that have the given values. */
    private static Truth wrong(boolean onBits, long left, long right, Stream<Op> ops) {
        Variable x = new Variable("x", new Interval(Math.min(0, left), 7));
        Variable y = new Variable("y", new Interval(Math.min(0, right), 7));
        Truth wrong = Truth.any(ops.flatMap(op -> Stream.of(y, of(right))
                .map(operand -> x.apply(op, operand)
                        .is(of(RandomTerms.meaning(op).applyAsLong(left, right)))
                        .not())));
        return x.is(of(left))
                .and(y.is(of(right)))
                .and(onBits ? wrong.or(x.apply(Op.OR, y).is(of(left | right)).not()) : wrong);
    }

    private static Truth wrongSomewhere(boolean onBits) {
        return Truth.any(LongStream.of(-7, 0, 6)
                .boxed()
                .flatMap(left -> LongStream.of(-3, 0, 4, 5)
                        .mapToObj(right -> wrong(
                                onBits,
                                left,
                                right,
                                Stream.of(Op.values())
                                        .filter(op -> onBits || !op.isBitwise() || left >= 0 && right >= 0)))));
    }

    @Test
    void everyOperationOnIntegersIsJavas() {
        assertVerdict(Answer.Verdict.UNSAT, SmtScript.onIntegers(wrongSomewhere(false)));
    }

    @Test
    void everyOperationOnBitsIsJavas() {
        SmtScript script = SmtScript.onBitsWhereNeeded(wrongSomewhere(true));
        assertTrue(script.usesBits());
        assertVerdict(Answer.Verdict.UNSAT, script);
    }

    @Test
    void aModelComesBackWithItsSigns() {
        Truth formula = a.apply(Op.XOR, of(5))
                .is(of(-9))
                .and(free.plus(free).is(of(-6)))
                .and(of(8).below(digit));
        SmtScript script = SmtScript.onBitsWhereNeeded(formula);
        assertEquals(Map.of(a, -14L, free, -3L, digit, 9L), model(script));
        assertEquals(List.of(true, true, true), List.of(script.usesBits(), script.usesIntegers(), script.isExact()));
        assertEquals(
                Map.of(digit, 6L),
                model(SmtScript.onBitsWhereNeeded(digit.apply(Op.XOR, of(40)).is(of(46)))));
        assertEquals(Map.of(), model(SmtScript.onIntegers(Truth.TRUE)));
    }

    @Test
    void aMissingOrHugeValueIsNeverGuessed() {
        SmtScript script = SmtScript.onIntegers(free.is(Num.ONE));
        assertEquals(
                "no value for free in ()",
                assertThrows(NullPointerException.class, () -> script.model("()"))
                        .getMessage());
        assertThrows(ArithmeticException.class, () -> script.model("((v0.free 9223372036854775808))"));
    }

    @Test
    void variablesAndEntriesStayInTheirRanges() {
        assertVerdict(
                Answer.Verdict.UNSAT,
                SmtScript.onIntegers(w.at(a)
                        .minus(w.at(of(2)))
                        .plus(digit.times(digit.plus(-9)))
                        .is(of(19))));
        Truth onBits =
                w.at(digit.apply(Op.XOR, Num.ONE)).apply(Op.XOR, w.at(of(300))).is(of(-16));
        assertVerdict(Answer.Verdict.SAT, SmtScript.onBitsWhereNeeded(onBits));
        assertVerdict(
                Answer.Verdict.UNSAT,
                SmtScript.onBitsWhereNeeded(onBits.and(w.at(of(300)).is(Num.ZERO))));
    }

    @Test
    void aQuantifiedVariableRunsOverItsRange() {
        Truth aboveAll = digit.below(a).forAll(List.of(digit));
        assertVerdict(Answer.Verdict.SAT, SmtScript.onIntegers(aboveAll.and(a.below(of(11)))));
        assertVerdict(Answer.Verdict.UNSAT, SmtScript.onIntegers(aboveAll.and(a.below(of(10)))));
    }

    @Test
    void aSharedPartIsWrittenOnceAndANameMeansNothingToTheSolver() {
        Variable odd = new Variable("x) (assert false", new Interval(-1, Long.MAX_VALUE));
        Num shared = odd.times(free);
        assertEquals(
                """
                (set-logic ALL)
                (declare-const v0.xassertfalse Int)
                (assert (and (<= (- 1) v0.xassertfalse) true))
                (declare-const v1.free Int)
                (assert (let ((t0 (* v0.xassertfalse v1.free)))
                  (let ((t1 (+ t0 t0)))
                  (= (ite (< t1 0) t1 0) v1.free))))
                """,
                SmtScript.onIntegers(shared.plus(shared).min(Num.ZERO).is(free)).text());
    }

    @Test
    void aDivisionHasNoCaseThatTheRangesRuleOut() {
        String text = SmtScript.onIntegers(digit.apply(Op.DIVIDE, digit.plus(1)).is(free.apply(Op.FLOOR_DIVIDE, of(2))))
                .text();
        assertFalse(text.contains("ite"), text);
    }

    @Test
    void aListWhoseIndicesAreOnBitsHasItsEntriesOnBits() {
        SmtScript script =
                SmtScript.onBitsWhereNeeded(w.at(digit.apply(Op.XOR, Num.ONE)).is(of(-9)));
        assertFalse(script.usesIntegers());
        assertVerdict(Answer.Verdict.SAT, script);
    }

    @Test
    void aScriptSaysWhatItUses() {
        assertEquals(
                List.of(true, false),
                Stream.of(w.at(a), a)
                        .map(number -> SmtScript.onIntegers(number.is(b)).usesLists())
                        .toList());
        assertEquals(
                List.of(true, false),
                Stream.of(p.forAll(List.of(a)), p)
                        .map(truth -> SmtScript.onIntegers(truth).isQuantified())
                        .toList());
        assertEquals(
                List.of(true, false),
                Stream.of(63, 64)
                        .map(most -> SmtScript.onIntegers(
                                        digit.apply(Op.XOR, of(most)).is(b))
                                .isExact())
                        .toList());
        assertEquals(
                List.of(true, false, false),
                Stream.of(a.apply(Op.MODULO, of(3)), a.apply(Op.REMAINDER, of(4)), a.apply(Op.DIVIDE, of(3)))
                        .map(number -> SmtScript.hasSlowRemainders(number.is(b)))
                        .toList());
        assertFalse(SmtScript.onBitsWhereNeeded(a.apply(Op.XOR, b).is(c)).usesIntegers());
        assertFalse(SmtScript.onBitsWhereNeeded(a.apply(Op.XOR, free).is(c)).usesBits());
    }

    @Test
    void manyShiftsAreWorkOnBits() {
        assertEquals(
                List.of(false, true),
                Stream.of(7, 8)
                        .map(shifts -> Num.sum(IntStream.rangeClosed(1, shifts)
                                        .mapToObj(by -> a.apply(Op.FLOOR_DIVIDE, of(1L << by))))
                                .plus(a.apply(Op.FLOOR_DIVIDE, of(3))))
                        .map(sum -> SmtScript.onBitsWhereNeeded(sum.is(b)).usesBits())
                        .toList());
        assertEquals(7, new Sorts(digit.apply(Op.XOR, of(16)).is(Num.ONE)).width(digit));
    }

    @Test
    void aFoldIsRefused() {
        for (Num loop : List.of(Num.fold(Op.ADD, a, b, c, w::at), Num.first(a, b, at -> at.is(c)))) {
            assertThrows(
                    IllegalArgumentException.class,
                    () -> SmtScript.onIntegers(loop.is(a)).text());
        }
    }

    @Test
    void splittingARemainderKeepsItsValue() {
        RandomTerms terms = new RandomTerms();
        Point point = new Point();
        for (int at = 0; at < 120; at++) {
            Num whole = terms.number(3).term().apply(at % 2 == 0 ? Op.MODULO : Op.REMAINDER, of(at % 7 - 2));
            Num split = new Remainders().of(whole);
            RandomTerms.places()
                    .forEach(place ->
                            assertEquals(terms.moved(point, place).value(whole), point.value(split), whole::toString));
        }
        assertText(
                "[a, b]",
                new Remainders()
                        .of(a.plus(b).apply(Op.MODULO, of(2)))
                        .numbers()
                        .flatMap(number -> number.shape() instanceof Num.Arithmetic step && step.op() == Op.MODULO
                                ? Stream.of(step.left())
                                : Stream.empty())
                        .toList());
    }
}
