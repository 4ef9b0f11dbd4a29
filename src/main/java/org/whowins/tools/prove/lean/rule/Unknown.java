package org.whowins.tools.prove.lean.rule;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.AnyPosition;

/**
 * A position whose numbers are variables, each under its name in Lean.
 *
 * @param row in a partizan game, a position in play has the turn as a constant before the variables
 */
record Unknown(AnyPosition position, RowTerm row) {
    /** The length's name is what Lean writes for it. */
    static Unknown ofAnyLength(String name, Interval length, Interval entries) {
        ListVariable list = new ListVariable(name, new Variable("(" + name + ".length : Int)", length), entries);
        return new Unknown(new AnyPosition.OfAnyLength(list), list.whole());
    }

    static Unknown of(List<Num> numbers) {
        return new Unknown(
                new AnyPosition.OfLength(numbers.stream()
                        .filter(Variable.class::isInstance)
                        .map(Variable.class::cast)
                        .toList()),
                new RowTerm.Fixed(numbers));
    }

    Optional<ListVariable> list() {
        return position instanceof AnyPosition.OfAnyLength any ? Optional.of(any.list()) : Optional.empty();
    }

    /** Empty for a list of any length. */
    List<Variable> numbers() {
        return list().isPresent() ? List.of() : position.variables();
    }

    /** Another of the same kind, whose names have a prime. */
    Unknown primed() {
        return list().map(list -> ofAnyLength(list.name() + "'", list.length().range(), list.entries()))
                .orElseGet(() -> of(((RowTerm.Fixed) row)
                        .numbers().stream()
                                .map(number -> number instanceof Variable variable
                                        ? new Variable(variable.name() + "'", variable.range())
                                        : number)
                                .toList()));
    }

    /** Makes of a term about this position the same term about another of its kind. */
    Rewriter as(Unknown other) {
        return position.as(other.position.row());
    }

    /** Whether a row is of this kind. */
    boolean fits(RowTerm other) {
        return list().isPresent()
                || other.length() == row.length() && (!hasTurn() || other.at(Num.ZERO) == row.at(Num.ZERO));
    }

    boolean hasTurn() {
        return list().isEmpty() && row.length().value() > numbers().size();
    }

    Point at(Point point, long[] numbers) {
        return position.at(point, Arrays.copyOfRange(numbers, hasTurn() ? 1 : 0, numbers.length));
    }

    /** As in {@code [s, k]}. */
    String text() {
        return new TermText().row(row);
    }

    /** As in {@code " s k"}. */
    String arguments() {
        return list().map(list -> " " + list.name()).orElse(names(numbers()));
    }

    /** As in {@code " (s k : Int)"}. */
    String binders() {
        return list().map(list -> " (" + list.name() + " : List Int)").orElse(binders(numbers()));
    }

    static String names(List<Variable> variables) {
        return variables.stream().map(variable -> " " + variable.name()).collect(Collectors.joining());
    }

    static String binders(List<Variable> variables) {
        return variables.isEmpty() ? "" : " (" + names(variables).strip() + " : Int)";
    }
}
