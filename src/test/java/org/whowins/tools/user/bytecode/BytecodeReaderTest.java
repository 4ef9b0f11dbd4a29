package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.spi.NumberGame;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/** Lines and branches are logged only in code that was compiled as a user's. */
class BytecodeReaderTest {
    private static final BytecodeReader READER =
            new BytecodeReader("the game", line -> "line " + line, Overflow.IS_A_FAULT);
    private static final CompiledGame FILE = CompiledGame.of("Game.java", """
            class Game implements NumberGame {
                public Positions positions() { return Positions.lists(0, 9).where(w -> w[0] != 4); }
                int less(int number) { return Math.max(number, -9) - 1; }
                public List<int[]> moves(int[] w) {
                    List<int[]> next = new ArrayList<>();
                    if (w[0] > 0) next.add(new int[] {6 / less(w[0])});
                    else next.add(new int[] {Math.abs(w[0])});
                    return next;
                }
                public int[] start(int[] w) { return w[0] > 3 ? w : new int[] {1, 2}; }
                public boolean winsWhenStuck(int[] w) { return w[0] == 2; }
                public int cast(int[] w) { return ((IntStream) (Object) Stream.of(1)).sum(); }
                public int text(int[] w) { return ("" + w[0]).length(); }
                public int fails(int[] w) { throw new Error(); }
                public int[] none(int[] w) { return null; }
                public Object longs(int[] w) { return new long[1]; }
                public long apart(int[] w) { int[][] v = {w}; if (w[0] > 0) v[0] = new int[] {5}; return v[0][0]; }
                public int paths(int[] w) {
                    int[][] v = new int[8][];
                    for (int at = 0; at < 8; at++) v[at] = w[0] % (at + 2) == 0 ? w : null;
                    return 0;
                }
                public int polluted(int[] w) {
                    java.util.function.Function same = (java.util.function.Function<Integer, Object>) number -> number;
                    return same.apply(1L) == null ? 0 : 1;
                }
            }
            """);

    private final RowTerm position = new RowTerm.Fixed(List.of(new Variable("s", Interval.INT)));
    private final NumberGame game;
    private final GameTerms terms;

    BytecodeReaderTest() throws ReflectiveOperationException {
        game = (NumberGame) FILE.instance();
        terms = new JavaGameTerms(game, game.positions(), READER);
    }

    private Reading<Num> number(String method) {
        return READER.number(game, BytecodeReader.method(FILE.type(), method), position);
    }

    private String refusal(String method) {
        return assertThrows(Unreadable.class, () -> number(method)).getMessage();
    }

    @Test
    void eachEventAndMoveHasTheUsersLine() {
        Reading<List<Move>> moves = terms.moves(position);
        assertEquals(
                List.of("line 6", "line 7"),
                moves.result().stream().map(Move::place).sorted().toList());
        assertEquals(
                List.of("BRANCH line 6", "BRANCH line 6", "THROW line 6", "OVERFLOW line 7"),
                moves.events().stream()
                        .map(event -> event.kind() + " " + event.place())
                        .toList());
        assertEquals(4, moves.events().stream().map(Event::words).distinct().count());
        assertTrue(moves.events().get(0).words().startsWith("Game.moves([I)"));
    }

    @Test
    void theOtherMethodsOfAGameAreRead() {
        assertEquals(Interval.INT, terms.numbers());
        assertEquals("s != 4", terms.condition(position).result().toString());
        assertEquals("s == 2", terms.winsWhenStuck(position).result().toString());
        assertEquals(
                List.of("s <= 3 [1, 2]", "s > 3 [s]"),
                terms.start(position).result().stream()
                        .map(begin -> begin.guard() + " " + begin.next().terms())
                        .sorted()
                        .toList());
        assertEquals("s > 0 ? 5 : s", number("apart").result().toString());
        assertEquals(
                List.of(Num.ZERO, Truth.TRUE),
                List.of(number("fails").result(), number("fails").fault()));
    }

    @Test
    void aRefusalNamesItsLine() {
        assertEquals("line 12: the prover cannot read this, since a cast may fail", refusal("cast"));
        assertTrue(refusal("text").matches("line 13: .*(strings are|StringBuilder is) not read"), refusal("text"));
        assertEquals(
                "line 20: the prover cannot read this, since it has too many paths that do not merge",
                refusal("paths"));
        assertEquals("line 25: the prover cannot read this, since a cast may fail", refusal("polluted"));
        for (String method : List.of("none", "longs")) {
            assertThrows(
                    Unreadable.class, () -> READER.row(game, BytecodeReader.method(FILE.type(), method), position));
        }
    }

    @Test
    void theLibraryKnowsWhatAClassCalls() {
        assertEquals(
                List.of("Math.abs(int)", "Stream.of(_)", "IntStream.sum()"),
                Library.calledBy(FILE.type())
                        .filter(Library.modelled()::contains)
                        .toList());
    }
}
