package org.whowins.cli.search;

import org.whowins.format.BadInput;
import org.whowins.games.cycle.search.CycleSearch;
import org.whowins.games.cycle.search.SummaryCriterion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "cycle",
        description = "Solve every cycle of these lengths and weights, and compare with the criterion.",
        footer = "%nExample:%n  whowins search cycle --edges 0..6 --max-weight 3")
final class SearchCycleCommand extends SearchingCommand {
    @Option(
            names = "--edges",
            required = true,
            paramLabel = "A..B",
            description = "From A to B edges, both included; or one number.")
    private String edges;

    @Option(names = "--max-weight", required = true, paramLabel = "W", description = "Weights run from 0 to W.")
    private String maxWeight;

    @Override
    public Integer call() {
        if (!edges.strip().matches("[^.]+(\\.\\.[^.]+)?") || edges.matches(".*[0-9]\\s*[-:\\s]\\s*[0-9].*")) {
            throw new BadInput("--edges must be a range such as 0..6, or one number, but is '" + edges + "'");
        }
        String[] ends = edges.split("\\.\\.");
        int least = size("--edges", ends[0]);
        int most = size("--edges", ends[ends.length - 1]);
        if (least > most) {
            throw new BadInput("--edges " + edges + " is an empty range; write " + most + ".." + least);
        }
        return search(new CycleSearch(least, most, size("--max-weight", maxWeight), SummaryCriterion.PROVED));
    }
}
