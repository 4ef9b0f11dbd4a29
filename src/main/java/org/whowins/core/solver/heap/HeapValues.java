package org.whowins.core.solver.heap;

import java.util.Optional;
import java.util.function.LongConsumer;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;

/** The Grundy value of any single heap: from a table that grows as far as is asked, or until a period is proved. */
public final class HeapValues {
    /** A value takes four, and the search for a period two more. */
    private static final int BYTES_PER_HEAP = 6;

    private static final int MOST_HEAPS = 1 << 30;

    /** A table this small is filled sooner than a game is proved to be octal. */
    private static final int QUICKLY_SOLVED = 1 << 12;

    /** The table grows by a quarter between two searches for a period. */
    private static final int SEARCHES_PER_SIZE = 4;

    /** So near to the heap asked for, the table leaps there, since a last doubling would need memory for both. */
    private static final int LONGEST_LEAP = 8;

    /** So many looks at a move take about as long as a unit of the plain solver's work. */
    static final int LOOKS_PER_WORK = 16;

    private static final int HEAPS_BETWEEN_REPORTS = 1 << 8;

    private final HeapRules rules;
    private final GrundyTable table;
    private final long mostBytes;
    private final LongConsumer progress;
    private Optional<Period> proved = Optional.empty();
    private int searchedAt;

    /** @param progress is told now and then how many heaps are solved */
    public HeapValues(HeapRules rules, long mostBytes, LongConsumer progress) {
        this.rules = rules;
        this.table = new GrundyTable(rules.moves());
        this.mostBytes = Math.min(mostBytes, Runtime.getRuntime().maxMemory() / 3 * 2);
        this.progress = progress;
    }

    /** @throws Budget.Exhausted past the budget or the memory; the heaps solved so far are kept */
    public int of(int heap, Budget budget) {
        if (!knows(heap)) {
            growTo(heap, budget);
        }
        return known(heap);
    }

    /** Solves heaps up to this one as far as the budget and the memory allow, and tells whether its value is known. */
    public boolean solveTowards(int heap, Budget budget) {
        try {
            of(Math.min(heap, mostHeaps() - 1), budget);
            return knows(heap);
        } catch (Budget.Exhausted limit) {
            return false;
        }
    }

    /** How many heaps were solved one by one, the empty one among them. */
    public int solved() {
        return table.size();
    }

    /** The least period and preperiod, if the heaps solved so far prove them by Guy and Smith's theorem. */
    public Optional<Period> provedPeriod() {
        if (proved.isEmpty() && searchedAt < table.size()) {
            searchedAt = table.size();
            proved = rules.octality()
                    .get()
                    .ifShown()
                    .flatMap(code -> table.shortestPeriod(period -> code.valuesToProve(period) <= searchedAt));
        }
        return proved;
    }

    /** A period of the heaps solved so far, which larger ones need not keep. */
    public Optional<Period> seenPeriod() {
        return table.seenPeriod();
    }

    /** The most heaps that the memory holds. */
    private int mostHeaps() {
        return (int) Math.min(MOST_HEAPS, mostBytes / BYTES_PER_HEAP);
    }

    /** Beyond the table the code gives the moves, since the game's own may take time that grows with the heap. */
    HeapOptions options(int heap) {
        return HeapOptions.of(
                heap < table.size()
                        ? rules.moves()
                        : rules.octality().get().ifShown().orElseThrow(),
                heap);
    }

    boolean knows(int heap) {
        return heap < table.size() || proved.isPresent();
    }

    int known(int heap) {
        return table.value(heap < table.size() ? heap : proved.orElseThrow().earliest(heap));
    }

    /** After so many splits in a row that miss a value, all the more even ones miss it too. */
    int splitsWorthTrying() {
        return proved.map(period -> period.from() + period.length()).orElse(Integer.MAX_VALUE);
    }

    private void growTo(int heap, Budget budget) {
        if (heap >= mostHeaps() && rules.octality().get().ifShown().isEmpty()) {
            throw beyondMemory(heap);
        }
        while (!knows(heap)) {
            if (table.size() == table.capacity()) {
                makeRoom(heap);
            }
            long before = table.work();
            table.solveNext();
            if (table.size() >= Math.max(QUICKLY_SOLVED, searchedAt + searchedAt / SEARCHES_PER_SIZE)) {
                provedPeriod();
            }
            if (table.size() % HEAPS_BETWEEN_REPORTS == 0) {
                progress.accept(table.size());
            }
            budget.spend(1 + (table.work() - before) / LOOKS_PER_WORK);
        }
    }

    private void makeRoom(int heap) {
        long size = table.size();
        if (size >= mostHeaps()) {
            throw beyondMemory(heap);
        }
        long wanted = Math.min(heap + 1L, mostHeaps());
        long room = wanted <= LONGEST_LEAP * size ? Math.max(wanted, size + size / 2) : 2 * size;
        table.reserve((int) Math.min(room, mostHeaps()));
    }

    private Budget.Exhausted beyondMemory(int heap) {
        return new Budget.Exhausted(
                Undecided.Reason.MEMORY,
                "the heap " + Counts.of(heap) + " is beyond the " + Counts.of(mostHeaps(), "heap") + " that fit in "
                        + Counts.of(mostBytes >> 20) + " MiB, which follows Java's -Xmx, and no period is proved"
                        + (rules.octality().get() instanceof Octality.NotShown unproved
                                ? ", since " + unproved.why()
                                : ""));
    }
}
