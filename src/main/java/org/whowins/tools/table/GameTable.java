package org.whowins.tools.table;

import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.Solver;

/**
 * Every starting position of one length in a box, solved.
 *
 * @param values of the box's rows in their order, as in an {@link Entry}
 * @param hasGrundy false in mis&egrave;re play, and where only the winners were within reach
 */
public record GameTable<T extends Row>(RowGame<T> game, RowSpace box, Solver solver, int[] values, boolean hasGrundy) {
    public static final int MOST_POSITIONS = 10_000_000;

    static final int NO_POSITION = -1;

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
            return withWinners(game, box, solver, budget);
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
        int[] values = box.rows()
                .map(game.rules()::start)
                .map(start -> solver.grundy(start, budget))
                .takeWhile(OptionalInt::isPresent)
                .mapToInt(OptionalInt::getAsInt)
                .toArray();
        return solver.isMisere()
                ? withWinners(game, box, solver, budget)
                : new GameTable<>(game, box, solver, values, true);
    }

    private static <T extends Row> GameTable<T> withWinners(
            RowGame<T> game, RowSpace box, Solver solver, Budget budget) {
        int[] values = box.rows()
                .map(game.rules()::start)
                .mapToInt(start -> solver.wins(start, budget) ? 1 : 0)
                .toArray();
        return new GameTable<>(game, box, solver, values, false);
    }

    /** Smallest first. */
    public Stream<Entry> entries() {
        Iterator<int[]> rows = box.rows().iterator();
        return Arrays.stream(values).mapToObj(value -> new Entry(rows.next(), value));
    }

    public Stream<int[]> lost() {
        return entries().filter(entry -> entry.value == 0).map(Entry::row);
    }

    /** How many values each number takes. */
    int span() {
        return box.high() - box.low() + 1;
    }

    /** The values of a table of one or two numbers, line by line, with {@link #NO_POSITION} in the gaps. A multiset's are in both orders. */
    int[] cells() {
        int[] cells = new int[box.shortest() == 1 ? span() : span() * span()];
        Arrays.fill(cells, NO_POSITION);
        entries().forEachOrdered(entry -> {
            int first = entry.row[0] - box.low();
            if (entry.row.length == 1) {
                cells[first] = entry.value;
                return;
            }
            int second = entry.row[1] - box.low();
            cells[first * span() + second] = entry.value;
            if (box.ascending()) {
                cells[second * span() + first] = entry.value;
            }
        });
        return cells;
    }
}
