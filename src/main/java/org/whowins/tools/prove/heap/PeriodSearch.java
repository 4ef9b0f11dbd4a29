package org.whowins.tools.prove.heap;

import java.util.Optional;
import java.util.function.LongConsumer;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.heap.HeapRules;
import org.whowins.core.solver.heap.HeapValues;
import org.whowins.core.solver.heap.Octality;
import org.whowins.tools.user.UserGame;

/** Looks for the least period of a heap game's Grundy values. Only in an octal game can it be proved. */
public final class PeriodSearch {
    /** Without a proof to reach, more heaps add little. */
    private static final int MOST_UNPROVED_HEAPS = 1_000_000;

    /** The rest of the time is for the search of a formula. */
    private static final double SHARE_WITHOUT_CODE = 0.25;

    private PeriodSearch() {}

    /**
     * @param progress is told now and then how many heaps are solved
     * @return empty for another kind of game, and for one that is not octal and shows no period, where a formula may still fit
     * @throws Undecided if an octal game shows no period within the budget
     */
    public static Optional<PeriodFinding> run(UserGame game, Budget budget, LongConsumer progress) {
        if (!(game.rules() instanceof HeapRules rules)) {
            return Optional.empty();
        }
        Octality octality = rules.octality().get();
        if (octality instanceof Octality.Shown octal) {
            return Optional.of(ofOctal(game, rules, octal, budget, progress));
        }
        HeapValues values = new HeapValues(rules, Long.MAX_VALUE, progress);
        values.solveTowards(Math.min(game.space().high(), MOST_UNPROVED_HEAPS), budget.share(SHARE_WITHOUT_CODE));
        return seen(game, values, ((Octality.NotShown) octality).why());
    }

    /** The code's own moves are run, since the game's need not be defined beyond its largest heap. */
    private static PeriodFinding ofOctal(
            UserGame game, HeapRules rules, Octality.Shown octal, Budget budget, LongConsumer progress) {
        HeapValues values = new HeapValues(HeapRules.of(octal.code()), Long.MAX_VALUE, progress);
        values.solveTowards(Integer.MAX_VALUE, budget);
        return values.provedPeriod()
                .<PeriodFinding>map(period ->
                        new PeriodFinding.Proved(game, rules.moves(), octal, RepeatingValues.of(period, values)))
                .or(() -> seen(game, values, "Guy and Smith's theorem asks for more heaps"))
                .orElseThrow(() -> new Undecided(
                        Undecided.Reason.INCONCLUSIVE,
                        "the Grundy values of " + octal.code() + " show no period in the first "
                                + Counts.of(values.solved(), "heap")
                                + ". A greater --timeout or more memory gets further"));
    }

    private static Optional<PeriodFinding> seen(UserGame game, HeapValues values, String whyNoProof) {
        return values.seenPeriod()
                .map(period ->
                        new PeriodFinding.Seen(game, RepeatingValues.of(period, values), values.solved(), whyNoProof));
    }
}
