package org.whowins.tools.prove.lists;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Answer;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RandomTerms;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.Trial;

/** What is said of folds is true of every list, and is enough for some identities. */
class FactsTest extends TermCases {
    private static final long[][] LISTS = {{}, {3, -1, 3, 0, 6}, {1, 9, 0, 9, 8, 0, 9, 1}};

    /** Z3's usual arithmetic can take a minute to find values that meet the lemmas on parities. */
    private static final String TACTIC =
            "(then simplify ctx-simplify propagate-values solve-eqs elim-uncnstr (using-params smt :arith.solver 2))";

    private final Num n = w.length();
    private final Variable i = new Variable("i", new Interval(0, 100));

    private Num over(Op op, Num from, Num to, UnaryOperator<Num> body) {
        return Num.fold(op, of(2), from, to, body);
    }

    private Num all(Op op, UnaryOperator<Num> body) {
        return over(op, Num.ZERO, n, body);
    }

    private Num next(Num at) {
        return w.at(at.plus(1).apply(Op.MODULO, n));
    }

    private Num changed(Num at) {
        return at.is(i).choose(digit, w.at(at));
    }

    private Num first(Function<Num, Truth> test) {
        return Num.first(Num.ZERO, n, at -> test.apply(w.at(at)));
    }

    private boolean isPossible(Truth formula, Facts.Effort effort) {
        SmtScript script = SmtScript.onBitsWhereNeeded(Facts.ground(formula, w, effort, Budget.unlimited()));
        Answer answer = Trial.SOLVER
                .ask(script.text(), TACTIC, Duration.ofMinutes(1), "")
                .answer();
        assertTrue(Set.of(Answer.Verdict.SAT, Answer.Verdict.UNSAT).contains(answer.verdict()), answer.words());
        return answer.verdict() == Answer.Verdict.SAT;
    }

    /** The true values stay possible. */
    private void assertSound(Num... numbers) {
        for (long[] list : LISTS) {
            Point point = new Point().set(w, list).set(i, 2).set(digit, 4);
            Truth there = new RowTerm.Fixed(
                            LongStream.of(list).mapToObj(Num::of).toList())
                    .isSameAs(w.whole())
                    .and(i.is(of(2)))
                    .and(digit.is(of(4)));
            Truth right = Truth.all(Stream.of(numbers).map(number -> number.is(of(point.value(number)))));
            assertTrue(isPossible(there.and(right), Facts.Effort.ALL_LEMMAS), () -> Arrays.toString(list));
        }
    }

    private void assertFollows(Facts.Effort effort, Truth given, Truth claim) {
        assertFalse(isPossible(given.and(claim.not()), effort), claim::toString);
    }

    @Test
    void sumsKeepTheirValues() {
        assertSound(
                all(Op.ADD, this::changed),
                over(Op.ADD, Num.ONE, n, at -> w.at(at.plus(-1)).times(of(3)).plus(1)),
                over(
                        Op.ADD,
                        i,
                        n,
                        at -> w.at(n.minus(at)).abs().times(at.below(n.plus(-1)).bit())));
        assertSound(
                all(Op.ADD, at -> i.below(digit).choose(at.below(i).choose(w.at(at), at), Num.ONE)),
                all(Op.ADD, at -> i.below(at).choose(w.at(at), Num.ZERO)));
    }

    @Test
    void xorsKeepTheirValues() {
        assertSound(all(Op.XOR, this::changed));
        assertSound(all(Op.XOR, at -> w.at(at).apply(Op.MODULO, of(2))), all(Op.ADD, w::at));
        assertSound(all(Op.XOR, w::at), all(Op.XOR, at -> w.at(at).max(Num.ZERO)));
    }

    @Test
    void extremesAndSearchesKeepTheirValues() {
        assertSound(
                all(Op.MIN, this::changed),
                all(Op.MAX, w::at),
                over(Op.MAX, i, n, w::at),
                first(Num.ZERO::is),
                first(of(7)::is),
                Num.first(i, Num.ONE.min(n), at -> w.at(at).is(Num.ONE)));
    }

