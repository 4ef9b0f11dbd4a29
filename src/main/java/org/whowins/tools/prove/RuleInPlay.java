package org.whowins.tools.prove;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Shape;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.lists.OrderFree;
import org.whowins.tools.user.compiler.RowRule;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Who is said to win each position that play reaches. A user's rule speaks of starting positions only, so this is the first of
 * some widenings of it that fits the solved samples. It is only a guess: the induction proves it, and then that it agrees with
 * the rule at the start.
 */
final class RuleInPlay {
    /** More exceptions than this show a pattern that single positions will not mend. */
    private static final int MOST_EXCEPTIONS = 4;

    /** Leaving numbers out gives a case for each subset. */
    private static final int LONGEST_THINNED = 4;

    private static final double SHARE_OF_GUESSING = 0.4;
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Play play;
    private final Statement statement;
    private final Map<Stage, Truth> won = new IdentityHashMap<>();
    private final Map<Stage, Boolean> symmetric = new IdentityHashMap<>();

    /** @throws Undecided if no widening fits */
    RuleInPlay(Play play, Samples samples, Queries queries) {
        this.play = play;
        statement = play.statement();
        for (Stage stage : play.stages()) {
            List<Widening.Solved> solved = samples.solved().stream()
                    .filter(one -> play.stage(one.row().length) == stage)
                    .toList();
            won.put(stage, choose(stage, solved, queries.budget()));
            Unreadable.unless(play.maySay(won(stage)), "the rule depends on the order of a multiset's numbers");
            symmetric.put(stage, play.isMultiset() && isSymmetric(stage, queries));
        }
    }

    Truth won(Stage stage) {
        return won.get(stage);
    }

    /** Sorting is hard on a solver, so it is left out where the order does not matter. */
    Truth won(RowTerm row) {
        Stage stage = play.stage(row);
        return stage.position()
                .as(symmetric.get(stage) ? row : play.arranged(row))
                .of(won(stage));
    }

    Truth lost(RowTerm row) {
        return won(row).not();
    }

    /** Whether a reader can tell who wins these positions by running the user's rule. */
    boolean isTheRule(Stage stage, Truth among, Queries queries) {
        return reading(stage.position().row())
                .filter(rule -> rule.result() == won(stage))
                .flatMap(rule -> queries.briefly(
                        PATIENCE,
                        quick -> quick.example("the rule has a fault in play", among.and(rule.fault()))
                                .isEmpty()))
                .orElse(false);
    }

    private Optional<Truth> rule(RowTerm inPlay) {
        return reading(inPlay).map(Reading::result);
    }

    /** The user's rule on a row that need not be a starting position; empty where it has no meaning. */
    private Optional<Reading<Truth>> reading(RowTerm inPlay) {
        RowTerm row = statement.game().isPartizan() ? ((RowTerm.Fixed) inPlay).from(1) : inPlay;
        Shape shape = statement.starts().shape();
        boolean fits = shape.hasAnyLength()
                ? row.length() != Num.of(shape.firstOther())
                : row.length() == Num.of(shape.names().size());
        return fits ? Optional.of(statement.rule().read(row, Overflow.IS_A_FAULT)) : Optional.empty();
    }

    private Truth choose(Stage stage, List<Widening.Solved> solved, Budget budget) {
        if (statement.hints().inPlay().isPresent()) {
            return given(stage, statement.hints().inPlay().get(), solved);
        }
        Truth rule = rule(stage.position().row()).orElse(stage.winsWhenStuck());
        Truth moves = Truth.any(stage.moves().stream().map(Move::firstIsLegal));
        List<Supplier<Optional<Truth>>> widenings = stage.position() instanceof AnyPosition.OfAnyLength any
                ? List.of(
                        () -> Optional.of(rule),
                        () -> Optional.of(unlessEmpty(stage, rule)),
                        () -> withoutSpentNumbers(any, unlessEmpty(stage, rule)),
                        () -> guessed(stage, solved, budget.share(SHARE_OF_GUESSING)))
                : List.of(
                        () -> Optional.of(rule),
                        () -> withExceptions(stage, rule, solved),
                        () -> Optional.of(moves.choose(rule, stage.winsWhenStuck())),
                        () -> withoutSpentNumbers(stage),
                        () -> guessed(stage, solved, budget.share(SHARE_OF_GUESSING)));
        return widenings.stream()
                .flatMap(widening -> widening.get().stream())
                .filter(guess -> misses(stage, guess, solved).isEmpty())
                .findFirst()
                .orElseThrow(() -> tooWeak(misses(stage, rule, solved).get(0)));
    }

