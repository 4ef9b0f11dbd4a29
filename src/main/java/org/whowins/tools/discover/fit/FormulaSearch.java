package org.whowins.tools.discover.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.whowins.core.model.Budget;
import org.whowins.tools.discover.language.Vocabulary;

/** Fits formulas to a small sample, and adds to the sample the positions on which a critic finds them wrong. */
public final class FormulaSearch {
    /** Lost positions are rare, so the sample begins with as many of each outcome: the smallest, and others at random. */
    private static final Choice AT_FIRST = new Choice(20, 60);

    private static final Choice AFTER_A_MISS = new Choice(2, 12);

    /** What misled one vocabulary is likely to mislead the next. */
    private static final Choice FOR_LATER_SEARCHES = new Choice(1, 2);

    /** Enough for the rules of most textbook games, such as the cycle game, in a fraction of a second. */
    private static final long LITTLE_WORK = 40_000;

    /** Each vocabulary gets this much before any gets the next. The last is as much as the memory holds. */
    private static final List<Long> MORE_WORK = List.of(150_000L, 900_000L, 5_400_000L);

    /** A vocabulary that lacks a word fits each sample by another accident, as with a game whose rule counts equal cards. */
    private static final int FEW_FITS = 3;

    private static final int MANY_FITS = 12;

    private record Choice(int smallest, int most) {}

    private final Critic critic;
    private final Random random = new Random(1);
    private final List<Example> sample = new ArrayList<>();

    /** @param examples smallest first */
    public FormulaSearch(List<Example> examples, Critic critic) {
        this.critic = critic;
        for (boolean won : List.of(true, false)) {
            sample.addAll(some(
                    examples.stream().filter(example -> example.won() == won).toList(), AT_FIRST));
        }
    }

    /** Adds a position on which an earlier guess was wrong. */
    public void learn(Example miss) {
        sample.addAll(0, some(List.of(miss), FOR_LATER_SEARCHES));
    }

    /** @throws Budget.Exhausted if the time runs out */
    public Optional<Guess> briefly(Vocabulary vocabulary, Budget budget) {
        return search(vocabulary, LITTLE_WORK, FEW_FITS, budget);
    }

    /** @throws Budget.Exhausted if the time runs out */
    public Optional<Guess> deeply(List<Vocabulary> vocabularies, Budget budget) {
        for (long work : MORE_WORK) {
            for (Vocabulary vocabulary : vocabularies) {
                Optional<Guess> guess = search(vocabulary, work, MANY_FITS, budget);
                if (guess.isPresent()) {
                    return guess;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Guess> search(Vocabulary vocabulary, long work, int mostFits, Budget budget) {
        List<Example> used = new ArrayList<>(sample.subList(0, Math.min(sample.size(), Enumeration.MOST_EXAMPLES / 2)));
        for (int fits = 0; fits < mostFits && used.size() <= Enumeration.MOST_EXAMPLES; fits++) {
            budget.check();
            Optional<Guess> guess = Enumeration.search(vocabulary, used, work, budget);
            if (guess.isEmpty()) {
                break;
            }
            Critic.Review review = critic.review(guess.get());
            if (review.accepted()) {
                return guess;
            }
            if (!used.addAll(some(review.misses(), AFTER_A_MISS))) {
                break;
            }
            sample.addAll(0, some(review.misses(), FOR_LATER_SEARCHES));
        }
        return Optional.empty();
    }

    private List<Example> some(List<Example> all, Choice choice) {
        List<Example> usable =
                new ArrayList<>(all.stream().filter(Enumeration::takes).toList());
        Collections.shuffle(usable.subList(Math.min(choice.smallest, usable.size()), usable.size()), random);
        return usable.subList(0, Math.min(choice.most, usable.size()));
    }
}