    @Test
    void indicesThatWrapAroundKeepTheirValues() {
        assertSound(
                all(Op.ADD, at -> next(at).times(of(2))),
                all(
                        Op.MAX,
                        at -> w.at(at.plus(n).plus(-1).apply(Op.REMAINDER, n)).minus(at)),
                Num.first(Num.ZERO, n, at -> w.at(at).below(next(at))));
    }

    @Test
    void aTestIsSettledOnlyIfItHasOneValueInTheWholeSpan() {
        List<Function<Num, Truth>> tests = List.of(
                at -> at.below(n),
                at -> at.below(n.plus(-1)),
                at -> at.is(n),
                at -> at.is(n.plus(-1)),
                at -> at.is(i),
                at -> at.plus(1).is(i),
                at -> at.below(i),
                at -> i.below(at),
                at -> i.below(at.plus(1)),
                at -> n.below(at.plus(1)));
        List<Boolean> settled = new ArrayList<>();
        for (Function<Num, Truth> test : tests) {
            Truth formula = over(Op.ADD, i, n, at -> test.apply(at).bit()).is(a);
            Truth pieces = Piecewise.applyTo(formula);
            settled.add(pieces.nesting() == 0);
            Point point = new Point().set(w, LISTS[1]).set(i, 2);
            LongStream.range(0, 9).forEach(sum -> assertEquals(point.set(a, sum).holds(formula), point.holds(pieces)));
        }
        assertEquals(List.of(true, false, true, false, false, true, true, false, true, true), settled);
    }

    @Test
    void whatATestSaysOfIndicesSettlesOthersOnlyWhereItHolds() {
        RandomTerms terms = new RandomTerms();
        List<Truth> tests = Stream.of(-1, 0, 1)
                .flatMap(shift -> Stream.of(
                        terms.x.below(terms.y.plus(shift)),
                        terms.y.plus(shift).below(terms.x),
                        terms.x.is(terms.y.plus(shift))))
                .toList();
        List<Truth> facts = tests.stream()
                .flatMap(test ->
                        Stream.of(test, test.not(), terms.x.atMost(terms.y).and(test.not())))
                .toList();
        Point point = new Point();
        long settled = 0;
        for (Truth fact : facts) {
            for (Truth test : tests) {
                Truth answer = Known.NOTHING.and(fact).settled(test);
                RandomTerms.places()
                        .forEach(place -> assertTrue(
                                terms.moved(point, place).holds(fact.implies(answer.iff(test))),
                                () -> fact + " and " + test));
                settled += answer.isConstant() ? 1 : 0;
            }
        }
        assertEquals(140, settled);
    }

    @Test
    void onAShortListAnUnrolledFormulaSaysTheSame() {
        List<Variable> entries = List.of(a, b, c);
        Point point = new Point()
                .set(a, 3)
                .set(b, 0)
                .set(c, -2)
                .set(w, new long[] {3, 0, -2})
                .set(i, 1);
        Truth bounded = i.below(n).implies(w.at(i).atMost(of(3))).forAll(List.of(i));
        for (Num number : List.of(
                all(Op.ADD, w::at),
                over(Op.MIN, i, n.plus(-1), w::at),
                over(Op.XOR, i, n.plus(2), at -> at),
                first(Num.ZERO::is),
                first(Num.ONE::is),
                Num.first(i, n, at -> w.at(at).is(of(3))),
                bounded.bit())) {
            Truth unrolled = Unrolled.of(number.is(of(point.value(number))), w, entries);
            assertEquals(0, unrolled.nesting());
            assertTrue(point.holds(unrolled), number::toString);
            assertFalse(point.holds(Unrolled.of(number.is(of(point.value(number) - 1)), w, entries)), number::toString);
        }
    }