    private Truth given(Stage stage, RowRule inPlay, List<Widening.Solved> solved) {
        Truth won = inPlay.read(stage.position().row(), Overflow.IS_A_FAULT).result();
        for (Widening.Solved missed : misses(stage, won, solved)) {
            throw new Undecided(Undecided.Reason.INCONCLUSIVE, inPlay.role() + " is wrong at " + describe(missed));
        }
        return won;
    }

    private Optional<Truth> guessed(Stage stage, List<Widening.Solved> solved, Budget budget) {
        return statement
                .hints()
                .widening()
                .guess(statement, solved, budget)
                .map(text -> RowRule.compile(
                        "the rule in play", text, statement.game().vocabularyInPlay()))
                .map(guess ->
                        guess.read(stage.position().row(), Overflow.IS_A_FAULT).result());
    }

    private String describe(Widening.Solved solved) {
        return play.text(Rows.asLongs(solved.row())) + ", where the player to move "
                + (solved.won() ? "wins" : "loses");
    }

    private static List<Widening.Solved> misses(Stage stage, Truth guess, List<Widening.Solved> solved) {
        Point point = new Point();
        return solved.stream()
                .filter(one -> stage.position().at(point, one.row()).holds(guess) != one.won())
                .toList();
    }

    Undecided tooWeak(Widening.Solved missed) {
        return new Undecided(
                Undecided.Reason.INCONCLUSIVE,
                "the induction needs a rule for all positions in play, such as " + describe(missed)
                        + "; give one with --in-play");
    }

    private static Optional<Truth> withExceptions(Stage stage, Truth rule, List<Widening.Solved> solved) {
        List<Widening.Solved> missed = misses(stage, rule, solved);
        if (missed.size() > MOST_EXCEPTIONS) {
            return Optional.empty();
        }
        Truth patched = rule;
        for (Widening.Solved one : missed) {
            List<Variable> numbers = stage.position().variables();
            Truth there = Truth.all(IntStream.range(0, numbers.size())
                    .mapToObj(at -> numbers.get(at).is(Num.of(one.row()[at]))));
            patched = there.choose(Truth.of(one.won()), patched);
        }
        return Optional.of(patched);
    }

    /** A pile that has fallen below the starting bound, as to 0, often counts as gone. */
    private Optional<Truth> withoutSpentNumbers(Stage stage) {
        List<Variable> numbers = stage.position().variables();
        int others = numbers.size() - play.leading();
        return statement.starts().shape().hasAnyLength() && others >= 0 && others <= LONGEST_THINNED
                ? Optional.of(onKept(
                        List.copyOf(numbers.subList(0, play.leading())),
                        numbers.subList(play.leading(), numbers.size()),
                        stage.winsWhenStuck()))
                : Optional.empty();
    }

    private Optional<Truth> withoutSpentNumbers(AnyPosition.OfAnyLength position, Truth rule) {
        RowTerm.Open whole = position.row();
        RowTerm kept =
                new RowTerm.Filtered(whole, Num.of(statement.starts().low()).atMost(whole.entry()));
        return OrderFree.holds(position.list(), rule)
                ? Optional.of(position.as(kept).of(rule))
                : Optional.empty();
    }

    private static Truth unlessEmpty(Stage stage, Truth rule) {
        return stage.position().row().length().is(Num.ZERO).choose(stage.winsWhenStuck(), rule);
    }

    private Truth onKept(List<Num> kept, List<Variable> rest, Truth ifNone) {
        if (rest.isEmpty()) {
            return rule(new RowTerm.Fixed(kept)).orElse(ifNone);
        }
        List<Variable> later = rest.subList(1, rest.size());
        return rest.get(0)
                .below(Num.of(statement.starts().low()))
                .choose(
                        onKept(kept, later, ifNone),
                        onKept(
                                Stream.concat(kept.stream(), Stream.of(rest.get(0)))
                                        .toList(),
                                later,
                                ifNone));
    }

    /** A swap and a rotation generate every order. */
    private boolean isSymmetric(Stage stage, Queries queries) {
        AnyPosition position = stage.position();
        if (position.variables().size() - play.leading() < 2) {
            return true;
        }
        List<Num> swapped = new ArrayList<>(position.variables());
        List<Num> rotated = new ArrayList<>(position.variables());
        Collections.swap(swapped, play.leading(), play.leading() + 1);
        Collections.rotate(rotated.subList(play.leading(), rotated.size()), 1);
        Truth differs = Truth.any(Stream.of(swapped, rotated)
                .map(order -> position.as(new RowTerm.Fixed(order))
                        .of(won(stage))
                        .iff(won(stage))
                        .not()));
        String words = "who is said to win does not depend on the order of " + position.describe();
        return queries.briefly(
                        PATIENCE,
                        quick -> quick.breach("order-" + position.label(), words, differs)
                                .isEmpty())
                .orElse(false);
    }
}
