package org.whowins.tools.table;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Solver;

/**
 * Every starting position of one length in a box, solved. The answers stay in the solver's memo.
 *
 * @param hasGrundy false in mis&egrave;re play, and where only the winners were within reach
 */
public record GameTable<T extends Row>(RowGame<T> game, RowSpace box, Solver solver, boolean hasGrundy) {
    public static final int MOST_POSITIONS = 10_000_000;

    private static final long WORK_WHEN_CHOOSING = 60_000_000;
    private static final int STRIP = 199;
    private static final int GRID = 24;
    private static final int LISTED = 700;

    /** @param value 0 if the position is lost; otherwise its Grundy value, or 1 in a table without those */
    public record Entry(int[] row, int value) {}

    /** The whole box. The Grundy values get the time, and if that is too short the winners get as much again. */
    public static <T extends Row> GameTable<T> of(RowGame<T> game, RowSpace box, Solver solver, Duration time) {
        try {
            return withGrundy(game, box, solver, Budget.of(time));
        } catch (Budget.Exhausted limit) {
            if (!solver.findsWinnersSooner()) {
                throw limit;
            }
            Budget budget = Budget.of(time);
            box.rows().forEach(row -> solver.wins(game.rules().start(row), budget));
            return new GameTable<>(game, box, solver, false);
        }
    }

    /** As much of the box as fits a screen and takes a moment. */
    public static <T extends Row> GameTable<T> fitting(RowGame<T> game, RowSpace all, Solver solver, Budget budget) {
        Budget moment = budget.limitedToWork(WORK_WHEN_CHOOSING);
        GameTable<T> table = withGrundy(game, all.within(0), solver, moment);
        try {
            for (int distance = 1; fitsAScreen(all, distance); distance++) {
                table = withGrundy(game, all.within(distance), solver, moment);
            }
        } catch (Budget.Exhausted limit) {
            return table;
        }
        return table;
    }

    private static boolean fitsAScreen(RowSpace all, int distance) {
        return distance <= (all.longest() == 1 ? STRIP : GRID)
                && (distance == 1 || all.within(distance).count() <= LISTED);
    }

    private static <T extends Row> GameTable<T> withGrundy(
            RowGame<T> game, RowSpace box, Solver solver, Budget budget) {
        box.rows().forEach(row -> solver.grundy(game.rules().start(row), budget));
        return new GameTable<>(game, box, solver, !solver.isMisere());
    }

    /** Smallest first. */
    public Stream<Entry> entries() {
        return box.rows().map(row -> new Entry(row, value(row).orElseThrow()));
    }

    public Stream<int[]> lost() {
        return entries().filter(entry -> entry.value == 0).map(Entry::row);
    }

    /** How many values each number takes. */
    int span() {
        return box.high() - box.low() + 1;
    }

    /** As in an {@link Entry}; empty if these numbers are no starting position. */
    OptionalInt value(int... numbers) {
        int[] row = box.arranged(numbers.clone());
        if (!box.contains(row)) {
            return OptionalInt.empty();
        }
        int[] start = game.rules().start(row);
        return hasGrundy
                ? solver.grundy(start, Budget.unlimited())
                : OptionalInt.of(solver.wins(start, Budget.unlimited()) ? 1 : 0);
    }
}
