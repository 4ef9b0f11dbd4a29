package org.whowins.tools.refute;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Sampler;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Failure;

/** Compares a rule with the judge on one position after another, and counts the distinct ones. */
final class Examiner<T extends Case> {
    private static final String RULE = "the rule";

    private final Oracle<T> oracle;
    private final Sampler<T> sampler;
    private final Predicate<T> rule;
    private final Predicate<T> given;
    private final Set<T> seen = new HashSet<>();
    private final Map<T, Judgement> contradicted = new HashMap<>();
    private long bySolver;
    private long byCriterion;
    private long unjudged;
    private long gaps;

    Examiner(Oracle<T> oracle, Sampler<T> sampler, Predicate<T> rule, Predicate<T> given) {
        this.oracle = oracle;
        this.sampler = sampler;
        this.rule = rule;
        this.given = given;
    }

    /** Whether the position deserves a try. One on which the condition throws does, so that it gets reported. */
    boolean admits(T position) {
        try {
            return given.test(position);
        } catch (Throwable thrown) {
            return true;
        }
    }

    /** @param swept whether the position comes from a source that repeats none, and so need not be remembered */
    Optional<Failure<T>> examine(T position, boolean swept, Budget budget) {
        String subject = Refuter.CONDITION;
        boolean said;
        try {
            if (!given.test(position)) {
                return Optional.empty();
            }
            subject = RULE;
            said = rule.test(position);
        } catch (Throwable thrown) {
            return Optional.of(new Failure<>(position, subject, thrown));
        }
        Optional<Judgement> truth = oracle.judge(position, budget);
        sampler.tried(position, truth.isPresent());
        count(truth, swept ? !seen.contains(position) : seen.add(position));
        if (truth.isEmpty() || truth.get().firstPlayerWins() == said) {
            return Optional.empty();
        }
        contradicted.put(position, truth.get());
        return Optional.of(new Failure<>(position, RULE, new Disagreement(truth.get())));
    }

    private void count(Optional<Judgement> truth, boolean isNew) {
        int fresh = isNew ? 1 : 0;
        if (truth.isEmpty()) {
            unjudged += fresh;
            gaps++;
        } else if (truth.get().judge() == Judgement.Judge.SOLVER) {
            bySolver += fresh;
        } else {
            byCriterion += fresh;
        }
    }

    /** Who wins a position on which the rule was found wrong. */
    Judgement truthAt(T position) {
        return contradicted.get(position);
    }

    /** Whether the rule names the wrong winner again. The judge is not asked, and nothing is counted. */
    boolean repeats(T position, Judgement truth) {
        try {
            return given.test(position) && rule.test(position) != truth.firstPlayerWins();
        } catch (Throwable thrown) {
            return false;
        }
    }

    /** How often the judge has given up, repeats included. */
    long gaps() {
        return gaps;
    }

    Refutation.Count tally() {
        return new Refutation.Count(bySolver, byCriterion, unjudged);
    }
}
