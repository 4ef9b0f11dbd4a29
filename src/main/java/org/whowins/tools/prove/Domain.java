package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.Term;

/**
 * The positions that a proof speaks of: the starting ones and all that play reaches. It is the strongest conjunction of some
 * bounds that no move breaks. With it comes a measure that every move lowers.
 */
final class Domain {
    private static final long LEAST_MEASURE = -(1L << 44);

    private final RowSpace starts;
    private final SortedMap<Integer, GameFormula> formulas;
    private final Queries queries;

    /** By length. For multisets only those in {@link #ordered} depend on the order. */
    private final Map<Integer, List<Term>> bounds = new HashMap<>();

    private final Set<Term> ordered = new HashSet<>();
    private IntFunction<Term> measure;

    Domain(RowSpace starts, SortedMap<Integer, GameFormula> formulas, Queries queries, SmallPositions small) {
        this.starts = starts;
        this.formulas = formulas;
        this.queries = queries;
        formulas.forEach((length, formula) -> bounds.put(length, candidates(length, formula)));
        small.all().forEach(played -> played.next().forEach(this::admit));
        boolean closed = false;
        while (!closed) {
            closed = isClosed();
        }
        findMeasure(small);
    }

    private List<Term> candidates(int length, GameFormula formula) {
        List<Term> row = Term.position(length);
        List<Term> all = new ArrayList<>();
        for (List<Term> group :
                starts.ascending() ? List.of(row) : row.stream().map(List::of).toList()) {
            LongStream.of(
                            starts.low(),
                            Math.min(0, starts.low()),
                            starts.low() - 1L,
                            -Math.abs((long) starts.high()) + Math.min(0, starts.low()))
                    .distinct()
                    .forEach(low -> all.add(Term.all(group.stream().map(Term.of(low)::atMost))));
            all.add(Term.all(group.stream().map(number -> number.atMost(Term.of(starts.high())))));
        }
        all.add(Term.sum(row.stream())
                .atMost(Term.of(Math.max(0L, starts.high()) * Math.max(length, starts.longest()))));
        all.add(formula.narrowing());
        ordered.add(formula.narrowing());
        return all;
    }

    /** Drops the bounds that a position breaks. */
    private boolean admit(int[] row) {
        return admit(row.length, Term.variablesOf(row));
    }

    private boolean admit(int length, long[] variables) {
        return bounds.get(length).removeIf(bound -> !bound.holds(variables));
    }

    private boolean isClosed() {
        for (int length : formulas.keySet()) {
            List<Move> moves = formulas.get(length).moves();
            Optional<long[]> leaving = queries.breach(
                    "closed-" + length,
                    "moves from " + Counts.of(length, "number") + " stay among the positions of the proof",
                    holds(length)
                            .and(Term.any(moves.stream()
                                    .map(move -> move.guard()
                                            .and(contains(move.next()).not())))));
            if (leaving.isPresent()) {
                boolean dropped = false;
                for (Move move : moves.stream()
                        .filter(move -> move.guard().holds(leaving.get()))
                        .toList()) {
                    dropped |= admit(
                            move.next().size(),
                            Arrays.copyOf(
                                    arranged(move.next()).stream()
                                            .mapToLong(term -> term.at(leaving.get()))
                                            .toArray(),
                                    Term.VARIABLES));
                }
                if (!dropped) {
                    throw new Undecided(Undecided.Reason.INCONSISTENT, "Z3's position does not bear out its answer");
                }
                return false;
            }
        }
        return true;
    }

    private Term contains(List<Term> row) {
        return Term.all(bounds.get(row.size()).stream()
                .map(bound -> bound.with(0, ordered.contains(bound) ? arranged(row) : row)));
    }

    /** That a position of this length is one of the proof's. */
    Term holds(int length) {
        return Term.all(bounds.get(length).stream()).and(isArranged(length));
    }

