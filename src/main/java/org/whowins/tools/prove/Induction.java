package org.whowins.tools.prove;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntFunction;
import org.whowins.core.model.Counts;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;

/**
 * The two steps. Every move from a position that is said to be lost leads to one that is said to be won, and each of those has
 * a move to a lost one. Where there is no move, what is said must be what the game says.
 */
final class Induction {
    private final SortedMap<Integer, GameFormula> formulas;
    private final Domain domain;
    private final Queries queries;
    private final IntFunction<Term> won;
    private final boolean symmetric;
    private final Map<Integer, WinningMoves> strategies = new HashMap<>();

    /** The lengths for which no formula for the winning move was found, so that Z3 must try all values. */
    private final Set<Integer> quantified = new HashSet<>();

    record Breach(int length, long[] variables) {}

    /** @param symmetric whether what is said does not depend on the order of the numbers */
    Induction(
            SortedMap<Integer, GameFormula> formulas,
            Domain domain,
            Queries queries,
            IntFunction<Term> won,
            boolean symmetric,
            SmallPositions small) {
        this.formulas = formulas;
        this.domain = domain;
        this.queries = queries;
        this.won = won;
        this.symmetric = symmetric;
        formulas.forEach((length, formula) -> {
            strategies.put(length, new WinningMoves(length, formula.moves(), won.apply(length), this::isLost));
            strategies
                    .get(length)
                    .cover(small.all().stream()
                            .filter(played -> played.row().length == length
                                    && !played.next().isEmpty()
                                    && won.apply(length).holds(played.variables()))
                            .map(SmallPositions.Played::variables)
                            .toList());
        });
    }

    private Term isLost(List<Term> row) {
        return won.apply(row.size())
                .with(0, symmetric ? row : domain.arranged(row))
                .not();
    }

    List<Move> strategy(int length) {
        return quantified.contains(length) ? List.of() : strategies.get(length).chosen();
    }

    /**
     * A position that breaks a step while none with a lower measure does. By the induction what is said is right below it, and
     * so is wrong on it.
     */
    Optional<Breach> firstBreach() {
        Optional<Breach> first = breach(Long.MAX_VALUE);
        long clean = first.isEmpty() ? 0 : Math.min(-1, -2 * Math.abs(measure(first.get())));
        while (first.isPresent() && breach(clean).isPresent()) {
            clean = Math.multiplyExact(clean, 1024);
        }
        while (first.isPresent() && clean + 1 < measure(first.get())) {
            long middle = clean + (measure(first.get()) - clean) / 2;
            Optional<Breach> lower = breach(middle);
            clean = lower.isEmpty() ? middle : clean;
            first = lower.isEmpty() ? first : lower;
        }
        return first;
    }

    private long measure(Breach breach) {
        return domain.measure(breach.length).at(breach.variables);
    }

    private Optional<Breach> breach(long mostMeasure) {
        for (int length : formulas.keySet()) {
            Term among = domain.holds(length)
                    .and(
                            mostMeasure == Long.MAX_VALUE
                                    ? Term.TRUE
                                    : domain.measure(length).atMost(Term.of(mostMeasure)));
            Optional<long[]> found = fromLost(length, among).or(() -> fromWon(length, among));
            if (found.isPresent()) {
                return Optional.of(new Breach(length, found.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<long[]> fromLost(int length, Term among) {
        GameFormula formula = formulas.get(length);
        Term lost = among.and(won.apply(length).not());
        int group = 1 + formula.moves().size() / 8;
        for (int index = 0; index < formula.moves().size(); index += group) {
            List<Move> moves =
                    formula.moves().subList(index, Math.min(formula.moves().size(), index + group));
            Optional<long[]> found = queries.breach(
                    "lost-" + length + "-" + (1 + index / group),
                    "from a lost position of " + Counts.of(length, "number") + ", each move of group "
                            + (1 + index / group) + " leads to a won one",
                    lost.and(Term.any(moves.stream().map(move -> move.guard().and(isLost(move.next()))))));
            if (found.isPresent()) {
                return found;
            }
        }
        return queries.breach(
                "stuck-" + length,
                "a position of " + Counts.of(length, "number") + " that wins by having no move is said to be won",
                lost.and(formula.winsWhenStuck()).and(formula.hasMove().not().always()));
    }

    private Optional<long[]> fromWon(int length, Term among) {
        GameFormula formula = formulas.get(length);
        WinningMoves guesses = strategies.get(length);
        Term mustMove =
                among.and(won.apply(length)).and(formula.winsWhenStuck().not().or(formula.hasMove()));
        String words = "a won position of " + Counts.of(length, "number") + " has a move to a lost one";
        while (!quantified.contains(length)) {
            Term open = mustMove.and(guesses.oneWins().not());
            Optional<long[]> found = queries.breach("won-" + length, words, open);
            if (found.isEmpty()) {
                return found;
            }
            if (!guesses.cover(List.of(found.get()))) {
                Optional<long[]> nearer = queries.example(
                        words,
                        open.and(Term.all(Term.position(length).stream().map(number -> number.within(-500, 500)))));
                if (nearer.isPresent() && guesses.cover(List.of(nearer.get()))) {
                    continue;
                }
                if (queries.example(
                                words,
                                guesses.anyWins()
                                        .with(
                                                0,
                                                Arrays.stream(found.get(), 0, length)
                                                        .mapToObj(Term::of)
                                                        .toList()))
                        .isEmpty()) {
                    return found;
                }
                quantified.add(length);
            }
        }
        return queries.breach(
                "won-" + length, words, mustMove.and(guesses.anyWins().not().always()));
    }
}
