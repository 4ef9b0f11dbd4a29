package org.whowins.tools.user.pddl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;

/** A PDDL game, played by listing the choices of its formula. A mistake in an action is named with the position that shows it. */
public final class PddlGame implements NumberGame {
    private static final int HIGH = 1_000_000_000;

    private final String[] names;
    private final GameFormula formula;
    private final List<Term> clashes;
    private final long constants;

    public PddlGame(String file, String text, boolean misere) {
        PddlReader reader = new PddlReader(file, text);
        names = reader.names();
        formula = reader.formula(misere);
        clashes = reader.clashes();
        constants = formula.hasMove().subterms(true).stream()
                .filter(Term::isConstant)
                .mapToLong(term -> Math.abs(term.at(null)))
                .sum();
    }

    public GameFormula formula() {
        return formula;
    }

    /** They reach below 0 only if the constraint lets a small one. */
    @Override
    public Positions positions() {
        Predicate<int[]> allowed = row -> formula.narrowing().holds(Term.variablesOf(row));
        boolean negative = RowSpace.of(Shape.LIST, -2, 3)
                .ofLengths(names.length, names.length)
                .rows()
                .limit(50_000)
                .anyMatch(row -> Arrays.stream(row).min().orElseThrow() < 0 && allowed.test(row));
        return Positions.tuples(negative ? -HIGH : 0, HIGH, names).where(allowed);
    }

    @Override
    public boolean winsWhenStuck(int[] w) {
        return formula.winsWhenStuck() == Term.TRUE;
    }

    @Override
    public List<int[]> moves(int[] w) {
        long radius =
                8 * (constants + Arrays.stream(w).asLongStream().map(Math::abs).sum() + 8);
        List<int[]> next = new ArrayList<>();
        for (int index = 0; index < clashes.size(); index++) {
            Move move = formula.moves().get(index);
            Term clash = clashes.get(index);
            if (move.reaches(w, radius)) {
                throw new BadInput(move.place() + " has a parameter without a bound at " + Row.text(w));
            }
            move.choices(w, radius, choice -> {
                int[] after = move.after(choice);
                if (clash.holds(choice) || !formula.narrowing().holds(Term.variablesOf(after))) {
                    throw new BadInput(move.place()
                            + (clash.holds(choice) ? " assigns one object twice" : " leaves the constraint") + ", from "
                            + Row.text(w) + " to " + Row.text(after));
                }
                return next.add(after);
            });
        }
        return next;
    }
}
