package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * The library's facts about the folds of one lemma, and about the list that its move leads to. A fact about every index is cited
 * at the indices that the lemma reads.
 */
final class ListFacts {
    /** The name of the hypothesis that defines the next list. */
    static final String NEXT = "next";

    /** More facts prove more, and cost Z3 more. */
    enum Effort {
        EACH_FOLD_ALONE,
        TOTALS_COMPARED
    }

    /**
     * An index that a theorem says to exist.
     *
     * @param proof the name of what is known of it
     */
    record Witness(Variable index, String proof, String source) {}

    /** What holds at every index. */
    private record Universal(String proof, Function<Num, Truth> fact) {}

    private final Folds folds;
    private final Optional<Context.RowDefinition> row;
    private final List<Fact> facts;
    private final List<Universal> universals = new ArrayList<>();
    private final List<Witness> witnesses = new ArrayList<>();

    /** The indices at which each list is read. */
    private final Map<ListVariable, Map<Linear, Num>> read = new LinkedHashMap<>();

    ListFacts(Folds folds, Optional<Context.RowDefinition> row, List<Fact> premises, Effort effort, Advisor advisor) {
        this.folds = folds;
        this.row = row;
        facts = new ArrayList<>(premises);
        List<TotalFacts.Total> totals = new ArrayList<>();
        for (Folds.Named named : folds.all()) {
            if (named.term().shape() instanceof Num.First first) {
                ofFirst(named, first);
            } else if (named.term().shape() instanceof Num.Fold fold) {
                Variable index = new Variable("j", Folds.ANY);
                Num body = folds.of(fold.body().with(fold.index(), index));
                TotalFacts.Total total = new TotalFacts.Total(
                        fold.op(),
                        named.proof(),
                        named.value(),
                        folds.of(fold.from()),
                        folds.of(fold.to()),
                        place -> body.with(index, place));
                atTheEnds(total.from(), total.to(), total.each()::apply);
                if (fold.op() == Op.MIN || fold.op() == Op.MAX) {
                    ofExtreme(total, folds.of(fold.start()));
                } else {
                    totals.add(total);
                }
            }
        }
        TotalFacts ofTotals = new TotalFacts(this, totals);
        ofTotals.sayOfEach();
        Optional<Edit> edit = row.filter(any -> !totals.isEmpty()).flatMap(next -> Edit.of(next, premises, advisor));
        edit.ifPresent(ofTotals::sayOfEdit);
        if (effort == Effort.TOTALS_COMPARED) {
            ofTotals.sayOfPairs();
            edit.ifPresent(ofTotals::sayOfEditedPlaces);
        }
    }

    private Witness witness(String source) {
        String name = "at" + (witnesses.size() + 1);
        witnesses.add(new Witness(new Variable(name, Folds.ANY), "is" + name, source));
        return witnesses.get(witnesses.size() - 1);
    }

    /** Cites a theorem that says a fact of some index. */
    void sayOfSome(String theorem, Function<Num, Truth> fact) {
        Witness witness = witness(theorem);
        facts.add(new Fact(witness.proof, fact.apply(witness.index)));
    }

    /** Cites a theorem that says a fact of some index and every other. */
    void sayOfSomeAndAll(String theorem, BiFunction<Num, Num, Truth> fact) {
        Witness witness = witness(theorem);
        facts.add(Fact.of(fact.apply(witness.index, witness.index), witness.proof, witness.index));
        universals.add(new Universal(witness.proof, index -> fact.apply(witness.index, index)));
    }

    private void ofFirst(Folds.Named named, Num.First first) {
        Variable index = new Variable("j", Folds.ANY);
        Truth test = folds.of(first.at(index));
        Num from = folds.of(first.from());
        Num to = folds.of(first.to());
        Num value = named.value();
        atTheEnds(from, to, place -> test.with(index, place));
        facts.add(new Fact("first_within " + named.proof(), from.atMost(value).and(value.atMost(from.max(to)))));
        facts.add(new Fact("first_holds " + named.proof(), value.below(to).implies(test.with(index, value))));
        universals.add(new Universal(
                "first_least " + named.proof(),
                place -> place.inside(from, value)
                        .implies(test.with(index, place).not())));
    }

