package org.whowins.tools.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.report.PlotPicture;
import org.whowins.core.solver.heap.HeapRules;

/** The Grundy values of a heap game's single heaps from 0 up, whether or not those are starting positions. */
record SingleHeaps(int[] values) {
    /** As far as the largest heap of the tables. Empty for another kind of game. */
    static Optional<SingleHeaps> of(List<? extends GameTable<?>> tables) {
        GameTable<?> first = tables.get(0);
        if (!(first.game().rules() instanceof HeapRules)) {
            return Optional.empty();
        }
        int largest =
                tables.stream().mapToInt(table -> table.box().high()).max().orElseThrow();
        Budget budget = Budget.unlimited();
        return Optional.of(new SingleHeaps(IntStream.rangeClosed(0, largest)
                .map(heap -> first.solver().grundy(new int[] {heap}, budget).orElseThrow())
                .toArray()));
    }

    TableSection plot() {
        String title = "The Grundy values of the heaps from 0 to " + Counts.of(values.length - 1);
        return new TableSection(title, "", "", "", "", List.of(PlotPicture.dots("heap", "Grundy value", values)));
    }
}
