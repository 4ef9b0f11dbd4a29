package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RowTermTest extends TermCases {

    private final Point point =
            new Point().set(w, new long[] {3, -1, 4, 0, 5}).set(a, 3).set(b, 4).set(c, 5);

    /** Each kind of row, with the entries 3, 4 and 5. */
    private List<RowTerm> rows() {
        return List.of(
                new RowTerm.Fixed(List.of(a, b, c)),
                RowTerm.Open.of(of(3), a::plus),
                new RowTerm.Filtered(w.whole(), Num.ZERO.below(w.whole().entry())));
    }

    @Test
    void everyKindOfRowHasItsEntries() {
        for (RowTerm row : rows()) {
            assertArrayEquals(new long[] {3, 4, 5}, point.values(row));
            assertEquals(3, point.value(row.length()));
            for (int at = 0; at < 3; at++) {
                assertEquals(3 + at, point.set(digit, at).value(row.at(digit)));
                assertEquals(3 + at, point.value(row.at(of(at))));
            }
        }
    }

    @Test
    void outsideARowEqualIndicesGiveEqualEntries() {
        for (RowTerm row : rows()) {
            for (long high = -1; high < 5; high++) {
                Variable index = new Variable("index", new Interval(-2, high));
                assertEquals(point.value(row.at(of(-1))), point.set(index, -1).value(row.at(index)));
            }
        }
    }

    @Test
    void everyKindOfRowIsMappedFoldedAndTested() {
        for (RowTerm row : rows()) {
            assertArrayEquals(new long[] {0, 4, 10}, point.values(row.mapped(Num::times)));
            assertEquals(14, point.value(row.sum(Num::times)));
            assertEquals(
                    List.of(21L, 11L, 3L, 9L),
                    Stream.of(Op.ADD, Op.XOR, Op.MIN, Op.MAX)
                            .map(op -> point.value(row.fold(op, of(9), (at, entry) -> entry)))
                            .toList());
            assertEquals(
                    List.of(true, false),
                    Stream.of(2, 3)
                            .map(least -> point.holds(row.all(of(least)::below)))
                            .toList());
        }
    }

    @Test
    void everyKindOfRowIsRewritten() {
        Substitution doubling = new Substitution()
                .put(w, w.whole().mapped((at, entry) -> entry.plus(2)))
                .put(a, of(7));
        assertEquals(
                List.of("[7, 4, 5]", "[7, 8, 9]", "[5, 1, 6, 2, 7]"),
                rows().stream()
                        .map(row -> Arrays.toString(point.values(row.rewritten(doubling))))
                        .toList());
        assertText(
                "[[a, b, c], [3, a + j], [n, w[j], w[j] > 0]]",
                rows().stream().map(RowTerm::terms).toList());
    }

    @Test
    void aFixedRowIsSortedAndCompared() {
        RowTerm.Fixed backwards = new RowTerm.Fixed(List.of(c, b, a));
        assertArrayEquals(new long[] {3, 4, 5}, point.values(backwards.sorted()));
        rows().forEach(row -> assertEquals(
                List.of(true, false),
                List.of(point.holds(backwards.sorted().isSameAs(row)), point.holds(backwards.isSameAs(row)))));
        assertSame(Truth.FALSE, new RowTerm.Fixed(List.of(c, b)).isSameAs(backwards));
        assertSame(Num.ZERO, new RowTerm.Fixed(List.of()).at(a));
    }

    @Test
    void whatHasNoValueIsZero() {
        assertEquals(
                List.of(0L, 0L, 0L, 0L),
                List.of(
                        point.value(free),
                        point.value(w.at(of(-1))),
                        point.value(w.at(of(5))),
                        new Point().value(w.at(Num.ZERO))));
    }

    @Test
    void aLoopThatIsTooLongIsRefused() {
        point.set(a, (1 << 20) + 2);
        assertThrows(ArithmeticException.class, () -> point.value(Num.fold(Op.ADD, Num.ZERO, Num.ZERO, a, w::at)));
        assertThrows(ArithmeticException.class, () -> point.value(Num.first(Num.ZERO, a, at -> at.is(a))));
        assertEquals(
                -5, point.value(Num.first(a, a.plus(9), at -> at.is(a.plus(2))).minus(a.plus(7))));
    }

    @Test
    void leadingNumbersAreNotSorted() {
        RowTerm.Fixed backwards = new RowTerm.Fixed(List.of(c, b, a));
        assertArrayEquals(new long[] {5, 3, 4}, point.values(backwards.sortedFrom(1)));
        assertEquals(backwards, backwards.sortedFrom(4));
    }
}
