package org.whowins.cli.search;

import picocli.CommandLine.Command;

@Command(
        name = "search",
        description = "Solve every position up to a size, and compare with the criterion.",
        synopsisSubcommandLabel = "GAME",
        subcommands = {SearchCycleCommand.class, SearchBouquetCommand.class},
        footer = "%nExample:%n  whowins search cycle --edges 0..9 --max-weight 9")
public final class SearchCommand {}
