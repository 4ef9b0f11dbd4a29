package org.whowins.tools.prove.heap;

import java.util.Optional;
import java.util.function.LongConsumer;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.solver.heap.HeapRules;
import org.whowins.core.solver.heap.HeapValues;
import org.whowins.core.solver.heap.OctalCode;

/** Looks for the least period of a heap game's Grundy values. Only in an octal game can it be proved. */
public final class PeriodSearch {
    /** Without a proof to reach, more heaps add little. */
    private static final int MOST_UNPROVED_HEAPS = 1_000_000;

    /** The rest of the time is for the search of a formula. */
    private static final double SHARE_WITHOUT_CODE = 0.25;

    private PeriodSearch() {}

    /**
     * @param progress is told now and then how many heaps are solved
     * @return empty if the game is not known to be octal and shows no period, so that a formula may still fit
     * @throws Undecided if an octal game shows no period within the budget
     */
    public static Optional<PeriodFinding> run(RowGame<?> game, HeapRules rules, Budget budget, LongConsumer progress) {
        Optional<OctalCode> code = rules.code().get();
        if (code.isPresent()) {
            return Optional.of(ofOctal(game, rules, code.get(), budget, progress));
        }
        HeapValues values = new HeapValues(rules, Long.MAX_VALUE, progress);
        values.solveTowards(Math.min(game.space().high(), MOST_UNPROVED_HEAPS), budget.share(SHARE_WITHOUT_CODE));
        return seen(game, values, "the game's moves are not shown to be those of an octal code");
    }

    /** The code's own moves are run, since the game's need not be defined beyond its largest heap. */
    private static PeriodFinding ofOctal(
            RowGame<?> game, HeapRules rules, OctalCode code, Budget budget, LongConsumer progress) {
        HeapValues values = new HeapValues(HeapRules.of(code), Long.MAX_VALUE, progress);
        values.solveTowards(Integer.MAX_VALUE, budget);
        return values.provedPeriod()
                .<PeriodFinding>map(period ->
                        new PeriodFinding.Proved(game, rules.moves(), code, RepeatingValues.of(period, values)))
                .or(() -> seen(game, values, "Guy and Smith's theorem asks for more heaps"))
                .orElseThrow(() -> new Undecided(
                        Undecided.Reason.INCONCLUSIVE,
                        "the Grundy values of " + code + " show no period in the first "
                                + Counts.of(values.solved(), "heap")
                                + ". A greater --timeout or more memory gets further"));
    }

    private static Optional<PeriodFinding> seen(RowGame<?> game, HeapValues values, String whyNoProof) {
        return values.seenPeriod()
                .map(period ->
                        new PeriodFinding.Seen(game, RepeatingValues.of(period, values), values.solved(), whyNoProof));
    }
}
