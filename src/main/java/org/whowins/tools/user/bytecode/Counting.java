package org.whowins.tools.user.bytecode;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Unreadable;

/** The rounds of a loop, numbered by a counter, and the value in each round of everything that the loop passes on. */
final class Counting {
    /** An int that changes in every round overflows within so many. */
    private static final Interval INT_ROUNDS = new Interval(0, 1L << Integer.SIZE);

    private final Variable counter;
    private final Num first;
    private final Collection<Num> steps;
    private final Map<Variable, UnaryOperator<Num>> numbers = new HashMap<>();
    private final Map<ListVariable, Function<Num, RowTerm>> arrays = new HashMap<>();

    /** The counter is one of the loop's own numbers if that goes up by 1, and otherwise counts the rounds from 0. */
    Counting(AnyRound round, State entry) {
        Map<Place, Num> stepping = steps(round);
        Unreadable.unless(!stepping.isEmpty(), "no number in it changes by a fixed step");
        steps = stepping.values();
        Optional<Place> rising = stepping.keySet().stream()
                .filter(place -> stepping.get(place) == Num.ONE)
                .min(Comparator.comparing(place -> !place.range().isBounded()));
        boolean onInts =
                stepping.keySet().stream().allMatch(place -> place.range().isBounded());
        first = rising.map(place -> place.get(entry)).orElse(Num.ZERO);
        counter = rising.map(place -> new Variable(place.name(), place.range()))
                .orElseGet(() -> new Variable("round", onInts ? INT_ROUNDS : Interval.ALL));
        stepping.forEach((place, step) -> numbers.put(
                round.numbers().get(place),
                at -> Linear.gathered(place.get(entry).plus(at.minus(first).times(step)))));
        solveOthers(round, entry, at(counter));
    }

    private static Map<Place, Num> steps(AnyRound round) {
        Map<Place, Num> steps = new LinkedHashMap<>();
        round.numbers().forEach((place, unknown) -> {
            Num step = Linear.gathered(place.get(round.back()).minus(unknown));
            if (!step.mentionsAny(round.unknowns())) {
                steps.put(place, step);
            }
        });
        return steps;
    }

    /** Each of these may depend on itself and on the numbers with fixed steps, and on nothing else that changes. */
    private void solveOthers(AnyRound round, State entry, Substitution stepped) {
        round.numbers()
                .forEach((place, unknown) -> numbers.computeIfAbsent(unknown, absent -> {
                    Num next = stepped.of(place.get(round.back()));
                    return new Recurrence(unknown, place.get(entry), next, counter, first)
                            .solved()
                            .filter(any -> dependsOnlyOn(unknown, next, round))
                            .orElseThrow(() -> new Unreadable(place.name() + " depends on the rounds before"));
                }));
        round.arrays().forEach((array, unknown) -> {
            RowTerm next = AnyRound.row(round.back(), array).rewritten(stepped);
            arrays.put(
                    unknown,
                    new Filling(unknown, AnyRound.row(entry, array), next, counter, first)
                            .solved()
                            .filter(any -> next.terms().stream()
                                    .allMatch(term -> dependsOnlyOn(unknown.length(), term, round)))
                            .orElseThrow(() -> new Unreadable("an array in it depends on the rounds before")));
        });
    }

    private static boolean dependsOnlyOn(Variable own, Term next, AnyRound round) {
        return round.unknowns().stream().noneMatch(other -> other != own && next.mentions(other));
    }

    Variable counter() {
        return counter;
    }

    /** The counter's value in the first round. */
    Num first() {
        return first;
    }

    /** That no number with a fixed step moves, so that the loop might go on for ever without an overflow. */
    Truth standsStill() {
        return Truth.all(steps.stream().map(Num.ZERO::is));
    }

    /** Gives each unknown its value at the start of a round. */
    Substitution at(Num round) {
        Substitution values = new Substitution();
        numbers.forEach((unknown, value) -> values.put(unknown, value.apply(round)));
        arrays.forEach((unknown, value) -> values.put(unknown, value.apply(round)));
        return values;
    }
}
