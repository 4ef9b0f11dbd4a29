package org.whowins.tools.stress.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.text.BadInput;
import org.whowins.tools.stress.Protocol;

/**
 * Who wins a test: by the user's rule if there is one, and otherwise by the game's own judge.
 *
 * @param space what a program has to cope with; a multiset's numbers may come in any order
 * @param solved the solver's answers, which its own memo may forget
 */
public record Oracle<T extends Row>(
        RowGame<T> game, Optional<Predicate<T>> rule, RowSpace space, Map<T, Optional<Judgement>> solved) {
    /** Many tests are proposed, and another can replace one that is hard. */
    private static final long WORK_PER_TEST = 1_000_000;

    public Oracle(RowGame<T> game, Optional<Predicate<T>> rule, RowSpace space) {
        this(game, rule, space, new HashMap<>());
    }

    /** Empty for a row that is no test, or that nobody can judge. */
    Optional<Boolean> wins(int[] row) {
        if (!space.contains(space.arranged(row.clone()))) {
            return Optional.empty();
        }
        T position = game.position(row);
        return rule.map(given -> given.test(position))
                .or(() -> (game.oracle().hasCriterion()
                                ? judged(position)
                                : solved.computeIfAbsent(position, this::judged))
                        .map(Judgement::firstPlayerWins));
    }

    private Optional<Judgement> judged(T position) {
        return game.oracle().judge(position, Budget.unlimited().limitedToWork(WORK_PER_TEST));
    }

    boolean reachesTheBounds() {
        return rule.isPresent() || game.oracle().hasCriterion();
    }

    /** @throws BadInput if the solver reaches this position, and contradicts the rule */
    Protocol.Truth truth(int[] row) {
        T position = game.position(row);
        boolean wins = wins(row).orElseThrow();
        Optional<Judgement> judged = row.length > RowDraw.LONGEST && rule.isPresent()
                ? Optional.empty()
                : game.oracle().judge(position, Budget.unlimited());
        if (judged.filter(truth -> truth.firstPlayerWins() != wins).isPresent()) {
            throw new BadInput(
                    "--rule is wrong on " + position + ", where " + judged.get() + ". The program may be right.");
        }
        return new Protocol.Truth(
                position,
                judged.orElse(new Judgement(wins, Judgement.Judge.RULE)),
                judged.isPresent() ? game.oracle().line(position, Budget.unlimited()) : List.of());
    }
}