    @Test
    void aChangeAtOneIndexIsFollowed() {
        Truth inside = i.below(n);
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                inside,
                all(Op.ADD, this::changed).is(all(Op.ADD, w::at).minus(w.at(i)).plus(digit)));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                inside,
                all(Op.MIN, w::at).atMost(w.at(i)).and(digit.atMost(all(Op.MAX, this::changed))));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                inside.and(w.at(i).is(Num.ZERO)),
                first(Num.ZERO::is).atMost(i));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                inside,
                w.at(i).max(Num.ZERO).plus(2).atMost(all(Op.ADD, at -> w.at(at).max(Num.ZERO))));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                inside.and(i.below(n).implies(w.at(i).is(Num.ONE)).forAll(List.of(i))),
                w.at(Num.ZERO).is(Num.ONE));
    }

    @Test
    void aReversedOrRotatedListHasTheSameSum() {
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                Truth.TRUE,
                all(Op.ADD, at -> w.at(n.minus(at).plus(-1))).is(all(Op.ADD, w::at)));
        assertFollows(
                Facts.Effort.FEW_LEMMAS, Truth.TRUE, all(Op.ADD, this::next).is(all(Op.ADD, w::at)));
    }

    @Test
    void theLemmasTellOfTotalsWhatHoldsOfEachEntry() {
        Num sum = all(Op.ADD, w::at);
        Num sizes = all(Op.ADD, at -> w.at(at).abs());
        assertFollows(Facts.Effort.FEW_LEMMAS, Truth.TRUE, sum.within(-898, 902));
        assertFollows(Facts.Effort.FEW_LEMMAS, w.whole().all(Num.ZERO::atMost), of(2).atMost(sum));
        assertFollows(
                Facts.Effort.MORE_LEMMAS,
                w.whole().all(Num.ZERO::is),
                all(Op.XOR, w::at).is(of(2)));
        assertFollows(Facts.Effort.MORE_LEMMAS, w.whole().all(Num.ZERO::atMost), sum.is(sizes));
        assertFollows(Facts.Effort.ALL_LEMMAS, Truth.TRUE, sum.atMost(sizes));
    }

    @Test
    void aTermIsOrderFreeOnlyIfItGoesThroughTheWholeListAlike() {
        Stream.of(
                        all(Op.MAX, w::at),
                        n,
                        w.whole().all(Num.ONE::is),
                        first(Num.ONE::is).is(n))
                .forEach(term -> assertTrue(OrderFree.holds(w, term), term::toString));
        Stream.of(
                        w.at(Num.ZERO),
                        all(Op.ADD, at -> w.at(at).plus(at)),
                        over(Op.ADD, Num.ONE, n, w::at),
                        over(Op.ADD, Num.ZERO, i, w::at),
                        first(Num.ONE::is),
                        first(Num.ONE::is).below(i),
                        Num.first(Num.ONE, n, at -> w.at(at).is(a)).below(n))
                .forEach(term -> assertFalse(OrderFree.holds(w, term), term::toString));
    }

    @Test
    void anOrderFreeTermIsCarriedToSomeOfTheEntries() {
        OrderFree positive = new OrderFree(
                w, new RowTerm.Filtered(w.whole(), Num.ZERO.below(w.whole().entry())));
        Point whole = new Point().set(w, LISTS[1]).set(a, 7);
        Point kept = new Point().set(w, new long[] {3, 3, 6}).set(a, 7);
        Stream.of(
                        n.plus(a),
                        all(Op.MIN, w::at),
                        all(Op.ADD, w::at),
                        w.whole().all(of(2)::below).bit(),
                        first(of(6)::is).is(n).bit())
                .forEach(
                        number -> assertEquals(kept.value(number), whole.value(positive.of(number)), number::toString));
    }

    @Test
    void foldsOfSumsAndOfFoldsKeepTheirValues() {
        assertSound(all(Op.XOR, at -> w.at(at).times(of(3)).plus(1)));
        assertSound(all(
                Op.ADD,
                at -> over(
                        Op.MAX,
                        Num.ZERO,
                        at,
                        inner -> w.at(inner.plus(at))
                                .times(inner.plus(at).below(n).bit()))));
    }

    @Test
    void anExtremeIsTakenAndASearchEndsWhereItsTestHolds() {
        Num zero = first(Num.ZERO::is);
        assertFollows(Facts.Effort.FEW_LEMMAS, w.whole().all(Num.ONE::atMost), Num.ONE.atMost(all(Op.MIN, w::at)));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                Truth.TRUE,
                zero.is(n).or(w.at(zero).is(Num.ZERO).and(zero.below(n))));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                Num.ZERO.below(n),
                Num.ZERO.atMost(all(Op.MAX, at -> at.is(i).choose(of(20), of(3)))
                        .minus(i.below(n).choose(of(20), of(3)))));
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                n.is(Num.ONE),
                all(Op.ADD, w::at).is(over(Op.ADD, Num.ONE, n, w::at).plus(w.at(Num.ZERO))));
    }

    @Test
    void someEntryHasTheXorsHighestBit() {
        Num xor = Num.fold(Op.XOR, Num.ZERO, Num.ZERO, n, w::at);
        assertFollows(
                Facts.Effort.FEW_LEMMAS,
                Num.ZERO.below(xor),
                first(entry -> entry.apply(Op.XOR, xor).below(entry)).below(n));
    }

    @Test
    void aCountIsAtMostTheLength() {
        Num count = all(Op.ADD, at -> Num.ZERO.below(w.at(at)).bit());
        assertFollows(Facts.Effort.FEW_LEMMAS, Truth.TRUE, count.atMost(n.plus(2)));
    }

    @Test
    void moreEffortSaysMore() {
        Truth formula = all(Op.XOR, w::at)
                .is(all(Op.ADD, w::at))
                .and(all(Op.ADD, at -> w.at(at).abs()).is(a));
        assertEquals(
                List.of(2L, 12L, 21L),
                Stream.of(Facts.Effort.values())
                        .map(effort -> Facts.ground(formula, w, effort, Budget.unlimited()).variables().stream()
                                .filter(variable -> variable.name().equals("but"))
                                .count())
                        .toList());
        assertThrows(
                Budget.Exhausted.class,
                () -> Facts.ground(formula, w, Facts.Effort.FEW_LEMMAS, Budget.of(Duration.ZERO)));
    }

    @Test
    void whatAFormulaDemandsIsGrantedInTheRestOfIt() {
        Truth open = p.or(a.is(c));
        Truth ofAChoice = open.choose(a, b).below(c);
        assertText(
                "a < b && b != c && c == 1",
                Facts.ground(
                                p.and(q.not()).and(p.and(q.not()).implies(c.is(Num.ONE))),
                                w,
                                Facts.Effort.FEW_LEMMAS,
                                Budget.unlimited())
                        .conjuncts()
                        .stream()
                        .map(Truth::toString)
                        .collect(Collectors.joining(" && ")));
        assertEquals(
                List.of(open, ofAChoice),
                Facts.ground(open.and(ofAChoice), w, Facts.Effort.FEW_LEMMAS, Budget.unlimited())
                        .conjuncts());
    }

    @Test
    void aCaseThatCannotOccurAtItsPlaceIsDropped() {
        Num nested = all(
                Op.ADD,
                at -> at.below(i)
                        .choose(
                                at.below(i.plus(1)).choose(w.at(at), a),
                                at.plus(1).below(i).choose(b, c)));
        assertSame(all(Op.ADD, at -> at.below(i).choose(w.at(at), c)).is(free), Piecewise.applyTo(nested.is(free)));
        Num compared =
                all(Op.ADD, at -> at.below(i).choose(at, i.plus(-1)).below(i).choose(w.at(at), a));
        assertSame(all(Op.ADD, w::at).is(free), Piecewise.applyTo(compared.is(free)));
        assertSame(
                p.choose(w.at(i), w.at(c)).is(free),
                Piecewise.applyTo(w.at(p.choose(i, c)).is(free)));
        assertEquals(
                List.of(true, false, false),
                Stream.of(i, w.at(i), all(Op.MAX, at -> at))
                        .map(Known::isOfIndices)
                        .toList());
    }
}
