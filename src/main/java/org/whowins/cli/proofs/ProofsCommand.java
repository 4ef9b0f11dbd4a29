package org.whowins.cli.proofs;

import picocli.CommandLine.Command;

/** The group of commands about {@code proofs/}. */
@Command(
        name = "proofs",
        description = "Checks the proofs, makes them anew, or prints their citation.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ProofsCheckCommand.class, ProofsRefreshCommand.class, ProofsCiteCommand.class},
        footer = "%nExample:%n  whowins proofs check")
public final class ProofsCommand {}
