package org.whowins.tools.table;

import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.solver.OutcomeClass;
import org.whowins.core.solver.Solver;

/**
 * Every starting position of one length in a box, solved.
 *
 * @param values of the box's rows in their order, as in an {@link Entry}
 */
public record GameTable<T extends Row>(RowGame<T> game, RowSpace box, Solver solver, int[] values, Legend legend) {
    public static final int MOST_POSITIONS = 10_000_000;

    static final int NO_POSITION = -1;

    private static final long WORK_WHEN_CHOOSING = 60_000_000;
    private static final int STRIP = 199;
    private static final int GRID = 24;
    private static final int LISTED = 700;

    /** @param value to be read by the table's legend */
    public record Entry(int[] row, int value) {}

    /** The whole box. The Grundy values get the time, and if that is too short the winners get as much again. */
    public static <T extends Row> GameTable<T> of(RowGame<T> game, RowSpace box, Solver solver, Duration time) {
        try {
            return withValues(game, box, solver, Budget.of(time));
        } catch (Budget.Exhausted limit) {
            if (!solver.findsWinnersSooner() || game.isPartizan()) {
                throw limit;
            }
            Budget budget = Budget.of(time);
            return withWinners(game, box, solver, budget);
        }
    }

    /** As much of the box as fits a screen and takes a moment. */
    public static <T extends Row> GameTable<T> fitting(RowGame<T> game, RowSpace all, Solver solver, Budget budget) {
        Budget moment = budget.limitedToWork(WORK_WHEN_CHOOSING);
        GameTable<T> table = withValues(game, all.within(0), solver, moment);
        try {
            for (int distance = 1; fitsAScreen(all, distance); distance++) {
                table = withValues(game, all.within(distance), solver, moment);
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

    private static <T extends Row> GameTable<T> withValues(
            RowGame<T> game, RowSpace box, Solver solver, Budget budget) {
        if (game.rules() instanceof PartizanRules sides) {
            int[] outcomes = box.rows()
                    .mapToInt(row -> OutcomeClass.of(sides, row, solver, budget).ordinal())
                    .toArray();
            return new GameTable<>(game, box, solver, outcomes, Legend.OUTCOMES);
        }
        int[] values = box.rows()
                .map(game.rules()::start)
                .map(start -> solver.grundy(start, budget))
                .takeWhile(OptionalInt::isPresent)
                .mapToInt(OptionalInt::getAsInt)
                .toArray();
        return solver.isMisere()
                ? withWinners(game, box, solver, budget)
                : new GameTable<>(game, box, solver, values, Legend.GRUNDY_VALUES);
    }

    private static <T extends Row> GameTable<T> withWinners(
            RowGame<T> game, RowSpace box, Solver solver, Budget budget) {
        int[] values = box.rows()
                .map(game.rules()::start)
                .mapToInt(start -> solver.wins(start, budget) ? 1 : 0)
                .toArray();
        return new GameTable<>(game, box, solver, values, Legend.WINNERS);
    }

    /** Smallest first. */
    public Stream<Entry> entries() {
        Iterator<int[]> rows = box.rows().iterator();
        return Arrays.stream(values).mapToObj(value -> new Entry(rows.next(), value));
    }

    public Stream<int[]> lost() {
        return entries().filter(entry -> legend.isLost(entry.value)).map(Entry::row);
    }

    /** The positions of one class; none unless the game is partizan. */
    Stream<int[]> of(OutcomeClass outcome) {
        return legend == Legend.OUTCOMES
                ? entries().filter(entry -> entry.value == outcome.ordinal()).map(Entry::row)
                : Stream.empty();
    }

    boolean hasGrundy() {
        return legend == Legend.GRUNDY_VALUES;
    }

    /** How many values the number at a place takes. */
    int span(int place) {
        return box.high(place) - box.low(place) + 1;
    }

    /** The greater of the spans of a table of one or two numbers. */
    int span() {
        return Math.max(span(0), span(box.shortest() - 1));
    }

    /** The values of a table of one or two numbers, line by line, with {@link #NO_POSITION} in the gaps. A multiset's are in both orders. */
    int[] cells() {
        int[] cells = new int[box.shortest() == 1 ? span(0) : span(0) * span(1)];
        Arrays.fill(cells, NO_POSITION);
        entries().forEachOrdered(entry -> {
            int first = entry.row[0] - box.low(0);
            if (entry.row.length == 1) {
                cells[first] = entry.value;
                return;
            }
            int second = entry.row[1] - box.low(1);
            cells[first * span(1) + second] = entry.value;
            if (box.ascending() && box.firstOther() == 0) {
                cells[second * span(1) + first] = entry.value;
            }
        });
        return cells;
    }
}
