package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.InvocationTargetException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.smt.term.Num;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Unreadable;

/** Calls that javac resolves to a default method, and the JVM to a superclass's private one. */
class LinkingTest {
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

    private final OnSeven game;

    LinkingTest() throws ReflectiveOperationException {
        game = new OnSeven(FILE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"far", "shared"})
    void aCallThatTheJvmRefusesIsNotRead(String method) {
        assertInstanceOf(
                IncompatibleClassChangeError.class,
                assertThrows(InvocationTargetException.class, () -> game.run(method))
                        .getCause());
        assertThrows(Unreadable.class, () -> game.read(method));
    }

    @Test
    void aCallThatItLinksIsReadAsItRuns() throws ReflectiveOperationException {
        assertEquals(3, game.run("near"));
        assertEquals(Num.of(3), game.read("near"));
        assertEquals(1, game.run("byInterface"));
        assertEquals(Num.ONE, game.read("byInterface"));
    }
}
