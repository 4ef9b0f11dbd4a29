package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Solutions;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.lists.ListArguments;
import org.whowins.tools.user.formula.Move;

/** Guesses formulas for the winning move of one stage. They spare Z3 a quantifier, and are the strategy. */
final class WinningMoves {
    private static final int MOST_REPLIES = 80;

    /** Guesses are ranked by how many of this many positions they win. */
    private static final int MOST_COMPARED = 150;

    private static final int MOST_GUESSES = 240;

    /** The choices of a move with several parameters are listed only from a position this small. */
    private static final int SMALL = 3000;

    private final Stage stage;
    private final RuleInPlay said;
    private final Budget budget;
    private final List<Num> values;
    private final Point point = new Point();
    private final Map<Move, Truth> wins = new IdentityHashMap<>();
    /** The arguments to try for a move, unless they are too many to list. */
    private final Map<Move, List<List<Num>>> listed = new IdentityHashMap<>();

    private final List<Proof.Reply> chosen = new ArrayList<>();
    private final List<long[]> seen = new ArrayList<>();

    WinningMoves(Stage stage, RuleInPlay said, Budget budget) {
        this.stage = stage;
        this.said = said;
        this.budget = budget;
        if (stage.position() instanceof AnyPosition.OfAnyLength any) {
            ListArguments arguments = new ListArguments(any.list(), said.won(stage));
            stage.moves().forEach(move -> listed.put(move, arguments.of(move)));
            values = List.of();
        } else {
            values = Arguments.of(stage, said.won(stage));
            stage.moves().stream()
                    .filter(move -> move.parameters().size() <= 1)
                    .forEach(move -> listed.put(
                            move,
                            move.parameters().isEmpty()
                                    ? List.of(List.of())
                                    : values.stream().map(List::of).toList()));
        }
        stage.moves().forEach(move -> wins.put(move, wins(move)));
    }

    List<Proof.Reply> chosen() {
        return List.copyOf(chosen);
    }

    /** That one of the chosen moves is legal and leads to a lost position. */
    Truth oneWins() {
        return Truth.any(chosen.stream().map(reply -> wins(reply.played())));
    }

    private Truth wins(Move move) {
        return move.guard().and(said.lost(move.next()));
    }

    /** Adds moves until each of these positions has one, the last first, and tells whether it could. */
    boolean cover(List<long[]> positions) {
        seen.addAll(positions);
        List<long[]> open = new ArrayList<>(positions);
        Collections.reverse(open);
        while (!open.isEmpty() && chosen.size() < MOST_REPLIES) {
            budget.check();
            Optional<Proof.Reply> best = best(guesses(open.get(0)), open);
            if (best.isEmpty()) {
                return false;
            }
            chosen.add(best.get());
            open.removeIf(row -> winsBy(best.get(), stage.position().at(point, row)));
        }
        return open.isEmpty();
    }

    /** One position cannot tell a formula from an accident, so then the earlier ones decide. */
    private Optional<Proof.Reply> best(List<Proof.Reply> guesses, List<long[]> open) {
        List<long[]> positions = open.size() > 1 ? open : seen;
        int[] won = new int[guesses.size()];
        for (int at = 0; at < positions.size(); at += 1 + positions.size() / MOST_COMPARED) {
            stage.position().at(point, positions.get(at));
            for (int guess = 0; guess < won.length; guess++) {
                won[guess] += winsBy(guesses.get(guess), point) ? 1 : 0;
            }
        }
        return IntStream.range(0, won.length)
                .boxed()
                .min(Comparator.comparing(guess -> -won[guess]))
                .map(guesses::get);
    }

    private boolean winsBy(Proof.Reply reply, Point there) {
        List<Variable> parameters = reply.move().parameters();
        for (int at = 0; at < parameters.size(); at++) {
            long value = there.value(reply.arguments().get(at));
            if (Interval.of(value).meet(parameters.get(at).range()).isEmpty()) {
                return false;
            }
            there.set(parameters.get(at), value);
        }
        return there.holds(wins.get(reply.move()));
    }

    /** Replies that win from one position. */
    private List<Proof.Reply> guesses(long[] row) {
        stage.position().at(point, row);
        Map<Long, List<Num>> byValue = values.stream().collect(Collectors.groupingBy(point::value));
        List<Proof.Reply> guesses = new ArrayList<>();
        for (Move move : stage.moves()) {
            if (listed.containsKey(move)) {
                listed.get(move).stream()
                        .map(arguments -> new Proof.Reply(move, arguments))
                        .filter(reply -> winsBy(reply, point))
                        .limit(MOST_GUESSES)
                        .forEach(guesses::add);
            } else if (Arrays.stream(row).allMatch(number -> Math.abs(number) <= SMALL)) {
                guesses.addAll(withSeveralParameters(move, byValue));
            }
        }
        return guesses;
    }

    /** For each winning choice, the first few formulas that have each parameter's value. */
    private List<Proof.Reply> withSeveralParameters(Move move, Map<Long, List<Num>> byValue) {
        int each = move.parameters().size() == 2 ? 12 : 4;
        List<Proof.Reply> guesses = new ArrayList<>();
        new Solutions(point, move.parameters(), wins.get(move)).each(() -> {
            Stream<List<Num>> product = Stream.of(List.of());
            for (Variable parameter : move.parameters()) {
                List<Num> equal = byValue.getOrDefault(point.value(parameter), List.of());
                product = product.flatMap(head -> equal.stream()
                        .limit(each)
                        .map(last ->
                                Stream.concat(head.stream(), Stream.of(last)).toList()));
            }
            product.limit(MOST_GUESSES).forEach(arguments -> guesses.add(new Proof.Reply(move, arguments)));
            budget.spend(1);
            return guesses.size() < MOST_GUESSES;
        });
        return guesses;
    }
}
