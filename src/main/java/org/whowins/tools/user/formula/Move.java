package org.whowins.tools.user.formula;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Bounds;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Solutions;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * A move for every choice of the parameters that meets the guard.
 *
 * @param place where it is written, for messages
 */
public record Move(String place, List<Variable> parameters, Truth guard, RowTerm next) {
    /** Without parameters: the move with these values for them. */
    public Move choosing(List<Num> values) {
        Substitution chosen = new Substitution().putAll(parameters, values);
        Truth inRange = Truth.all(IntStream.range(0, values.size())
                .mapToObj(at -> values.get(at).within(parameters.get(at).range())));
        return new Move(place, List.of(), inRange.and(chosen.of(guard)), next.rewritten(chosen));
    }

    /** The same move, whose parameters have the ranges that its guard implies. */
    public Move narrowed() {
        List<Variable> all = Stream.concat(parameters.stream(), guard.variables().stream())
                .distinct()
                .toList();
        List<Interval> hull = new Solutions(new Point(), all, guard).hull();
        if (hull.isEmpty()) {
            return this;
        }
        List<Variable> narrow = IntStream.range(0, parameters.size())
                .mapToObj(at -> new Variable(parameters.get(at).name(), hull.get(at)))
                .toList();
        Substitution renamed = new Substitution().putAll(parameters, narrow);
        return new Move(place, narrow, renamed.of(guard), next.rewritten(renamed));
    }

    /** That no choice of the parameters makes any of the moves. */
    public static Truth none(List<Move> moves) {
        return Truth.all(moves.stream().map(Move::impossible));
    }

    /** That the least values of the parameters make a move. For most loops that is so exactly if any values do. */
    public Truth firstIsLegal() {
        Truth legal = guard;
        for (int at = parameters.size() - 1; at >= 0; at--) {
            Variable parameter = parameters.get(at);
            legal = legal.with(
                    parameter, least(parameter, Bounds.of(parameter, legal)).orElse(Num.ONE));
        }
        return legal;
    }

    /** A parameter that only has to lie between two bounds needs no quantifier. */
    private Truth impossible() {
        Truth possible = guard;
        for (int at = parameters.size() - 1; at >= 0; at--) {
            Variable parameter = parameters.get(at);
            Bounds.Split split = Bounds.split(parameter, possible);
            Optional<Num> least = least(parameter, split.bounds());
            if (least.isEmpty() || split.rest().mentions(parameter)) {
                return possible.not().forAll(parameters.subList(0, at + 1));
            }
            possible = least.get().within(parameter.range()).and(possible.with(parameter, least.get()));
        }
        return possible.not();
    }

    /** The least value that both the bounds and the parameter's own range allow. */
    private static Optional<Num> least(Variable parameter, Bounds bounds) {
        Stream<Num> own = Stream.of(parameter.range().low())
                .filter(low -> low != Long.MIN_VALUE)
                .map(Num::of);
        return Stream.concat(bounds.low().stream(), own).reduce(Num::max);
    }
}
