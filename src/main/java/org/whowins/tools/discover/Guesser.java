package org.whowins.tools.discover;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.tools.discover.fit.Critic;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.discover.fit.FormulaSearch;
import org.whowins.tools.discover.fit.Guess;
import org.whowins.tools.discover.fit.PeriodicTable;
import org.whowins.tools.discover.language.Family;
import org.whowins.tools.discover.language.Lexicon;
import org.whowins.tools.discover.language.Names;
import org.whowins.tools.user.UserGame;

/** Offers the plainest rule that it finds for a game's solved positions. It sees only the moves. */
final class Guesser {
    /** A rule of so few characters is not worth improving. */
    private static final int SHORT_ENOUGH = 48;

    /** A table that repeats is easy to read and to prove, so only a formula of so few symbols takes its place. */
    private static final int FEW_SYMBOLS = 14;

    /** A table longer than this may hide a sum of heaps, each with a short period. */
    private static final int LONG_TABLE = 4 * SHORT_ENOUGH;

    /** A reader takes in a symbol as slowly as so many characters. */
    private static final int CHARACTERS_PER_SYMBOL = 10;

    /** So many of the withheld positions that a guess fails on are given up to be fitted. */
    private static final int LEARNT_PER_MISS = 2;

    private static final Set<Family> PLAIN = Set.of();
    private static final Set<Family> COUNTS = Set.of(Family.COUNTS);
    private static final Set<Family> ORDER = Set.of(Family.ORDER);
    private static final Set<Family> PRODUCTS = Set.of(Family.COUNTS, Family.PRODUCTS);
    private static final Set<Family> BITS = Set.of(Family.COUNTS, Family.BITS);
    private static final Set<Family> CLASSICS = Set.of(Family.COUNTS, Family.CLASSICS);
    private static final Set<Family> ALL = Set.of(Family.values());

    private final UserGame game;
    private final Examples examples;
    private final Names names;
    private final Lexicon lexicon;
    private final Budget budget;
    private final FormulaSearch formulas;

    /** @param budget for all its guesses together */
    Guesser(UserGame game, Examples examples, Budget budget) {
        this.game = game;
        this.examples = examples;
        this.budget = budget;
        names = new Names(game.vocabulary(), game.space());
        lexicon = names.lexicon();
        formulas = new FormulaSearch(examples.box(), this::review);
    }

    /** As {@code refute} takes it. */
    String java(Guess guess) {
        return lexicon.java(guess.rule());
    }

    /** Adds a position on which the last guess was wrong. */
    void learn(Example miss) {
        examples.learn(miss);
        formulas.learn(miss);
    }

    /** Empty if none fits, or the time has run out. */
    Optional<Guess> guess() {
        return names.list().isPresent() ? forLists(names.list().get()) : forTuples();
    }

    private Optional<Guess> forTuples() {
        Optional<Guess> table = inTime(() -> table().or(() -> examples.enlarge(budget) ? table() : Optional.empty()));
        Optional<Guess> best =
                improved(table, List.of(PLAIN, COUNTS), formula -> table.isEmpty() || formula.cost() <= FEW_SYMBOLS);
        if (names.own().size() > 1 && isLongerThan(best, LONG_TABLE)) {
            best = plainer(best, inTime(() -> heaps().ofTuple(names.own()).filter(this::isAccepted)));
        }
        return best.or(() -> deeply(List.of(PLAIN, COUNTS, PRODUCTS, BITS, CLASSICS, ALL)));
    }

    /** A sum of heaps has a reason to be true, so it goes before all but the shortest formulas. */
    private Optional<Guess> forLists(ListVariable list) {
        Optional<Guess> plain = improved(Optional.empty(), List.of(PLAIN), any -> true);
        if (!isLongerThan(plain, SHORT_ENOUGH)) {
            return plain;
        }
        Optional<Guess> sum =
                inTime(() -> heaps().ofList(list, names.own(), examples.box()).filter(this::isAccepted));
        if (sum.isPresent()) {
            return improved(
                    sum, List.of(COUNTS), formula -> formula.cost() < sum.get().cost());
        }
        return improved(plain, List.of(COUNTS, ORDER, BITS), any -> true)
                .or(() -> deeply(List.of(COUNTS, ORDER, PRODUCTS, BITS, CLASSICS, ALL)));
    }

    /** A first fit may be an accident, so each vocabulary gets a brief try until the rule is short. */
    private Optional<Guess> improved(Optional<Guess> first, List<Set<Family>> vocabularies, Predicate<Guess> welcome) {
        Optional<Guess> best = first;
        for (Set<Family> families : vocabularies) {
            if (isLongerThan(best, SHORT_ENOUGH)) {
                best = plainer(
                        best,
                        inTime(() -> formulas.briefly(names.vocabulary(families), budget))
                                .filter(welcome));
            }
        }
        return best;
    }

    private Optional<Guess> deeply(List<Set<Family>> vocabularies) {
        return inTime(() ->
                formulas.deeply(vocabularies.stream().map(names::vocabulary).toList(), budget));
    }

    private Optional<Guess> table() {
        return PeriodicTable.guess(lexicon, names.own(), examples.box(), this::isAccepted, budget);
    }

    private HeapSum heaps() {
        return new HeapSum(lexicon, examples::grundy, budget);
    }

    private Optional<Guess> inTime(Supplier<Optional<Guess>> search) {
        try {
            budget.check();
            return search.get();
        } catch (Budget.Exhausted outOfTime) {
            return Optional.empty();
        }
    }

    private boolean isLongerThan(Optional<Guess> guess, int characters) {
        return guess.map(found -> java(found).length() > characters).orElse(true);
    }

    private Optional<Guess> plainer(Optional<Guess> one, Optional<Guess> other) {
        return Stream.concat(one.stream(), other.stream())
                .min(Comparator.comparingInt(guess ->
                        CHARACTERS_PER_SYMBOL * guess.cost() + java(guess).length()));
    }

    private boolean isAccepted(Guess guess) {
        return review(guess).accepted();
    }

    /** The fitted positions come first, so that few of the others are spent on guesses that are plainly wrong. */
    private Critic.Review review(Guess guess) {
        List<Example> fitted = Stream.of(examples.box(), examples.learnt())
                .flatMap(some -> guess.misses(some, lexicon).stream())
                .toList();
        if (!fitted.isEmpty()) {
            return Critic.Review.of(fitted);
        }
        Critic.Review beyond = Critic.Review.of(guess.misses(examples.withheld(), lexicon).stream()
                .limit(LEARNT_PER_MISS)
                .toList());
        if (beyond.accepted() && names.list().isPresent()) {
            beyond = new LostLists(game, examples).review(lexicon.code(guess.rule()), budget);
        }
        beyond.misses().forEach(examples::learn);
        return beyond;
    }
}