    private void ofExtreme(TotalFacts.Total fold, Num start) {
        boolean least = fold.op() == Op.MIN;
        Function<Num, Truth> bounds = number -> least ? fold.value().atMost(number) : number.atMost(fold.value());
        sayOfSome(
                (least ? "min_attained " : "max_attained ") + fold.proof(),
                place -> fold.value()
                        .is(start)
                        .or(fold.covers(place).and(fold.each().apply(place).is(fold.value()))));
        universals.add(new Universal(
                (least ? "min_le " : "le_max ") + fold.proof(),
                place -> bounds.apply(start)
                        .and(fold.covers(place).implies(bounds.apply(fold.each().apply(place))))));
    }

    private void atTheEnds(Num from, Num to, Function<Num, Term> body) {
        noteReads(body.apply(from));
        noteReads(body.apply(to.plus(-1)));
    }

    static Stream<Num.Entry> entries(Term term) {
        return term.numbers()
                .map(Num::shape)
                .filter(Num.Entry.class::isInstance)
                .map(Num.Entry.class::cast);
    }

    private void noteReads(Term term) {
        entries(term).forEach(entry -> readOf(entry.list()).computeIfAbsent(Linear.of(entry.index()), Linear::toNum));
    }

    private Map<Linear, Num> readOf(ListVariable list) {
        return read.computeIfAbsent(list, absent -> new LinkedHashMap<>());
    }

    /** The indices at which a term reads an entry that is read elsewhere. */
    private List<Num> meeting(Variable index, Term term) {
        return entries(term)
                .flatMap(entry -> List.copyOf(readOf(entry.list()).values()).stream()
                        .flatMap(place ->
                                Edit.unwrapped(entry.index()).flatMap(own -> Linear.solve(index, own, place).stream())))
                .distinct()
                .toList();
    }

    /** The premises, and then the cited facts. */
    List<Fact> all() {
        facts.forEach(fact -> noteReads(fact.truth()));
        row.ifPresent(this::readBothLists);
        Variable index = new Variable("j", Folds.ANY);
        for (Universal universal : universals) {
            meeting(index, universal.fact.apply(index))
                    .forEach(place -> facts.add(Fact.of(universal.fact.apply(place), universal.proof, place)));
        }
        facts.forEach(fact -> noteReads(fact.truth()));
        row.ifPresent(this::ofRow);
        facts.addAll(new NumberFacts(facts.stream().map(Fact::truth).toList()).ofRemainders());
        return facts;
    }

    /** What is read of one list is read of the other too, at the place that the move takes it to. */
    private void readBothLists(Context.RowDefinition next) {
        RowTerm.Open value = next.value();
        Stream.concat(meeting(value.index(), value.entry()).stream(), Edit.cuts(value))
                .forEach(place -> noteReads(next.name().at(place)));
        List.copyOf(readOf(next.name()).values()).forEach(place -> noteReads(value.at(place)));
    }

    private void ofRow(Context.RowDefinition next) {
        RowTerm.Open value = next.value();
        facts.add(new Fact(
                "row_length " + NEXT, next.name().length().is(value.length().max(Num.ZERO))));
        for (Num place : readOf(next.name()).values()) {
            facts.add(Fact.of(
                    place.inside(Num.ZERO, value.length())
                            .implies(next.name().at(place).is(value.at(place))),
                    "row_entry " + NEXT,
                    place));
        }
    }

    /** Those that some facts mention. */
    List<Witness> witnesses(List<Fact> cited) {
        return witnesses.stream()
                .filter(witness -> cited.stream()
                        .anyMatch(fact -> fact.proof().matches("(?s).*" + witness.index.name() + "\\b.*")))
                .toList();
    }
}
