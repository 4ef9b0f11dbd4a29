package org.whowins.cli.solve;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.cli.command.BoxOptions;
import org.whowins.cli.command.Csv;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Features;
import org.whowins.core.model.LimitReached;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.core.solver.RowSolver;
import org.whowins.core.text.BadInput;
import org.whowins.tools.table.GameTable;
import org.whowins.tools.table.TableSection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "table",
        description = "Show the lost positions of a game, smallest first, and its Grundy values.",
        sortOptions = false,
        footer = "%nExample:%n  whowins table Wythoff.java --max 40 --out wythoff")
public final class TableCommand extends GameCommand {
    private static final int USUAL_LONGEST = 4;

    @Mixin
    private BoxOptions box;

    @Option(names = "--csv", description = "Print every position with its winner, its Grundy value and its features.")
    private boolean csv;

    @Option(names = "--out", paramLabel = "DIR", description = "Also draw the table in DIR/index.html.")
    private Path out;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "With --max, for each length: for the Grundy values, and again for the winners. Default: ${DEFAULT-VALUE}.")
    private String timeout = "60";

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        if (csv && json) {
            throw new BadInput("choose one of --csv and --json");
        }
        OutputFolder.prepare(out);
        RowSpace chosen = box.of(game, USUAL_LONGEST);
        if (box.max != null && chosen.count() > GameTable.MOST_POSITIONS) {
            throw new LimitReached("a table of " + game.describe(chosen) + " is beyond the limit of "
                    + Counts.of(GameTable.MOST_POSITIONS, "position") + "; lower --max or --length");
        }
        RowSolver solver = solver(game);
        Duration time = Words.seconds("--timeout", timeout, 1);
        List<GameTable<T>> tables = IntStream.rangeClosed(chosen.shortest(), chosen.longest())
                .mapToObj(length -> chosen.ofLengths(length, length))
                .map(rows -> box.max == null
                        ? GameTable.fitting(game, rows, solver)
                        : GameTable.of(game, rows, solver, time))
                .toList();
        long positions =
                tables.stream().mapToLong(table -> table.box().rows().count()).sum();
        if (positions == 0) {
            throw new BadInput("no position of this size meets the game's condition; give a greater --max");
        }
        solver.allow(Duration.ofDays(1));
        List<TableSection> sections = out == null && (csv || json)
                ? List.of()
                : tables.stream().map(TableSection::of).toList();
        if (csv) {
            terminal()
                    .out()
                    .println(Csv.row(Stream.concat(
                            Stream.of("position", "firstPlayerWins", "grundy"),
                            game.features().plainNames().stream())));
            tables.forEach(this::printCsv);
        } else {
            answer(
                    Json.object()
                            .put("positions", positions)
                            .putPOJO(
                                    "lost",
                                    json
                                            ? tables.stream()
                                                    .flatMap(GameTable::lost)
                                                    .toList()
                                            : null),
                    sections.stream()
                            .map(section -> section.title() + ".\n" + section.text())
                            .collect(Collectors.joining("\n")));
        }
        if (out != null) {
            writePage(out, "table.ftlh", Map.of("title", "The lost positions of " + game.name(), "sections", sections));
        }
        return Exit.OK;
    }

    private <T extends Row> void printCsv(GameTable<T> table) {
        Features<T> features = table.game().features();
        PrintWriter printer = new PrintWriter(terminal().out(), false, StandardCharsets.UTF_8);

        for (Iterator<GameTable.Entry> entries = table.entries().iterator(); entries.hasNext(); ) {
            GameTable.Entry entry = entries.next();
            // Square brackets, since a spreadsheet reads (5) as -5.
            printer.println(Csv.row(Stream.concat(
                    Stream.of(
                            Arrays.toString(entry.row()).replace(" ", ""),
                            entry.value() != 0,
                            table.hasGrundy() ? entry.value() : ""),
                    features.plainValues(table.game().position(entry.row())).stream())));
        }
        printer.flush();
    }
}
