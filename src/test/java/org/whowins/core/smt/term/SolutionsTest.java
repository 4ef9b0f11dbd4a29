package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolutionsTest extends TermCases {

    /** Halving reaches any long within far fewer. */
    private static final long MOST_BOXES = 1000;

    private final Point point = new Point();

    private List<Long> values(Variable variable, Truth condition) {
        List<Long> found = new ArrayList<>();
        assertTrue(new Solutions(point, List.of(variable), condition, MOST_BOXES)
                .each(() -> found.add(point.value(variable))));
        return found;
    }

    private Interval bounds(Term term, long low, long high) {
        Ranges ranges = new Ranges(point, List.of(a));
        ranges.moveTo(new Interval[] {new Interval(low, high)});
        return (term instanceof Num number ? ranges.of(number) : ranges.of((Truth) term)).get();
    }

    @Test
    void solutionsAreFoundHoweverFarAway() {
        point.set(b, 1_000_000);
        assertEquals(List.of(100_000_000L), values(free, free.is(b.times(of(100)))));
        assertEquals(List.of(-1_000_000L, 1_000_000L), values(free, free.abs().is(b)));
        assertEquals(List.of(-1000L, 1000L), values(a, a.times(a).is(b)));
        assertEquals(List.of(0L, 1L), values(free, free.abs().below(of(2)).and(Num.ZERO.atMost(free))));
        assertEquals(
                LongStream.rangeClosed(-75, 75).boxed().toList(),
                values(a, a.abs().atMost(of(75))));
    }

    @Test
    void aRangeInWhichAllAreSolutionsIsNotHalved() {
        int[] count = {0};
        new Solutions(point, List.of(a), a.within(1, 500), 1).each(() -> ++count[0] > 0);
        assertEquals(500, count[0]);
    }

    @Test
    void aVisitorMayStopTheSearch() {
        for (long wanted : new long[] {-1000, 1000}) {
            assertFalse(new Solutions(point, List.of(a), a.abs().is(of(1000))).each(() -> point.value(a) != wanted));
            assertEquals(wanted, point.value(a));
        }
        assertFalse(
                new Solutions(point, List.of(free), free.abs().is(of(7)).and(Num.ZERO.below(free))).each(() -> false));
        assertEquals(
                List.of(true, false),
                Stream.of(9, 8)
                        .map(square ->
                                new Solutions(point, List.of(a), a.times(a).is(of(square))).exist())
                        .toList());
    }

    @Test
    void whatCannotBeListedIsRefused() {
        for (Truth endless : List.of(
                Num.ZERO.below(free), free.below(Num.ZERO), free.is(Num.ZERO).not())) {
            assertTrue(assertThrows(Solutions.TooMany.class, () -> values(free, endless))
                    .isUnbounded());
        }
        Solutions.TooMany slow = assertThrows(
                Solutions.TooMany.class,
                () -> values(a, a.apply(Op.XOR, a.plus(1)).is(of(2))));
        assertFalse(slow.isUnbounded());
        assertEquals("there are too many values to try", slow.getMessage());
    }

    @Test
    void theHullFollowsBoundsFromOneVariableToAnother() {
        Truth chain = a.inside(Num.ZERO, b).and(b.inside(Num.ZERO, c)).and(c.within(0, 9));
        assertEquals(
                List.of(new Interval(0, 7), new Interval(1, 8), new Interval(2, 9)),
                new Solutions(point, List.of(a, b, c), chain).hull());
        assertEquals(List.of(), new Solutions(point, List.of(a), a.within(5, 4)).hull());
    }

    @Test
    void aTruthOverARangeIsAlwaysNeverOrMaybe() {
        point.set(b, 5).set(c, 5);
        Interval always = Interval.of(1);
        Interval never = Interval.of(0);
        Interval maybe = new Interval(0, 1);
        assertEquals(List.of(always, maybe, never), List.of(bounds(p, 0, 4), bounds(p, 0, 5), bounds(p, 5, 9)));
        assertEquals(
                List.of(never, maybe, always, maybe, never),
                List.of(
                        bounds(a.is(b), 0, 4),
                        bounds(a.is(b), 0, 5),
                        bounds(a.is(b), 5, 5),
                        bounds(a.is(b), 5, 6),
                        bounds(a.is(b), 6, 9)));
        assertEquals(List.of(never, always), List.of(bounds(p.not(), 0, 4), bounds(p.or(q), 0, 9)));
        assertEquals(maybe, bounds(digit.below(a).forAll(List.of(digit)), 20, 30));
        Num choice = p.choose(a.plus(1), of(20));
        assertEquals(
                List.of(new Interval(1, 5), new Interval(1, 20), Interval.of(20)),
                List.of(bounds(choice, 0, 4), bounds(choice, 0, 5), bounds(choice, 5, 9)));
    }

    @Test
    void entriesAndLoopsAreEvaluatedOnceTheirVariablesAreFixed() {
        point.set(w, new long[] {3, 4, 5});
        assertEquals(List.of(w.entries(), Interval.of(4)), List.of(bounds(w.at(a), 0, 1), bounds(w.at(a), 1, 1)));
        assertEquals(Interval.of(7), bounds(Num.fold(Op.ADD, Num.ZERO, Num.ZERO, a, w::at), 2, 2));
        assertEquals(
                Interval.of(2),
                bounds(Num.first(Num.ZERO, w.length(), at -> w.at(at).is(a)), 5, 5));
    }

    @Test
    void aValueBeyondALongIsUnknown() {
        point.set(free, Long.MAX_VALUE);
        assertEquals(Interval.ALL, bounds(free.times(free), 0, 0));
        assertEquals(new Interval(0, 1), bounds(free.times(free).below(b), 0, 0));
    }

    @Test
    void aListWhoseLengthRangesHasNoKnownEntry() {
        Ranges ranges = new Ranges(point, List.of(w.length()));
        ranges.moveTo(new Interval[] {Interval.of(3)});
        assertEquals(w.entries(), ranges.of(w.at(Num.ONE)).get());
    }
}
