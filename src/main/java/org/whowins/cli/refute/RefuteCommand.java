package org.whowins.cli.refute;

import picocli.CommandLine.Command;

@Command(
        name = "refute",
        description = "Finds and shrinks a counterexample to your rule for who wins.",
        synopsisSubcommandLabel = "GAME",
        subcommands = {RefuteCycleCommand.class, RefuteBouquetCommand.class, RefuteGraphCommand.class},
        footer = "%nExample:%n  whowins refute cycle 'min > 0 && n %% 2 == 1 || L %% 2 == 1'")
public final class RefuteCommand {}
