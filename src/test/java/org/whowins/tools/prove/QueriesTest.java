package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;

class QueriesTest extends TermCases {
    private final Queries queries = new Queries(Trial.SOLVER, Trial.budget());
    private final Num n = w.length();

    @Test
    void anExampleIsMadeSmallerWhereItCanBe() {
        AnyPosition position = new AnyPosition.OfLength(List.of(a));
        Point large = new Point().set(a, 70_000);
        assertEquals(
                -200,
                queries.smaller(large, position, a.is(of(-200)).or(of(5000).below(a)))
                        .value(a));
        assertSame(large, queries.smaller(large, position, of(69_999).below(a)));
    }

    @Test
    void anExampleOnAListMeetsItsFormula() {
        Truth formula = n.is(of(5)).and(w.whole().sum((at, entry) -> entry).is(of(45)));
        assertArrayEquals(
                new long[] {9, 9, 9, 9, 9},
                queries.about(w).example("it holds", formula).orElseThrow().values(w.whole()));
    }

    @Test
    void aFormulaThatOnlyLooksTrueOnTheFirstIndicesHasNoExample() {
        Truth noRoot =
                Num.first(Num.ZERO, of(50), at -> at.times(at).is(of(400))).is(of(50));
        assertThrows(Budget.Exhausted.class, () -> queries.about(w).example("it holds", noRoot));
    }

    @Test
    void moreLemmasAreTriedWhereFewDoNotSuffice() {
        Truth larger = w.whole().sum((at, entry) -> entry.abs()).below(w.whole().sum((at, entry) -> entry));
        assertFalse(queries.about(w).isPlainlyFalse(larger));
        assertEquals(Optional.empty(), queries.about(w).breach("name", "it fails", larger));
    }
}
