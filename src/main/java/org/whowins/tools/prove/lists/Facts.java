package org.whowins.tools.prove.lists;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** Replaces the folds and quantifiers of one formula by variables, and adds what is known of them. */
public final class Facts extends Rewriter {
    /** Z3 seldom gets through more. */
    private static final int MOST_FACTS = 20_000;

    /** More facts prove more, and cost the solver more. */
    public enum Effort {
        FEW_LEMMAS,
        MORE_LEMMAS,
        ALL_LEMMAS
    }

    /**
     * What holds at every index. The solver gets it at the indices that matter.
     *
     * @param ends indices at which it matters whatever the formula reads
     */
    private record Universal(Variable index, Truth body, List<Num> ends) {}

    private final ListVariable list;
    private final Effort effort;
    private final Budget budget;
    private final Totals totals = new Totals();
    private final Set<Truth> facts = new LinkedHashSet<>();
    private final List<Universal> universals = new ArrayList<>();

    /** Folds that differ only in their start share a variable. */
    private final Map<List<Object>, Num> extremes = new HashMap<>();

    /** The indices at which the list is read. */
    private final Map<Linear, Num> read = new LinkedHashMap<>();

    private Facts(ListVariable list, Effort effort, Budget budget) {
        this.budget = budget;
        this.list = list;
        this.effort = effort;
    }

    /** A formula without folds that has a model wherever the given one has. */
    public static Truth ground(Truth formula, ListVariable list, Effort effort, Budget budget) {
        Facts facts = new Facts(list, effort, budget);
        Truth ground = facts.of(Piecewise.applyTo(inItsOwnContext(formula)));
        facts.addThoseOfTotals();
        facts.instantiate();
        return ground.and(Truth.all(facts.facts.stream()));
    }

    /** An equivalent formula, in which each comparison that it demands outright is taken for granted in the rest. */
    private static Truth inItsOwnContext(Truth formula) {
        Truth demanded = Truth.all(formula.conjuncts().stream()
                .filter(conjunct -> (conjunct.shape() instanceof Truth.Not ? conjunct.not() : conjunct).shape()
                                instanceof Truth.Comparison
                        && conjunct.numbers().noneMatch(number -> number.shape() instanceof Num.Choice)));
        return demanded.and(Rewriter.granting(demanded).of(formula));
    }

    private void say(Truth fact) {
        budget.check();
        if (facts.size() > MOST_FACTS) {
            throw new Budget.Exhausted(Undecided.Reason.INCONCLUSIVE, "it takes too many facts about the list");
        }
        facts.add(of(fact));
    }

    private void sayEverywhere(Num from, Num to, Function<Num, Truth> fact) {
        Variable index = Variable.index();
        universals.add(
                new Universal(index, index.inside(from, to).implies(fact.apply(index)), List.of(from, to.plus(-1))));
    }

    @Override
    protected Num entry(Num.Entry entry) {
        Num index = of(entry.index());
        return entry.list().at(entry.list() == list ? read.computeIfAbsent(Linear.of(index), Linear::toNum) : index);
    }

    @Override
    protected Num fold(Num.Fold fold) {
        if (fold.op() == Op.ADD || fold.op() == Op.XOR) {
            return of(totals.of(fold));
        }
        Num best = extremes.get(List.of(fold.op(), fold.from(), fold.to(), fold.body()));
        if (best == null) {
            best = extreme(fold);
            extremes.put(List.of(fold.op(), fold.from(), fold.to(), fold.body()), best);
        }
        return of(fold.from().below(fold.to()).choose(fold.start().apply(fold.op(), best), fold.start()));
    }

    /** The least or greatest value of the body, if there is any. */
    private Num extreme(Num.Fold fold) {
        Variable best =
                new Variable(fold.op() == Op.MIN ? "min" : "max", fold.body().range());
        Variable place = new Variable("at", fold.from().range().hull(fold.to().range()));
        say(fold.from()
                .below(fold.to())
                .implies(place.inside(fold.from(), fold.to()).and(fold.at(place).is(best))));
        sayEverywhere(
                fold.from(),
                fold.to(),
                index -> fold.op() == Op.MIN
                        ? best.atMost(fold.at(index))
                        : fold.at(index).atMost(best));
        return best;
    }

    @Override
    protected Num first(Num.First first) {
        Variable place = new Variable("first", first.range());
        say(first.from().atMost(place).and(place.atMost(first.from().max(first.to()))));
        say(place.below(first.to()).implies(first.at(place)));
        Variable index = Variable.index();
        universals.add(new Universal(
                index,
                index.inside(first.from(), place).implies(first.at(index).not()),
                List.of(first.from(), first.to().plus(-1))));
        return place;
    }

    @Override
    protected Truth forAll(Truth.ForAll all) {
        Truth holds = new Variable("all", new Interval(0, 1)).is(Num.ONE);
        if (all.variables().size() == 1) {
            Variable index = all.variables().get(0);
            universals.add(new Universal(index, holds.implies(all.body()), List.of(Num.ZERO, Num.ONE)));
        }
        return holds;
    }

    private void addThoseOfTotals() {
        new Lemmas(totals, effort).all().toList().forEach(this::say);
        for (Totals.Table table : List.copyOf(totals.tables())) {
            ListVariable running = table.running();
            say(running.at(Num.ZERO).is(Num.ZERO));
            steps().distinct()
                    .toList()
                    .forEach(place -> say(place.within(Variable.INDICES)
                            .implies(running.at(place.plus(1))
                                    .is(running.at(place).apply(table.op(), table.at(place))))));
            if (table.op() == Op.ADD && table.body().range().low() >= 0) {
                totals.spans()
                        .keySet()
                        .forEach(span -> sayEverywhere(
                                span.from(), span.to(), place -> table.at(place).atMost(table.over(span))));
            }
        }
    }

    /** Where a running total's step from one index to the next matters: in the gaps between the spans. */
    private Stream<Num> steps() {

        return totals.spans().keySet().stream()
                .flatMap(span -> Stream.of(span.from().plus(-1), span.to()))
                .filter(place -> place.inside(Num.ZERO, list.length()) != Truth.FALSE);
    }

    private void instantiate() {
        List<Universal> known = List.copyOf(universals);
        known.forEach(universal -> sayAt(universal, Stream.concat(universal.ends.stream(), cutPoints(universal))));
        List<Num> indices = List.copyOf(read.values());
        for (Universal universal : known) {
            for (Num place : Totals.places(universal.index, universal.body)) {
                sayAt(
                        universal,
                        indices.stream().flatMap(index -> Linear.solve(universal.index, place, index).stream()));
            }
        }
    }

    /** Where a move has put a new number. */
    private static Stream<Num> cutPoints(Universal universal) {
        return Totals.cuts(universal.index, universal.body)
                .map(test -> (Truth.Comparison) test.shape())
                .filter(comparison -> comparison.relation() == Truth.Relation.EQUAL)
                .flatMap(comparison -> Linear.solve(universal.index, comparison.left(), comparison.right()).stream());
    }

    private void sayAt(Universal universal, Stream<Num> places) {
        places.toList()
                .forEach(place -> say(
                        place.within(universal.index.range()).implies(universal.body.with(universal.index, place))));
    }
}
