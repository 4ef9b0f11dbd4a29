package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.prove.lists.ListArguments;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;

/** What the prover tries. A loss here makes no proof false, but loses true ones. */
class GuessesTest extends TermCases {
    private static Stage stage(AnyPosition position, Move move) {
        return new Stage(position, List.of(move), List.of(), Reading.of(Truth.FALSE), false);
    }

    private static void assertAmong(Collection<?> guesses, String... texts) {
        Set<String> missing = new TreeSet<>(List.of(texts));
        guesses.forEach(guess -> missing.remove(guess.toString()));
        assertEquals(Set.of(), missing);
    }

    private List<Num> arguments(Truth won) {
        Move move = new Move(
                "here",
                List.of(c),
                c.within(1, 99)
                        .and(c.times(of(7)).atMost(a))
                        .and(c.times(b).is(a).not()),
                new RowTerm.Fixed(List.of(c, b)));
        return Arguments.of(stage(new AnyPosition.OfLength(List.of(a, b)), move), won);
    }

    @Test
    void aParameterIsTriedNearTheNumbersAndThePartsOfTheRule() {
        List<Num> plain = arguments(a.apply(Op.XOR, b).is(Num.ZERO).not());
        assertAmong(plain, "80", "a - 12", "b + 12", "a - b - 12", "Math.floorDiv(a + 2, 4)", "Math.floorDiv(a, 7)");
        List<Num> ofThree = arguments(a.apply(Op.MODULO, of(5))
                .apply(Op.XOR, b)
                .apply(Op.XOR, a.plus(3))
                .is(Num.ZERO));
        assertAmong(ofThree, "Math.floorMod(a, 5) ^ (a + 3)", "Math.floorMod(a, 5) - (b ^ (a + 3)) + 1");
        assertEquals(List.of(433, 598), List.of(plain.size(), ofThree.size()));
    }

    private List<List<Num>> listArguments(Truth won) {
        Truth guard = a.inside(Num.ZERO, w.length()).and(b.inside(Num.ZERO, w.at(a)));
        return new ListArguments(w, won)
                .of(new Move(
                        "here",
                        List.of(a, b),
                        guard,
                        w.whole().mapped((at, entry) -> at.is(a).choose(b, entry))));
    }

    /** The moves that the guesses make from one list, as an index and what is left there. */
    private Set<String> tried(Truth won) {
        Point point = new Point().set(w, new long[] {0, 60, 100, 30, 0});
        return listArguments(won).stream()
                .map(guess -> point.value(guess.get(0)) + ":" + point.value(guess.get(1)))
                .collect(Collectors.toSet());
    }

    @Test
    void aMoveInAListAimsAtWhatTheOtherEntriesComeTo() {
        assertAmong(
                tried(w.whole().fold(Op.XOR, Num.ZERO, (at, entry) -> entry).is(Num.ZERO)),
                "2:34",
                "2:66",
                "1:56",
                "0:4",
                "4:1");
        assertAmong(tried(w.whole().sum((at, entry) -> entry).is(a)), "1:130", "2:90", "2:60", "2:40", "2:59");
        assertAmong(
                tried(Num.first(Num.ZERO, w.length(), at -> Num.ZERO.below(w.at(at)))
                        .is(a)),
                "1:0",
                "3:0");
    }

    @Test
    void theSamplesAreTheSmallestStartsOfEachLengthInTurn() {
        RowSpace lists = RowSpace.of(Shape.LIST, 0, 1000);
        assertEquals("[0, 0] [0, 0, 0] [0, 1] [0, 0, 1]", text(Samples.smallStarts(lists.ofLengths(2, 3), 4)));
        assertEquals(
                List.of(1, 2, 3, 4, 5, 1, 2, 3, 4, 5),
                Samples.smallStarts(lists, 10).stream().map(row -> row.length).toList());
        assertEquals(
                List.of(1001L, 101L, 25L),
                Stream.of(
                                lists.ofLengths(1, 1),
                                lists,
                                lists.between(-1000, 1000).ofLengths(1, 1))
                        .map(starts -> Samples.smallStarts(starts, 5000).stream()
                                .filter(row -> row.length == 1)
                                .count())
                        .toList());
    }

    private static String text(List<int[]> rows) {
        return rows.stream().map(Arrays::toString).collect(Collectors.joining(" "));
    }

    @Test
    void aMoveInAListMayBeAtTheLeastEntryThatIsCounted() {
        Truth won = w.whole().sum((at, entry) -> Num.ZERO.below(entry).bit()).is(a);
        Move move = new Move(
                "here",
                List.of(a),
                a.inside(Num.ZERO, w.length()),
                w.whole().mapped((at, entry) -> at.is(a).choose(w.at(a).plus(-1), entry)));
        Point point = new Point().set(w, new long[] {9, 0, 9, 8, 9, 0});
        assertEquals(
                List.of(0L, 5L, 0L, 1L, 0L, 3L),
                new ListArguments(w, won)
                        .of(move).stream()
                                .map(guess -> point.value(guess.get(0)))
                                .toList());
    }

    @Test
    void neitherACountNorAnInnerFoldIsAnAmountToLeave() {
        Num count = w.whole().sum((at, entry) -> Num.ZERO.below(entry).bit());
        Truth won = count.is(w.whole().sum((at, entry) -> entry.plus(c)));
        Move move = new Move("here", List.of(b), b.inside(Num.ZERO, w.at(c)), new RowTerm.Fixed(List.of(b)));
        Point point = new Point().set(w, new long[] {0, 9, 9, 9, 9, 9, 9});
        assertEquals(
                List.of(0L, 9L, 1L, -1L, 10L, 8L, 2L, -2L, 3L, -3L, 4L, -4L),
                new ListArguments(w, won)
                        .of(move).stream()
                                .map(guess -> point.value(guess.get(0)))
                                .toList());
    }
}
