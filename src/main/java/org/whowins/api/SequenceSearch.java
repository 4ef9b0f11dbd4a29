package org.whowins.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Oracle;
import org.whowins.core.model.Players;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.shrink.BudgetedShrinker;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Failure;
import org.whowins.core.shrink.Shrinking;
import org.whowins.core.shrink.Trace;
import org.whowins.core.shrink.Trial;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;

/** Plays random scripts on a user's structure and on a plain list, whose winner the solver or the criterion names. */
final class SequenceSearch {
    private static final int TRIES = 2000;
    private static final String SUBJECT = "the structure";

    private final Function<int[], ? extends WeightSequence> build;
    private final Oracle<Cycle> oracle = new CycleGame().oracle();

    SequenceSearch(Function<int[], ? extends WeightSequence> build) {
        this.build = build;
    }

    /** @param closing ends the message of the error that a failure is thrown as */
    void run(long seed, String closing) {
        BudgetedShrinker<EditScript> shrinker = new BudgetedShrinker<>(
                new ScriptShrinker(),
                script -> script.start().length() + 3 * script.edits().size(),
                () -> false);
        Trace<EditScript> trace =
                Trial.run(Shrinking.arbitrary(SequenceSearch::draw, shrinker), TRIES, seed, this::play);
        trace.last().ifPresent(failure -> {
            throw new AssertionError(
                    (failure.threw()
                                    ? "The structure threw " + failure.cause()
                                    : failure.said() + "\nIn truth:           " + failure.truth())
                            + "\n\n"
                            + new Counterexample.Note(
                                    "The script (" + shrinker.standing() + "), in the contest format with ranks from 1",
                                    failure.position().text())
                            + new Counterexample.Note(
                                    "Trace, from the first failure", Counterexample.steps(trace.positions()))
                            + closing,
                    failure.threw() ? failure.cause() : null);
        });
    }

    private static EditScript draw(Random random) {
        int roll = random.nextInt(200);
        int size = roll < 100 ? 6 : roll < 180 ? 40 : roll < 199 ? 300 : 2000;
        return Scripts.upTo(random, size, 2 * size, random.nextBoolean() ? 3 : CycleGame.MAX_WEIGHT);
    }

    private Optional<Failure<EditScript>> play(EditScript script) {
        List<Integer> weights = new ArrayList<>(script.start().weights());
        WeightSequence sequence = null;
        Budget budget = Budget.unlimited();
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
                return Optional.of(new Failure<>(script, SUBJECT, thrown));
            }
            Cycle cycle = new Cycle(weights);
            Judgement truth = oracle.judge(cycle, budget).orElseThrow();
            if (said != truth.firstPlayerWins()) {
                String when = edits == 0 ? "At the start" : "With edit " + edits;
                return Optional.of(new Failure<>(
                        script,
                        SUBJECT,
                        new Disagreement(
                                when + " the cycle is " + cycle + ".\nThe structure says: " + Players.winner(said),
                                truth.toString())));
            }
        }
        return Optional.empty();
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
