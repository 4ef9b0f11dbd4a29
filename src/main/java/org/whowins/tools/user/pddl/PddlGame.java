package org.whowins.tools.user.pddl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Solutions;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.GameText;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;

/** A PDDL game, played by listing the choices of its formula. A mistake in an action is named with the position that shows it. */
public final class PddlGame implements NumberGame, GameTerms {
    private static final int HIGH = 1_000_000_000;

    private final List<Variable> objects;
    private final Truth constraint;
    private final List<PddlReader.Action> actions;
    private final boolean misere;
    private final GameText text;

    private final Point point = new Point();
    private final List<Solutions> choices;

    public PddlGame(String file, String text, boolean misere) {
        PddlReader reader = new PddlReader(file, text);
        this.misere = misere;
        objects = reader.objects();
        constraint = reader.constraint();
        actions = reader.actions();
        this.text = new GameText(file, text, List.of(constraint.toString()));
        choices = actions.stream()
                .map(action -> new Solutions(
                        point, action.move().parameters(), action.move().guard()))
                .toList();
    }

    public GameText text() {
        return text;
    }

    /** They reach below 0 only as far as the constraint may let them. */
    @Override
    public Positions positions() {
        long lowest = new Solutions(new Point(), objects, constraint)
                .hull().stream().mapToLong(Interval::low).min().orElse(0);
        return Positions.tuples(
                        (int) Math.max(-HIGH, Math.min(0, lowest)),
                        HIGH,
                        objects.stream().map(Variable::name).toArray(String[]::new))
                .where(this::isAllowed);
    }

    private synchronized boolean isAllowed(int[] w) {
        try {
            return at(w).holds(constraint);
        } catch (ArithmeticException huge) {
            throw tooLarge(text.file() + ": the constraint", w);
        }
    }

    private static Undecided tooLarge(String place, int[] w) {
        return new Undecided(Undecided.Reason.TOO_LARGE, place + " works with too large a number at " + Row.text(w));
    }

    private Point at(int[] w) {
        for (int place = 0; place < w.length; place++) {
            point.set(objects.get(place), w[place]);
        }
        return point;
    }

    @Override
    public boolean winsWhenStuck(int[] w) {
        return misere;
    }

    @Override
    public synchronized List<int[]> moves(int[] w) {
        at(w);
        List<int[]> next = new ArrayList<>();
        for (int index = 0; index < actions.size(); index++) {
            PddlReader.Action action = actions.get(index);
            try {
                choices.get(index).each(() -> next.add(after(action, w)));
            } catch (Solutions.TooMany endless) {
                if (endless.isUnbounded()) {
                    throw new BadInput(action.move().place() + " has a parameter without a bound at " + Row.text(w));
                }
                throw new Undecided(
                        Undecided.Reason.TOO_LARGE,
                        action.move().place() + " has too many choices to list at " + Row.text(w));
            } catch (ArithmeticException huge) {
                throw tooLarge(action.move().place(), w);
            }
        }
        return next;
    }

    private int[] after(PddlReader.Action action, int[] w) {
        long[] numbers = point.values(action.move().next());
        int[] after = new int[numbers.length];
        Arrays.setAll(after, place -> Math.toIntExact(numbers[place]));
        for (Event mistake : action.mistakes()) {
            if (point.holds(mistake.when())) {
                throw new BadInput(
                        mistake.place() + " " + mistake.words() + ", from " + Row.text(w) + " to " + Row.text(after));
            }
        }
        return after;
    }

    /** The file speaks of whole numbers of any size. */
    @Override
    public Interval numbers() {
        return Interval.ALL;
    }

    private Substitution as(RowTerm position) {
        return new Substitution().putAll(objects, ((RowTerm.Fixed) position).numbers());
    }

    @Override
    public Reading<Truth> condition(RowTerm position) {
        return Reading.of(as(position).of(constraint));
    }

    @Override
    public Reading<List<Move>> start(RowTerm position) {
        return Reading.of(List.of(new Move(text.file(), List.of(), Truth.TRUE, position)));
    }

    @Override
    public Reading<List<Move>> moves(RowTerm position) {
        List<Move> moves = new ArrayList<>();
        List<Event> mistakes = new ArrayList<>();
        for (PddlReader.Action action : actions) {
            Move move = action.move();
            List<Variable> parameters = bounded(move.parameters(), as(position).of(move.guard()), position);
            Substitution here = as(position).putAll(move.parameters(), parameters);
            moves.add(new Move(
                    move.place(), parameters, here.of(move.guard()), move.next().rewritten(here)));
            action.mistakes()
                    .forEach(mistake -> mistakes.add(
                            mistake.when(when -> here.of(move.guard().and(when)))));
        }
        return new Reading<>(moves, mistakes, false);
    }

    /** On bounded numbers the parameters get the ranges that the guard implies, so that a solver can work on their bits. */
    private static List<Variable> bounded(List<Variable> parameters, Truth guard, RowTerm position) {
        List<Variable> numbers = position.terms().stream()
                .flatMap(term -> term.variables().stream())
                .distinct()
                .toList();
        List<Interval> hull = new Solutions(
                        new Point(),
                        Stream.concat(parameters.stream(), numbers.stream()).toList(),
                        guard)
                .hull();
        return hull.isEmpty()
                        || !numbers.stream().allMatch(number -> number.range().isBounded())
                ? parameters
                : IntStream.range(0, parameters.size())
                        .mapToObj(at -> new Variable(
                                parameters.get(at).name(), hull.get(at).hull(Interval.INT)))
                        .toList();
    }

    @Override
    public Reading<Truth> winsWhenStuck(RowTerm position) {
        return Reading.of(Truth.of(misere));
    }
}
