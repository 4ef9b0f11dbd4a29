package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Term;
import org.whowins.tools.user.formula.Unreadable;

/** That the premises of a context contradict each other, as a theorem that mentions no definition of the game. */
final class Lemma {
    private final Context context;
    private final Folds folds = new Folds();
    private final List<String> defined = new ArrayList<>();
    private final List<String> hypotheses = new ArrayList<>();
    private final List<String> arguments = new ArrayList<>();

    /** The hypotheses that are arithmetic. */
    private final List<Fact> premises = new ArrayList<>();

    private Optional<Context.RowDefinition> row = Optional.empty();
    private TermText text = new TermText();

    Lemma(Context context) {
        this.context = context;
        context.premises().forEach(this::add);
    }

    private void add(Context.Premise premise) {
        String name = "given" + (premises.size() + 1);
        if (premise instanceof Context.Given given) {
            nameFolds(given.truth());
            assume(name, given.text().apply(text), given.proof());
            premises.add(new Fact(name, folds.of(given.truth())));
        } else if (premise instanceof Context.Definition definition) {
            nameFolds(definition.value());
            define(name, text.side(definition.value()), definition.name().name(), "Int");
            premises.add(new Fact(name, folds.of(definition.value()).is(definition.name())));
        } else if (premise instanceof Context.RowDefinition next) {
            next.value().terms().forEach(this::nameFolds);
            define(ListFacts.NEXT, text.row(next.value()), next.name().name(), "List Int");
            row = Optional.of(
                    new Context.RowDefinition(next.name(), next.value().rewritten(folds)));
        }
    }

    private void nameFolds(Term term) {
        for (Folds.Named fold : folds.name(term, context.known())) {
            define(fold.proof(), text.argument(fold.term()), fold.value().name(), "Int");
            text = text.with(fold.term(), fold.value().name());
        }
    }

    private void define(String hypothesis, String value, String name, String type) {
        defined.add(" {" + name + " : " + type + "}");
        assume(hypothesis, value + " = " + name, "rfl");
    }

    private void assume(String name, String statement, String proof) {
        hypotheses.add("\n    (" + name + " : " + statement + ")");
        arguments.add(" " + proof);
    }

    /** Proves {@code False} at the context's place. */
    String call(String name) {
        return "(" + name + context.arguments() + String.join("", arguments) + " :)";
    }

    /** @throws Unreadable if the library's facts about lists are seen not to suffice */
    String theorem(String name, Advisor advisor) {
        List<String> steps = folds.all().isEmpty() && row.isEmpty() ? onNumbers() : onLists(advisor);
        return "theorem " + name + context.binders() + String.join("", defined) + String.join("", hypotheses)
                + " : False := by\n" + String.join("\n", steps).indent(2);
    }

    private List<String> onNumbers() {
        NumberFacts facts = new NumberFacts(premises.stream().map(Fact::truth).toList());
        List<String> steps = new ArrayList<>();
        Stream.concat(facts.ofRemainders().stream(), facts.ofXors().stream()).forEach(fact -> steps.add(fact.cited()));
        steps.add(lastStep(facts));
        return steps;
    }

    /** These facts slow Lean down, so it first tries without them. */
    private static String lastStep(NumberFacts facts) {
        String retries = Stream.of(facts.ofLowBits(), facts.ofRemaindersInXors())
                .filter(more -> !more.isEmpty())
                .map(more -> more.stream().map(Fact::cited).collect(Collectors.joining("; ", " | (", "; by_grind)")))
                .collect(Collectors.joining());
        return retries.isEmpty() ? "by_grind" : "first | by_grind" + retries;
    }

    private List<String> onLists(Advisor advisor) {
        for (ListFacts.Effort effort : ListFacts.Effort.values()) {
            ListFacts lists = new ListFacts(folds, row, premises, effort, advisor);
            List<Fact> facts = lists.all();
            Optional<List<Fact>> needed = advisor.contradiction(
                            facts.stream().map(Fact::truth).toList())
                    .map(places -> places.stream().map(facts::get).toList());
            if (needed.isPresent()) {
                return citing(needed.get(), lists);
            }
        }
        throw new Unreadable("the Lean library's facts about lists do not give one of the steps");
    }

    /** The last step sees the cited facts and nothing else. */
    private List<String> citing(List<Fact> needed, ListFacts lists) {
        List<String> steps = new ArrayList<>();
        List<String> unwanted = new ArrayList<>();
        lists.witnesses(needed).forEach(witness -> {
            steps.add("obtain ⟨%s, %s⟩ := %s".formatted(witness.index().name(), witness.proof(), witness.source()));
            unwanted.add(witness.proof());
        });
        needed.stream().filter(fact -> !premises.contains(fact)).forEach(fact -> steps.add(fact.cited()));
        premises.stream()
                .filter(premise -> !needed.contains(premise))
                .forEach(premise -> unwanted.add(premise.proof()));
        folds.all().forEach(fold -> unwanted.add(fold.proof()));
        row.ifPresent(any -> unwanted.add(ListFacts.NEXT));
        steps.add("clear " + String.join(" ", unwanted));
        steps.add(lastStep(new NumberFacts(needed.stream().map(Fact::truth).toList())));
        return steps;
    }
}
