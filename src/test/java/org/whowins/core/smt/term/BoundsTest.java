package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class BoundsTest extends TermCases {

    private static String text(Bounds bounds) {
        return bounds.low().map(Num::toString).orElse("?") + " .. "
                + bounds.high().map(Num::toString).orElse("?");
    }

    @Test
    void aLinearComparisonBoundsItsVariable() {
        assertText("? .. b - 1", text(Bounds.exact(a, p)));
        assertText("b .. ?", text(Bounds.exact(a, p.not())));
        assertText("c .. c", text(Bounds.exact(b, q)));
        assertText("4 .. ?", text(Bounds.exact(a, of(9).below(a.times(of(3))))));
        assertText("? .. 2", text(Bounds.exact(a, a.times(of(3)).below(of(9)))));
    }

    @Test
    void nothingElseDoes() {
        for (Truth test : List.of(a.is(b).not(), a.times(a).below(a), a.times(b).is(c), q, p.and(q))) {
            assertText("? .. ?", text(Bounds.exact(a, test)));
        }
    }

    @Test
    void junctionsCombineTheBoundsOfTheirParts() {
        assertText("2 .. 5", text(Bounds.of(a, a.within(1, 5).and(a.within(2, 9)))));
        assertText("1 .. 9", text(Bounds.of(a, a.within(1, 5).or(a.within(7, 9)))));
        assertText(
                "1 .. 5", text(Bounds.of(a, a.below(Num.ONE).or(of(5).below(a)).not())));
        assertText("1 .. ?", text(Bounds.of(a, a.within(1, 5).or(of(7).below(a)))));
        Bounds.Split split = Bounds.split(a, a.within(1, 5).and(q));
        assertText("1 .. 5 if b == c", text(split.bounds()) + " if " + split.rest());
    }

    @Test
    void likeTermsAreGatheredAndSolvedFor() {
        assertText(
                "3 * b - a + 4",
                Linear.gathered(b.minus(a).plus(c).plus(b.plus(2).times(of(2))).minus(c)));
        assertEquals(new Linear(Map.of(), 0), Linear.of(a.plus(b).minus(a).minus(b)));
        assertText("Optional[c - b]", Linear.solve(a, a.plus(b), c));
        assertText("Optional[b - c]", Linear.solve(a, b.minus(a), c));
        assertEquals(Optional.empty(), Linear.solve(a, a.plus(a), c));
        assertEquals(OptionalLong.empty(), Linear.of(a.plus(a.times(b))).multipleOf(a));
        Num beyondLong = a.times(of(Long.MAX_VALUE)).times(of(2));
        assertEquals(new Linear(Map.of(beyondLong, 1L), 0), Linear.of(beyondLong));
    }
}
