package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Unreadable;

/** Calls that javac resolves to a default method, and the JVM to a superclass's private one. */
class LinkingTest {
    private static final BytecodeReader READER = new BytecodeReader("the game", line -> "a line", Overflow.IS_A_FAULT);
    private static final CompiledGame FILE = CompiledGame.of("Game.java", """
            interface Usual { default int value() { return 1; } }
            class Far { private int value() { return 2; } }
            class BelowFar extends Far implements Usual {}
            public class Game implements NumberGame {
                static class Near { private int value() { return 3; } }
                static class BelowNear extends Near implements Usual {}
                static class Shared { private static int value() { return 4; } }
                static class BelowShared extends Shared implements Usual {}
                public Positions positions() { return Positions.lists(0, 9); }
                public List<int[]> moves(int[] w) { return List.of(); }
                public int far(int[] w) { return new BelowFar().value(); }
                public int shared(int[] w) { return new BelowShared().value(); }
                public int near(int[] w) { return new BelowNear().value(); }
                public int byInterface(int[] w) { return ((Usual) new BelowFar()).value(); }
            }
            """);

    private final Object game;

    LinkingTest() throws ReflectiveOperationException {
        game = FILE.instance();
    }

    private Object run(String method) throws ReflectiveOperationException {
        return BytecodeReader.method(FILE.type(), method).invoke(game, new int[] {7});
    }

    private Num read(String method) {
        return READER.number(game, BytecodeReader.method(FILE.type(), method), new RowTerm.Fixed(List.of(Num.of(7))))
                .result();
    }

    @ParameterizedTest
    @ValueSource(strings = {"far", "shared"})
    void aCallThatTheJvmRefusesIsNotRead(String method) {
        assertInstanceOf(
                IncompatibleClassChangeError.class,
                assertThrows(InvocationTargetException.class, () -> run(method)).getCause());
        assertThrows(Unreadable.class, () -> read(method));
    }

    @Test
    void aCallThatItLinksIsReadAsItRuns() throws ReflectiveOperationException {
        assertEquals(3, run("near"));
        assertEquals(Num.of(3), read("near"));
        assertEquals(1, run("byInterface"));
        assertEquals(Num.ONE, read("byInterface"));
    }
}
