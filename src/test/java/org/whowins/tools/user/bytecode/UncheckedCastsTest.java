package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.term.Num;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Unreadable;

/** The casts that the JVM makes without an instruction for them. */
class UncheckedCastsTest {
    private static final CompiledGame FILE = CompiledGame.of("Game.java", """
            import java.util.function.*;
            public class Game implements NumberGame {
                public Positions positions() { return Positions.lists(0, 9); }
                public List<int[]> moves(int[] w) { return List.of(); }
                static <T> T any(Object value) { return (T) value; }
                int unboxed(Object box) { ToIntFunction<Object> same = Game::any; return same.applyAsInt(box); }
                int summed(Object stream) {
                    Function<IntStream, Integer> sum = all -> 7;
                    return Game.<Function<Object, Integer>>any(sum).apply(stream);
                }
                public int ofInteger(int[] w) { return unboxed(w[0]); }
                public int ofLong(int[] w) { return unboxed((long) w[0] << 32); }
                public int ofBoolean(int[] w) { return unboxed(true); }
                public int widened(int[] w) { return (int) IntStream.of(0).mapToLong(List.of(w[0])::get).sum(); }
                public int castBack(int[] w) { return ((IntStream) (Object) IntStream.of(w)).sum(); }
                public int rightKind(int[] w) { return summed(IntStream.of(w)); }
                public int wrongKind(int[] w) { return summed(Stream.of(1)); }
                public int stored(int[] w) { Object[] all = new LongStream[1]; all[0] = IntStream.of(w); return 0; }
                public int asRecord(int[] w) { Record cast = any(Collectors.toList()); return 0; }
                public int flattened(int[] w) { return Stream.of(w).flatMapToInt(IntStream::of).sum(); }
                public int flattenedWrongly(int[] w) {
                    Function<Integer, Object> boxed = number -> Stream.of(number);
                    return Stream.of(w[0]).flatMapToInt(any(boxed)).sum();
                }
            }
            """);

    private final OnSeven game;

    UncheckedCastsTest() throws ReflectiveOperationException {
        game = new OnSeven(FILE);
    }

    private void assertRefused(String method) {
        assertEquals(
                "a line: the prover cannot read this, since a cast may fail",
                assertThrows(Unreadable.class, () -> game.read(method)).getMessage());
    }

    @Test
    void aCastThatChangesNothingIsRead() throws ReflectiveOperationException {
        for (String method : List.of("ofInteger", "widened", "castBack", "rightKind", "flattened")) {
            assertEquals(List.of(7, Num.of(7)), List.of(game.run(method), game.read(method)), method);
        }
    }

    @Test
    void aBoxThatIsCutDownIsRefused() throws ReflectiveOperationException {
        assertEquals(0, game.run("ofLong"));
        assertRefused("ofLong");
    }

    @Test
    void aModelDoesNotLendItsSupertypes() {
        assertRefused("asRecord");
    }

    @Test
    void aBoxOrAStreamOfAnotherKindIsRefused() {
        for (String method : List.of("ofBoolean", "wrongKind", "stored", "flattenedWrongly")) {
            assertInstanceOf(
                    RuntimeException.class,
                    assertThrows(InvocationTargetException.class, () -> game.run(method))
                            .getCause());
            assertRefused(method);
        }
    }
}
