package org.whowins.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.whowins.engine.BudgetedShrinker;
import org.whowins.engine.Shrinking;
import org.whowins.engine.Trial;
import org.whowins.engine.TrialResult;
import org.whowins.game.Judgement;
import org.whowins.game.Players;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.refute.Explanation;

/** Plays random scripts on a user's structure and on a plain list, whose winner the solver or the criterion names. */
final class SequenceSearch {
    private static final int TRIES = 2000;

    record Fault(String text, Optional<Throwable> thrown) {}

    private final Function<int[], ? extends WeightSequence> build;
    private final CycleGame arena = new CycleGame();
    private Optional<Fault> latest = Optional.empty();

    SequenceSearch(Function<int[], ? extends WeightSequence> build) {
        this.build = build;
    }

    Optional<Fault> run(long seed) {
        BudgetedShrinker<EditScript> shrinker = new BudgetedShrinker<>(
                new ScriptShrinker(),
                script -> script.start().length() + 3 * script.edits().size(),
                () -> false);
        TrialResult<EditScript> result = Trial.random(
                        Shrinking.arbitrary(SequenceSearch::draw, shrinker), TRIES, seed, this::holds)
                .run();
        result.thrown().ifPresent(fault -> {
            throw new IllegalStateException("cannot judge " + result.shrunk(), fault);
        });
        return latest.map(fault -> new Fault(
                fault.text() + "\n\n"
                        + Explanation.block(
                                "The script (" + shrinker.standing() + "), in the contest format with ranks from 1",
                                result.shrunk().text())
                        + Explanation.block("Trace, from the first failure", Explanation.steps(result.trace())),
                fault.thrown()));
    }

    private static EditScript draw(Random random) {
        int roll = random.nextInt(200);
        int size = roll < 100 ? 6 : roll < 180 ? 40 : roll < 199 ? 300 : 2000;
        return Scripts.upTo(random, size, 2 * size, random.nextBoolean() ? 3 : CycleGame.MAX_WEIGHT);
    }

    /** Shrinking keeps to the way in which the first script failed. */
    private boolean holds(EditScript script) {
        Optional<Fault> fault = play(script)
                .filter(now -> latest.map(before -> before.thrown()
                                .map(Object::getClass)
                                .equals(now.thrown().map(Object::getClass)))
                        .orElse(true));
        latest = fault.or(() -> latest);
        return fault.isEmpty();
    }

    private Optional<Fault> play(EditScript script) {
        List<Integer> weights = new ArrayList<>(script.start().weights());
        WeightSequence sequence = null;
        for (int edits = 0; edits <= script.edits().size(); edits++) {
            boolean said;
            try {
                if (edits == 0) {
                    sequence = build.apply(script.start().toArray());
                } else {
                    apply(script.edits().get(edits - 1), sequence, weights);
                }
                said = sequence.firstPlayerWins();
            } catch (Throwable thrown) {
                return Optional.of(new Fault(when(edits) + " the structure threw " + thrown, Optional.of(thrown)));
            }
            Cycle cycle = new Cycle(weights);
            Judgement truth = arena.judge(cycle);
            if (said != truth.firstPlayerWins()) {
                return Optional.of(new Fault(
                        when(edits) + " the cycle is " + cycle + ".\nThe structure says: " + Players.winner(said)
                                + "\nIn truth:           " + truth,
                        Optional.empty()));
            }
        }
        return Optional.empty();
    }

    private static String when(int edits) {
        return edits == 0 ? "At the start" : "With edit " + edits;
    }

    private static void apply(Edit edit, WeightSequence sequence, List<Integer> weights) {
        edit.applyTo(weights);
        switch (edit.kind()) {
            case CHANGE -> sequence.change(edit.rank() - 1, edit.weight());
            case INSERT -> sequence.insert(edit.rank() - 1, edit.weight());
            case DELETE -> sequence.delete(edit.rank() - 1);
        }
    }
}
