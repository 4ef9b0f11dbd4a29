package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.Term;

/** Guesses formulas for the winning move of the positions of one length. They spare Z3 a quantifier, and are the strategy. */
final class WinningMoves {
    private static final int MOST = 80;
    private static final int MOST_COMPARED = 150;
    private static final int MOST_GUESSES = 60;
    private static final int SMALL = 3000;

    private final int length;
    private final List<Move> moves;
    private final Function<List<Term>, Term> lost;
    private final List<Term> values = new ArrayList<>();
    private final List<Move> chosen = new ArrayList<>();
    private final List<Term> winsByChosen = new ArrayList<>();

    /** @param lost whether a position is said to be lost */
    WinningMoves(int length, List<Move> moves, Term won, Function<List<Term>, Term> lost) {
        this.length = length;
        this.moves = moves;
        this.lost = lost;
        List<Term> row = Term.position(length);
        List<Term> parts = Stream.concat(
                        won.subterms(false).stream(), moves.stream().flatMap(move -> move.first().stream()))
                .filter(term -> !term.isTruth()
                        && !term.isConstant()
                        && term.variables().allMatch(index -> index < length))
                .distinct()
                .limit(24)
                .toList();
        List<Term> bases = new ArrayList<>(row);
        bases.addAll(parts);
        for (Term number : row) {
            Stream.concat(row.stream(), parts.stream())
                    .filter(other -> other != number)
                    .forEach(other -> bases.add(number.minus(other)));
        }
        // Where the rule takes the bits of remainders, so does the move.
        List<Term> remainders =
                parts.stream().filter(part -> part.op() == Op.REMAINDER).toList();
        for (Term number : remainders.isEmpty() ? row : remainders) {
            parts.stream()
                    .filter(part -> part.op().isBitwise())
                    .forEach(part -> bases.addAll(
                            List.of(number.apply(Op.XOR, part), number.minus(number.apply(Op.XOR, part)))));
        }
        LongStream.rangeClosed(0, MOST).forEach(constant -> values.add(Term.of(constant)));
        for (int shift = 0; shift <= 24; shift++) {
            Term offset = Term.of((shift + 1) / 2);
            for (Term base : shift <= 2
                    ? bases
                    : bases.stream()
                            .filter(term -> term.subterms(false).size() <= 3)
                            .toList()) {
                Term near = shift % 2 == 0 ? base.plus(offset) : base.minus(offset);
                values.add(near);
                LongStream.rangeClosed(2, shift <= 4 ? 4 : 0)
                        .forEach(divisor -> values.add(near.apply(Op.FLOOR_DIVIDE, Term.of(divisor))));
            }
        }
    }

    List<Move> chosen() {
        return chosen;
    }

    /** That one of the chosen moves is legal and leads to a lost position. */
    Term oneWins() {
        return Term.any(winsByChosen.stream());
    }

    /** That some move does, for some value of the parameters. */
    Term anyWins() {
        return Term.any(moves.stream().map(this::wins));
    }

    private Term wins(Move move) {
        return move.guard().and(lost.apply(move.next()));
    }

    /** Adds moves until each of these positions has one, largest first, and tells whether it could. */
    boolean cover(List<long[]> positions) {
        List<long[]> open = new ArrayList<>(positions);
        Collections.reverse(open);
        List<Term> wins = moves.stream().map(this::wins).toList();
        while (!open.isEmpty() && chosen.size() < MOST) {
            int stride = 1 + open.size() / MOST_COMPARED;
            List<long[]> compared = IntStream.range(0, open.size())
                    .filter(at -> at % stride == 0)
                    .mapToObj(open::get)
                    .toList();
            Move best = null;
            long most = 0;
            for (int index = 0; index < moves.size(); index++) {
                Term winning = wins.get(index);
                for (List<Term> guess : guesses(moves.get(index), winning, open.get(0))) {
                    long count = compared.stream()
                            .filter(position -> winning.holds(with(position, guess)))
                            .count();
                    best = count > most ? moves.get(index).choosing(guess) : best;
                    most = Math.max(most, count);
                }
            }
            if (best == null) {
                return false;
            }
            Term winning = wins(best);
            chosen.add(best);
            winsByChosen.add(winning);
            open.removeIf(winning::holds);
        }
        return open.isEmpty();
    }

    private List<List<Term>> guesses(Move move, Term wins, long[] position) {
        int parameters = move.first().size();
        if (parameters <= 1) {
            return (parameters == 0
                            ? Stream.of(List.<Term>of())
                            : values.stream().map(List::of))
                    .filter(guess -> wins.holds(with(position, guess)))
                    .limit(4 * MOST_GUESSES)
                    .toList();
        }
        List<List<Term>> guesses = new ArrayList<>();
        if (Arrays.stream(position, 0, length).allMatch(number -> Math.abs(number) <= SMALL)) {
            int[] row = Arrays.stream(position, 0, length)
                    .mapToInt(Math::toIntExact)
                    .toArray();
            new Move(move.place(), move.first(), wins, move.next()).choices(row, SmallPositions.radius(row), choice -> {
                Stream<List<Term>> product = Stream.of(List.of());
                for (int index = 0; index < parameters; index++) {
                    long wanted = choice[Term.FIRST_PARAMETER + index];
                    List<Term> equal = values.stream()
                            .filter(value -> value.at(position) == wanted)
                            .limit(parameters == 2 ? 12 : 4)
                            .toList();
                    product = product.flatMap(head -> equal.stream()
                            .map(last -> Stream.concat(head.stream(), Stream.of(last))
                                    .toList()));
                }
                product.limit(4 * MOST_GUESSES).forEach(guesses::add);
                return guesses.size() < 4 * MOST_GUESSES;
            });
        }
        return guesses;
    }

    private static long[] with(long[] position, List<Term> guess) {
        long[] variables = position.clone();
        for (int index = 0; index < guess.size(); index++) {
            variables[Term.FIRST_PARAMETER + index] = guess.get(index).at(position);
        }
        return variables;
    }
}
