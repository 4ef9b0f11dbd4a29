package org.whowins.cli.refute;

import org.whowins.game.Game;
import org.whowins.games.Vocabularies;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetGame;
import picocli.CommandLine.Command;

@Command(
        name = "bouquet",
        description = "Refutes a rule for bouquets of cycles with lengths 3 to 100.",
        footer = {
            "%nNames:",
            "  cycles   the number of cycles",
            "  odd      how many of them have an odd length",
            "  edges    the number of edges",
            "  lengths  the lengths, ascending (int[])",
            "%nExample:%n  whowins refute bouquet 'odd > 0'"
        })
final class RefuteBouquetCommand extends RefuteGameCommand<Bouquet> {
    RefuteBouquetCommand() {
        super("bouquet", Vocabularies.BOUQUET);
    }

    @Override
    Game<Bouquet> arena() {
        return new BouquetGame();
    }
}
