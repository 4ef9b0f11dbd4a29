package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.AnyPosition;
import org.whowins.tools.user.formula.Unreadable;

/** Proves things of the position that a move leads to, under new names for its numbers. A multiset is sorted on the way. */
final class Arrivals {
    /** The cases of a longer one are too many. */
    private static final int LONGEST_SORTED = 4;

    private static final String SORTED = """
            theorem sorted%1$s {P : List Int → Prop}%2$s
                (all : ∀%3$s, %4$s → P %5$s) : P (sorted %6$s) := by
              obtain ⟨%7$s, same⟩ : ∃%3$s, sorted %6$s = %5$s := ⟨%8$s, spelt_eq (sorted_length _)⟩
              have cases := sorted_cases same
              simp [orders, insertions] at cases
              exact same ▸ all%9$s (by by_grind)
            """;

    /**
     * Where a move has led.
     *
     * @param renaming makes of a term about the kind the same term about that position
     */
    record Arrival(Context context, Game.Kind kind, Rewriter renaming) {
        Truth inside() {
            return renaming.of(kind.inside());
        }

        Truth won() {
            return renaming.of(kind.won());
        }
    }

    private final Game game;
    private final Lemmas lemmas;
    private final SortedSet<Integer> sortedLengths = new TreeSet<>();

    Arrivals(Game game, Lemmas lemmas) {
        this.game = game;
        this.lemmas = lemmas;
    }

    /** @param goal what is to be proved, of a position called {@code after} */
    String at(Context context, RowTerm next, String goal, Function<Arrival, String> proof) {
        if (game.kindOf(next).isEmpty()) {
            return lemmas.refute(context) + ".elim";
        }
        Game.Kind kind = game.kindOf(next).get();
        Unknown there = game.isUnchanged(next) ? kind.at() : kind.at().primed();
        Function<Context, String> arrive =
                known -> proof.apply(new Arrival(known, kind, kind.at().as(there)));
        if (game.isUnchanged(next)) {
            return arrive.apply(context);
        }
        if (next instanceof RowTerm.Open open) {
            String unsorted = arrive.apply(context.defining(there.list().orElseThrow(), open));
            return game.sorts(next) ? "(by in_any_order; exact " + unsorted + ")" : unsorted;
        }
        List<Num> numbers = ((RowTerm.Fixed) next).numbers();
        int turn = there.hasTurn() ? 1 : 0;
        int kept = game.sorts(next) ? game.leading() : numbers.size();
        Context defined = context.defining(there.numbers().subList(0, kept - turn), numbers.subList(turn, kept));
        if (!game.sorts(next)) {
            return arrive.apply(defined);
        }
        List<Num> unsorted = numbers.subList(kept, numbers.size());
        List<Variable> sorted =
                there.numbers().subList(kept - turn, there.numbers().size());
        Unreadable.unless(
                sorted.size() <= LONGEST_SORTED,
                "a multiset of more than " + LONGEST_SORTED + " numbers has too many orders");
        sortedLengths.add(sorted.size());
        return "(sorted%s (P := fun rest => (fun after => %s) (%srest)) %s fun%s order =>\n    %s)"
                .formatted(
                        sorted.size(),
                        goal,
                        Game.before(numbers.subList(0, kept)),
                        unsorted.stream().map(new TermText()::argument).collect(Collectors.joining(" ")),
                        Unknown.names(sorted),
                        arrive.apply(defined.binding(sorted).given(order(unsorted, sorted))));
    }

    /** That the second numbers are the first ones, in ascending order. */
    private static Context.Given order(List<Num> unsorted, List<Variable> sorted) {
        List<List<Num>> orders = orders(unsorted);
        Truth truth = new AnyPosition.OfLength(sorted)
                .isAscending()
                .and(Truth.any(orders.stream()
                        .map(order -> new RowTerm.Fixed(order).isSameAs(new RowTerm.Fixed(List.copyOf(sorted))))));
        String ascending = IntStream.range(1, sorted.size())
                .mapToObj(
                        at -> sorted.get(at - 1).name() + " ≤ " + sorted.get(at).name() + " ∧ ")
                .collect(Collectors.joining());
        return new Context.Given(
                "order",
                truth,
                text -> orders.stream()
                        .map(order -> IntStream.range(0, sorted.size())
                                .mapToObj(at -> sorted.get(at).name() + " = " + text.argument(order.get(at)))
                                .collect(Collectors.joining(" ∧ ")))
                        .collect(Collectors.joining(" ∨ ", ascending + "(", ")")));
    }

    private static List<List<Num>> orders(List<Num> numbers) {
        if (numbers.isEmpty()) {
            return List.of(List.of());
        }
        List<List<Num>> all = new ArrayList<>();
        for (List<Num> rest : orders(numbers.subList(1, numbers.size()))) {
            for (int place = 0; place <= rest.size(); place++) {
                List<Num> order = new ArrayList<>(rest);
                order.add(place, numbers.get(0));
                all.add(order);
            }
        }
        return all;
    }

    /** What the proofs so far have used. */
    String theorems() {
        return game.hasAnyLength() && game.statement().starts().ascending()
                ? inAnyOrder(game.kinds().get(0))
                : sortedLengths.stream().map(Arrivals::sorted).collect(Collectors.joining("\n"));
    }

    private static String sorted(int length) {
        Unknown given = Unknown.of(IntStream.range(0, length)
                .<Num>mapToObj(place -> new Variable("x" + place, Interval.ALL))
                .toList());
        Unknown sorted = given.primed();
        return SORTED.formatted(
                length,
                given.binders(),
                sorted.binders(),
                order(List.copyOf(given.numbers()), sorted.numbers()).text().apply(new TermText()),
                sorted.text(),
                given.text(),
                sorted.arguments().strip().replace(" ", ", "),
                String.join(", ", Collections.nCopies(length, "_")),
                sorted.arguments());
    }

    /** Each fold of the proof looks at the entries alone, and not at their places. */
    private static String inAnyOrder(Game.Kind kind) {
        Variable entry = new Variable("x", Folds.ANY);
        String rules = Stream.concat(Stream.of(kind.inside(), kind.won()), kind.measure().stream())
                .flatMap(Term::numbers)
                .filter(Folds::isOne)
                .distinct()
                .map(fold -> {
                    Term body = fold.parts().get(fold.parts().size() - 1);
                    Variable index =
                            fold.shape() instanceof Num.Fold total ? total.index() : ((Num.First) fold.shape()).index();
                    String function = new TermText()
                            .with(kind.at().row().at(index), entry.name())
                            .plain(body);
                    return fold.shape() instanceof Num.Fold total
                            ? ",\n    fold_sorted " + TermText.operation(total.op()) + " w fun x => " + function
                            : ",\n    first_sorted w fun x => " + function;
                })
                .collect(Collectors.joining());
        return """
                theorem order_free (w : List Int) :
                    Inside (sorted w) = Inside w ∧ Won (sorted w) = Won w ∧ Size (sorted w) = Size w := by
                  simp only [Inside, Won, Size, sorted_length, and_self%s]

                macro "in_any_order" : tactic => `(tactic| simp only [order_free])
                """.formatted(rules);
    }
}
