package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random terms, however they are simplified, bounded, searched or rewritten, keep their meaning. */
class TermPropertiesTest {

    private static final int TERMS = 150;

    private final RandomTerms terms = new RandomTerms();
    private final List<long[]> places = RandomTerms.places();
    private final Point point = new Point();

    private void assertMeans(RandomTerms.Valued number) {
        Interval range = number.term().range();
        for (long[] place : places) {
            long value = number.meaning().applyAsLong(place);
            assertEquals(value, terms.moved(point, place).value(number.term()), number.term()::toString);
            assertTrue(range.low() <= value && value <= range.high(), number.term()::toString);
        }
    }

    @Test
    void anAbsoluteValueIsKnownNotToBeNegative() {
        Variable x = new Variable("x", new Interval(-7, 5));
        assertEquals(new Interval(0, 7), x.abs().range());
        assertEquals(new Interval(-4, 8), x.max(Num.ONE.minus(x)).range());
    }

    @Test
    void aNumberHasItsValueAndItsRangeHoldsThat() {
        Stream.generate(() -> terms.number(4)).limit(TERMS).forEach(this::assertMeans);
    }

    @Test
    void foldsWithinFoldsCaptureNoIndex() {
        IntStream.range(0, TERMS / 2).forEach(at -> assertMeans(terms.loop(1 + at % 3)));
    }

    @Test
    void aSubstitutionReplacesAllVariablesAtOnce() {
        for (int at = 0; at < TERMS / 3; at++) {
            RandomTerms.Valued number = at % 2 == 0 ? terms.number(4) : terms.loop(2);
            Num swapped = new Substitution()
                    .putAll(List.of(terms.x, terms.y), List.of(terms.y, terms.x.max(Num.ZERO)))
                    .of(number.term());
            assertMeans(new RandomTerms.Valued(
                    swapped, place -> number.meaning().applyAsLong(new long[] {place[1], Math.max(0, place[0])})));
        }
    }

    @Test
    void gatheringLikeTermsKeepsTheValue() {
        Stream.generate(() -> terms.number(4))
                .limit(TERMS / 2)
                .forEach(number ->
                        assertMeans(new RandomTerms.Valued(Linear.gathered(number.term()), number.meaning())));
    }

    @Test
    void aSearchFindsEachSolutionOnce() {
        for (int at = 0; at < TERMS / 2; at++) {
            RandomTerms.Tested truth = terms.truth(3);
            List<String> found = new ArrayList<>();
            new Solutions(point, List.of(terms.x, terms.y), truth.term())
                    .each(() -> found.add("[" + point.value(terms.x) + ", " + point.value(terms.y) + "]"));
            assertEquals(
                    places.stream()
                            .filter(truth.meaning())
                            .map(Arrays::toString)
                            .sorted()
                            .toList(),
                    found.stream().sorted().toList(),
                    truth.term()::toString);
        }
    }

    @Test
    void boundsHoldWhereTheConditionDoesAndASplitSaysTheSame() {
        for (int at = 0; at < TERMS; at++) {
            RandomTerms.Tested truth = terms.truth(2);
            Truth bounded = within(Bounds.of(terms.x, truth.term()));
            Bounds.Split split = Bounds.split(terms.x, truth.term());
            Truth joined = within(split.bounds()).and(split.rest());
            for (long[] place : places) {
                boolean holds = truth.meaning().test(place);
                assertEquals(holds, terms.moved(point, place).holds(joined), truth.term()::toString);
                assertTrue(!holds || point.holds(bounded), truth.term()::toString);
            }
        }
    }

    private Truth within(Bounds bounds) {
        return bounds.low()
                .map(low -> low.atMost(terms.x))
                .orElse(Truth.TRUE)
                .and(bounds.high().map(terms.x::atMost).orElse(Truth.TRUE));
    }
}
