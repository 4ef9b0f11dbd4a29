package org.whowins.tools.user.formula;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

class MoveTest extends TermCases {

    private Move move(Truth guard, Variable... parameters) {
        return new Move("here", List.of(parameters), guard, new RowTerm.Fixed(List.of(a.minus(parameters[0]))));
    }

    private List<Integer> stuck(Move move) {
        Truth none = Move.none(List.of(move));
        return IntStream.rangeClosed(-3, 3)
                .filter(at -> new Point().set(a, at).holds(none))
                .boxed()
                .toList();
    }

    @Test
    void aChoiceOutsideTheParametersRangeIsNoMove() {
        Move chosen = move(digit.atMost(a), digit).choosing(List.of(b));
        assertText("b >= 0 && b <= 9 && a >= b", chosen.guard());
        assertText("[a - b]", chosen.next().terms());
        assertEquals(List.of(), chosen.parameters());
    }

    @Test
    void parametersBetweenBoundsNeedNoQuantifier() {
        Move move = move(b.within(1, 9).and(c.inside(b, a)), b, c);
        assertEquals(0, Move.none(List.of(move)).nesting());
        assertEquals(List.of(-3, -2, -1, 0, 1), stuck(move));
        assertText("a > 1", move.firstIsLegal());
    }

    @Test
    void otherParametersAreQuantified() {
        assertEquals(List.of(-3, -2, -1, 2, 3), stuck(move(digit.times(digit).is(a), digit)));
        assertEquals(
                List.of(-3, -2, -1, 0, 2, 3),
                stuck(move(Num.ZERO.below(digit).and(digit.times(digit).is(a)), digit)));
    }

    @Test
    void theLeastValueOfAParameterIsInItsRange() {
        for (Variable parameter : List.of(digit, new Variable("k", new Interval(0, Long.MAX_VALUE)))) {
            assertEquals(List.of(2, 3), stuck(move(parameter.inside(a, of(2)), parameter)));
        }
        assertEquals(List.of(2, 3), stuck(move(free.inside(a, of(2)), free)));
    }

    @Test
    void onlySomeEventsAreFaults() {
        List<Event> events = Stream.of(Event.Kind.values())
                .map(kind -> new Event(kind, "here", "", p).when(when -> a.is(of(kind.ordinal()))))
                .toList();
        assertText("a == 0 || a == 1 || a == 2", new Reading<>(a, events, false).fault());
        assertEquals(new Reading<>(a, List.of(), false), Reading.of(a));
    }

    @Test
    void aFileIsJavaUnlessItsNameSaysPddl() {
        assertEquals(
                List.of(true, false, false, true),
                Stream.of("a.pddl/Game", "Game.PDDL", "game.pddl.txt", "a.pddl.java")
                        .map(file -> new GameText(file, "", List.of()).isJava())
                        .toList());
    }

    @Test
    void aParameterIsNarrowedToWhatItsGuardAllows() {
        Move narrow = move(b.inside(Num.ONE, digit), b).narrowed();
        assertEquals(new Interval(1, 8), narrow.parameters().get(0).range());
        assertEquals(
                List.of(
                        Set.of(narrow.parameters().get(0), digit),
                        Set.of(narrow.parameters().get(0), a)),
                List.of(narrow.guard().variables(), narrow.next().at(Num.ZERO).variables()));
        Move never = move(b.inside(of(9), digit), b);
        assertSame(never, never.narrowed());
    }
}
