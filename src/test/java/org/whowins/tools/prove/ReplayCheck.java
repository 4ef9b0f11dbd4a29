package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;

/** The game or its terms are changed after the reading, as if the reader had erred. */
class ReplayCheck {
    private static final int STEPS = 100;
    private static final int[] ROW = {5};
    private static final CompiledGame FILE = CompiledGame.of("Game.java", """
            public class Game implements NumberGame {
                public static int setting;
                public Positions positions() { return Positions.tuples(0, 999, "s"); }
                public List<int[]> moves(int[] w) {
                    List<int[]> next = new ArrayList<>();
                    for (int k = setting; k < w[0]; k++) next.add(new int[] {k});
                    return next;
                }
                public boolean winsWhenStuck(int[] w) { return setting + w[0] * w[0] == 1; }
            }
            """);

    private final Play play;
    private final Replay replay;
    private final Opening read;

    ReplayCheck() throws ReflectiveOperationException {
        set(0);
        Watchdog watchdog = new Watchdog(Duration.ZERO);
        Trial trial = new Trial(Starts.of(UserGame.of(FILE, watchdog), null, 1, 1, watchdog));
        play = new PlayByLength(
                trial.statement("s > 0"), Overflow.IS_A_FAULT, new Queries(Trial.SOLVER, Trial.budget()));
        replay = new Replay(play);
        read = play.opening(1);
    }

    private static void set(int setting) throws ReflectiveOperationException {
        FILE.type().getField("setting").set(null, setting);
    }

    private static void assertDiffers(String where, Runnable comparison) {
        Undecided refusal = assertThrows(Undecided.class, comparison::run);
        assertEquals(Undecided.Reason.INCONSISTENT, refusal.reason());
        assertTrue(refusal.getMessage().contains("differs from the running " + where), refusal.getMessage());
    }

    private void misread(Truth isStart, Reading<List<Move>> begins, Reading<Truth> rule) {
        play.openings().set(0, new Opening(read.position(), isStart, List.of(), begins, rule));
    }

    @Test
    void otherMovesOrAnotherEndAreNoticed() throws ReflectiveOperationException {
        set(1);
        assertDiffers("game at (5)", () -> replay.moves(ROW, STEPS));
        assertDiffers("game at (0)", () -> replay.moves(new int[] {0}, STEPS));
    }

    @Test
    void anotherConditionStartOrRuleIsNoticed() {
        misread(Truth.FALSE, read.begins(), read.rule());
        assertDiffers("condition at (5)", () -> replay.begin(ROW, STEPS));
        misread(read.isStart(), Reading.of(List.of()), read.rule());
        assertDiffers("game at (5)", () -> replay.begin(ROW, STEPS));
        misread(read.isStart(), read.begins(), Reading.of(Truth.FALSE));
        assertDiffers("rule at (5)", () -> replay.begin(ROW, STEPS));
    }

    @Test
    void aFaultEndsTheComparison() {
        assertThrows(Faulty.class, () -> replay.moves(new int[] {-50_000}, STEPS));
        Num huge = read.position().row().at(Num.ZERO).times(Num.of(Long.MAX_VALUE));
        Event beyondLong = new Event(
                Event.Kind.OVERFLOW,
                "here",
                "a long overflows",
                huge.apply(Op.MODULO, Num.of(11)).is(Num.ONE));
        misread(read.isStart(), new Reading<>(read.begins().result(), List.of(beyondLong), false), read.rule());
        assertEquals(
                "here: a long overflows at (5)",
                assertThrows(Faulty.class, () -> replay.begin(ROW, STEPS)).getMessage());
    }

    @Test
    void codeThatWouldRunLongIsNotRun() {
        assertEquals(5, replay.moves(ROW, 10).orElseThrow().size());
        assertEquals(Optional.empty(), replay.moves(ROW, 9));
        assertEquals(1, replay.compared());
        Event endless = new Event(Event.Kind.ROUND, "here", "", Num.ZERO.below(new Variable("round", Interval.ALL)));
        misread(read.isStart(), read.begins(), new Reading<>(Truth.TRUE, List.of(endless), false));
        assertEquals(Optional.empty(), replay.begin(ROW, STEPS));
    }

    @Test
    void movesThatOverflowAreNotCompared() {
        Statement statement = Trial.of(
                        Trial.ONE_PILE, "if (w[0] > 0) next.add(new int[] {w[0] + 2_000_000_000 - 2_000_000_001});")
                .statement("s % 2 == 1");
        Replay wrapping =
                new Replay(new PlayByLength(statement, Overflow.IS_A_FAULT, new Queries(Trial.SOLVER, Trial.budget())));
        assertThrows(Faulty.class, () -> wrapping.moves(new int[] {900_000_000}, STEPS));
    }
}
