package org.whowins.cli.solve;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import org.whowins.cli.command.BoxOptions;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.core.solver.heap.HeapRules;
import org.whowins.core.text.BadInput;
import org.whowins.tools.table.Tables;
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
                    "For each length: for the Grundy values, and again for the winners. Default: ${DEFAULT-VALUE}.")
    private String timeout = "60";

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        if (csv && json) {
            throw new BadInput("choose one of --csv and --json");
        }
        OutputFolder.prepare(out);
        RowSpace chosen = box.of(game, game.rules() instanceof HeapRules ? 1 : USUAL_LONGEST);
        Duration time = Words.seconds("--timeout", timeout, 1);
        Tables<T> tables = box.max == null
                ? Tables.fitting(game, chosen, () -> solver(game), time)
                : Tables.whole(game, chosen, () -> solver(game), time);
        if (csv) {
            tables.writeCsv(new PrintWriter(terminal().out(), false, StandardCharsets.UTF_8));
        } else {
            terminal()
                    .out()
                    .println(json ? Json.oneLine(tables.json()) : tables.text().stripTrailing());
        }
        if (out != null) {
            writePage(out, "table.ftlh", tables.pageModel());
        }
        return Exit.OK;
    }
}
