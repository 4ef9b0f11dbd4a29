package org.whowins.tools.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.core.solver.OutcomeClass;
import org.whowins.core.solver.Solver;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Csv;

/**
 * A game's table for each of some lengths.
 *
 * @param positions how many they hold in all
 */
public record Tables<T extends Row>(RowGame<T> game, List<GameTable<T>> tables, long positions) {
    /**
     * Every position of the box.
     *
     * @param time for each length
     */
    public static <T extends Row> Tables<T> whole(
            RowGame<T> game, RowSpace box, Supplier<Solver> solvers, Duration time) {
        if (box.count() > GameTable.MOST_POSITIONS) {
            throw new Undecided(
                    Undecided.Reason.TOO_LARGE,
                    "a table of " + box.describe() + " is beyond the limit of "
                            + Counts.of(GameTable.MOST_POSITIONS, "position") + "; lower --max or --length");
        }
        return of(game, box, solvers, (rows, solver) -> GameTable.of(game, rows, solver, time));
    }

    /** As much of the box as fits a screen and takes a moment. */
    public static <T extends Row> Tables<T> fitting(
            RowGame<T> game, RowSpace box, Supplier<Solver> solvers, Duration time) {
        return of(game, box, solvers, (rows, solver) -> GameTable.fitting(game, rows, solver, Budget.of(time)));
    }

    private static <T extends Row> Tables<T> of(
            RowGame<T> game,
            RowSpace box,
            Supplier<Solver> solvers,
            BiFunction<RowSpace, Solver, GameTable<T>> solved) {
        List<GameTable<T>> tables = new ArrayList<>();
        Solver solver = solvers.get();
        for (int length = box.shortest(); length <= box.longest(); length++) {
            // Play may be misere at one length and normal at the next, which then has its Grundy values.
            solver = solver.isMisere() ? solvers.get() : solver;
            tables.add(solved.apply(box.ofLengths(length, length), solver));
        }
        long positions =
                tables.stream().mapToLong(table -> table.values().length).sum();
        if (positions == 0) {
            throw new BadInput("no position of this size meets the game's condition; give a greater --max");
        }
        return new Tables<>(game, tables, positions);
    }

    public String text() {
        return sections().stream()
                .map(section -> section.title() + ".\n" + section.text())
                .collect(Collectors.joining("\n"));
    }

    public ObjectNode json() {
        ObjectNode object = Json.object()
                .put("positions", positions)
                .putPOJO("lost", tables.stream().flatMap(GameTable::lost).toList());
        SingleHeaps.of(tables).ifPresent(heaps -> object.putPOJO("grundy", heaps.values()));
        if (game.isPartizan()) {
            ObjectNode outcomes = object.putObject("outcomes");
            for (OutcomeClass outcome : OutcomeClass.values()) {
                outcomes.putPOJO(
                        outcome.name(),
                        tables.stream().flatMap(table -> table.of(outcome)).toList());
            }
        }
        return object;
    }

    public Map<String, Object> pageModel() {
        Stream<TableSection> plot = SingleHeaps.of(tables).map(SingleHeaps::plot).stream();
        return Map.of(
                "title",
                (game.isPartizan() ? "The outcome classes of " : "The lost positions of ") + game.name(),
                "partizan",
                game.isPartizan(),
                "sections",
                Stream.concat(plot, sections().stream()).toList());
    }

    /** A header, and a row for each position. */
    public void writeCsv(PrintWriter out) {
        out.println(Csv.row(Stream.concat(
                Stream.of("position", "firstPlayerWins", game.isPartizan() ? "outcome" : "grundy"),
                game.features().plainNames().stream())));
        tables.forEach(table -> table.entries().forEachOrdered(entry -> out.println(csvRow(entry, table.legend()))));
        out.flush();
    }

    private String csvRow(GameTable.Entry entry, Legend legend) {
        // Square brackets, since a spreadsheet reads (5) as -5.
        String position = Arrays.toString(entry.row()).replace(" ", "");
        Object value =
                switch (legend) {
                    case GRUNDY_VALUES -> entry.value();
                    case WINNERS -> "";
                    case OUTCOMES -> Legend.outcome(entry.value());
                };
        return Csv.row(Stream.concat(
                Stream.of(position, !legend.isLost(entry.value()), value),
                game.features().plainValues(game.position(entry.row())).stream()));
    }

    private List<TableSection> sections() {
        return tables.stream().map(TableSection::of).toList();
    }
}
