package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * What is known at one place of the proof.
 *
 * @param binders of the variables that the place has
 * @param known those variables, and the defined ones
 * @param premises each mentions only what earlier ones define
 */
record Context(String binders, String arguments, Set<Variable> known, List<Premise> premises) {
    sealed interface Premise {}

    /**
     * @param proof its proof at that place
     * @param text is, to the letter, what the proof proves once the definitions are unfolded
     */
    record Given(String proof, Truth truth, Function<TermText, String> text) implements Premise {}

    record Definition(Variable name, Num value) implements Premise {}

    record RowDefinition(ListVariable name, RowTerm.Open value) implements Premise {}

    static Context at(Unknown position) {
        return new Context(
                position.binders(),
                position.arguments(),
                Set.copyOf(position.position().variables()),
                List.of());
    }

    Context binding(List<Variable> variables) {
        return new Context(
                binders + Unknown.binders(variables), arguments + Unknown.names(variables), with(variables), premises);
    }

    Context given(String proof, Truth truth) {
        return and(new Given(proof, truth, text -> text.plain(truth)), List.of());
    }

    Context givenNot(String proof, Truth truth) {
        return and(new Given(proof, truth.not(), text -> "¬ " + text.argument(truth)), List.of());
    }

    Context given(Given given) {
        return and(given, List.of());
    }

    Context defining(List<Variable> names, List<Num> values) {
        Context more = this;
        for (int at = 0; at < names.size(); at++) {
            more = more.and(new Definition(names.get(at), values.get(at)), List.of(names.get(at)));
        }
        return more;
    }

    Context defining(ListVariable name, RowTerm.Open value) {
        return and(new RowDefinition(name, value), List.of(name.length()));
    }

    private Context and(Premise premise, List<Variable> defined) {
        return new Context(
                binders,
                arguments,
                with(defined),
                Stream.concat(premises.stream(), Stream.of(premise)).toList());
    }

    private Set<Variable> with(List<Variable> more) {
        return Stream.concat(known.stream(), more.stream()).collect(Collectors.toSet());
    }
}
