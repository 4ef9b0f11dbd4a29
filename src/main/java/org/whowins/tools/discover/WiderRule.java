package org.whowins.tools.discover;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.solver.Solver;
import org.whowins.core.text.BadInput;
import org.whowins.tools.discover.fit.Critic;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.discover.fit.FormulaSearch;
import org.whowins.tools.discover.fit.Guess;
import org.whowins.tools.discover.fit.PeriodicTable;
import org.whowins.tools.discover.language.Family;
import org.whowins.tools.discover.language.Lexicon;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.prove.Widening;

/** Guesses who wins the positions in play, where a user's rule is too weak for them. The prover checks what it offers. */
public final class WiderRule implements Widening {
    private static final long SOLVER_BYTES = 1 << 26;

    @Override
    public Optional<String> guess(Statement statement, List<Solved> solved, Budget budget) {
        List<Example> examples = solved.stream()
                .map(one -> new Example(one.row(), one.won()))
                .sorted(Comparator.comparingLong(example -> RowOrder.weight(example.row())))
                .toList();
        try {
            return NamesInPlay.of(statement, examples)
                    .flatMap(names -> guess(statement, names, examples, budget)
                            .map(guess -> names.lexicon().java(guess.rule())));
        } catch (Budget.Exhausted outOfTime) {
            return Optional.empty();
        }
    }

    /** The guesses that have a reason to be true come first, and the long search last. */
    private static Optional<Guess> guess(
            Statement statement, NamesInPlay names, List<Example> examples, Budget budget) {
        Lexicon lexicon = names.lexicon();
        Predicate<Guess> fits = guess -> guess.misses(examples, lexicon).isEmpty();
        FormulaSearch formulas =
                new FormulaSearch(examples, guess -> Critic.Review.of(guess.misses(examples, lexicon)));
        Supplier<Optional<Guess>> table = () -> PeriodicTable.guess(lexicon, names.numbers(), examples, fits, budget);
        Supplier<Optional<Guess>> pattern =
                statement.starts().shape().hasAnyLength() && !statement.game().isPartizan()
                        ? () -> heaps(statement, lexicon, budget)
                                .ofList(names.list(), names.parameters(), examples)
                                .filter(fits)
                        : table;
        return pattern.get()
                .or(() -> formulas.briefly(names.vocabulary(Set.of()), budget))
                .or(() -> formulas.deeply(
                        List.of(names.vocabulary(Set.of()), names.vocabulary(Set.of(Family.COUNTS, Family.PRODUCTS))),
                        budget));
    }

    /** A row of one number need not be a position of the game, and then its moves may throw. */
    private static HeapSum heaps(Statement statement, Lexicon lexicon, Budget budget) {
        Rules<int[]> rules = statement.game().rules();
        Solver solver = Solver.of(rules, SOLVER_BYTES, held -> {});
        return new HeapSum(
                lexicon,
                (row, part) -> {
                    try {
                        return solver.grundy(row, part);
                    } catch (BadInput noPosition) {
                        return OptionalInt.empty();
                    }
                },
                budget);
    }
}
