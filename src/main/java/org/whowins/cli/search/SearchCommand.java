package org.whowins.cli.search;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.GameArgument;
import org.whowins.cli.command.Words;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.engine.Failure;
import org.whowins.format.BadInput;
import org.whowins.game.Counts;
import org.whowins.games.cycle.search.CycleSearch;
import org.whowins.games.cycle.search.SummaryCriterion;
import org.whowins.games.geography.bouquet.BouquetSearch;
import org.whowins.report.Json;
import org.whowins.search.Budget;
import org.whowins.search.Cost;
import org.whowins.search.Search;
import org.whowins.search.Tally;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        description = "Solve every position up to a size, and compare with the criterion.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  whowins search cycle --edges 0..6 --max-weight 3",
            "  whowins search bouquet --max-edges 30"
        })
public final class SearchCommand extends AnsweringCommand {
    private static final int WORTH_A_WARNING_SECONDS = 2;
    private static final int MOST_ROWS = 200;
    private static final String ROW = "%5s  %19s  %19s  %19s%n";

    @Parameters(index = "0", paramLabel = "GAME", description = GameArgument.HELP)
    private String game;

    @Option(
            names = "--edges",
            paramLabel = "A..B",
            description = "For cycle: from A to B edges, both included; or one number.")
    private String edges;

    @Option(names = "--max-weight", paramLabel = "W", description = "For cycle: weights run from 0 to W.")
    private String maxWeight;

    @Option(
            names = "--max-edges",
            paramLabel = "E",
            description = "For bouquet: at most E edges in all. The empty bouquet is included.")
    private String maxEdges;

    @Override
    public Integer call() {
        if (game.equals("bouquet") && maxEdges != null && edges == null && maxWeight == null) {
            return search(new BouquetSearch(Words.size("--max-edges", maxEdges), BouquetCriterion::firstPlayerWins));
        }
        if (!game.equals("cycle") || edges == null || maxWeight == null || maxEdges != null) {
            throw new BadInput("say 'search cycle --edges A..B --max-weight W', or 'search bouquet --max-edges E'");
        }
        int[] range = Words.range("--edges", edges);
        return search(
                new CycleSearch(range[0], range[1], Words.size("--max-weight", maxWeight), SummaryCriterion.PROVED));
    }

    private int search(Search search) {
        Budget budget = Budget.ofThisMachine();
        Cost cost = search.admit(budget);
        if (cost.seconds() >= WORTH_A_WARNING_SECONDS) {
            terminal().err().println("Searching " + search + " should take about " + cost + ".");
        }
        List<Tally> tallies = search.run(budget, progress());
        Tally total = Tally.total(tallies);
        // Only the form that is asked for is made: loading the other would be felt in a short search.
        terminal().out().println(json ? Json.oneLine(json(total)) : text(search, tallies, total));
        return total.mismatches() == 0 ? Exit.OK : Exit.FAILED;
    }

    private static ObjectNode json(Tally total) {
        return Json.object()
                .put("positions", total.positions())
                .put("wins", total.wins())
                .put("mismatches", total.mismatches())
                .putPOJO(
                        "counterexample",
                        total.smallest().map(Failure::position).orElse(null));
    }

    private static String text(Search search, List<Tally> tallies, Tally total) {
        StringBuilder text = new StringBuilder(ROW.formatted("edges", "positions", "first player wins", "mismatches"));
        if (tallies.size() > 1 && tallies.size() <= MOST_ROWS) {
            tallies.stream()
                    .filter(tally -> tally.positions() > 0)
                    .forEach(tally -> text.append(row(tally.size(), tally)));
        }
        text.append(row(tallies.size() > 1 ? "all" : total.size(), total));
        return text
                + total.smallest()
                        .map(mismatch ->
                                "The smallest mismatch is " + mismatch.position() + ", where " + mismatch.truth() + ".")
                        .orElse("The criterion agrees with the solver on " + search + ".");
    }

    private static String row(Object edges, Tally tally) {
        return ROW.formatted(
                edges, Counts.of(tally.positions()), Counts.of(tally.wins()), Counts.of(tally.mismatches()));
    }
}
