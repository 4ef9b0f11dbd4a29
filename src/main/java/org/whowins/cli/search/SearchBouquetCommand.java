package org.whowins.cli.search;

import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.bouquet.BouquetSearch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bouquet",
        description = "Solve every bouquet of simple cycles on its real graph, and compare with the criterion.",
        footer = "%nExample:%n  whowins search bouquet --max-edges 30")
final class SearchBouquetCommand extends SearchingCommand {
    @Option(
            names = "--max-edges",
            required = true,
            paramLabel = "E",
            description = "At most E edges in all. The empty bouquet is included.")
    private String maxEdges;

    @Override
    public Integer call() {
        return search(new BouquetSearch(size("--max-edges", maxEdges), BouquetCriterion::firstPlayerWins));
    }
}