    Term isStart(int length) {
        return length < starts.shortest() || length > starts.longest()
                ? Term.FALSE
                : Term.all(Term.position(length).stream().map(number -> number.within(starts.low(), starts.high())))
                        .and(isArranged(length))
                        .and(formulas.get(length).narrowing());
    }

    private Term isArranged(int length) {
        return Term.all(IntStream.range(1, starts.ascending() ? length : 0)
                .mapToObj(at -> Term.variable(at - 1).atMost(Term.variable(at))));
    }

    List<Term> arranged(List<Term> row) {
        return starts.ascending() ? Term.sorted(row) : row;
    }

    Term measure(int length) {
        return measure.apply(length);
    }

    private void findMeasure(SmallPositions small) {
        String stuck = "";
        for (IntFunction<Term> candidate : measures()) {
            Map<Integer, Term> terms =
                    formulas.keySet().stream().collect(Collectors.toMap(length -> length, candidate::apply));
            boolean falls = small.all().stream()
                    .allMatch(played -> played.next().stream()
                            .allMatch(next -> terms.get(next.length).at(Term.variablesOf(next))
                                    < terms.get(played.row().length).at(played.variables())));
            Optional<String> rise = !falls
                    ? Optional.of(stuck)
                    : formulas.keySet().stream()
                            .flatMap(length -> queries
                                    .breach(
                                            "ends-" + length,
                                            "play ends from " + Counts.of(length, "number")
                                                    + ", since each move lowers a measure that has a lower bound",
                                            holds(length)
                                                    .and(Term.any(formulas.get(length).moves().stream()
                                                            .map(move -> move.guard()
                                                                    .and(terms.get(move.next()
                                                                                    .size())
                                                                            .with(0, move.next())
                                                                            .below(terms.get(length))
                                                                            .and(Term.of(LEAST_MEASURE)
                                                                                    .below(terms.get(length)))
                                                                            .not())))))
                                    .map(found -> "; see " + text(found, length))
                                    .stream())
                            .findFirst();
            if (rise.isEmpty()) {
                measure = terms::get;
                return;
            }
            stuck = rise.get();
        }
        throw new Undecided(
                Undecided.Reason.INCONCLUSIVE, "found no measure that every move lowers, so play may not end" + stuck);
    }

    static String text(long[] variables, int length) {
        return Arrays.stream(variables, 0, length).mapToObj(Long::toString).collect(Collectors.joining(",", "(", ")"));
    }

    /** Weighted sums, the plainest first. Those for multisets do not depend on the order. */
    private List<IntFunction<Term>> measures() {
        List<IntFunction<Term>> all = new ArrayList<>(List.of(
                length -> weighted(length, at -> 1),
                length -> weighted(length, at -> -1),
                length -> Term.sum(
                        Term.position(length).stream().map(number -> number.apply(Op.MAX, Term.ZERO.minus(number)))),
                length -> Term.position(length).stream()
                        .reduce((a, b) -> a.apply(Op.MAX, b))
                        .orElse(Term.ZERO)));
        if (!starts.ascending()) {
            all.add(length -> weighted(length, at -> at + 1));
            all.add(length -> weighted(length, at -> length - at));
        }
        if (!starts.ascending() && formulas.size() == 1 && formulas.firstKey() <= 4) {
            int[] weights = {1, 2, 0, -1, 16};
            int length = formulas.firstKey();
            RowSpace.of(Shape.LIST, 0, weights.length - 1)
                    .ofLengths(length, length)
                    .rows()
                    .forEach(choice -> all.add(same -> weighted(length, at -> weights[choice[at]])));
        }
        return all;
    }

    private static Term weighted(int length, IntUnaryOperator weight) {
        return Term.sum(IntStream.range(0, length)
                        .mapToObj(at -> weight.applyAsInt(at) == 1
                                ? Term.variable(at)
                                : Term.of(weight.applyAsInt(at)).apply(Op.MULTIPLY, Term.variable(at))))
                .plus(Term.of(length));
    }
}
