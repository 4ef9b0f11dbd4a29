package org.whowins.cli.refute;

import org.whowins.game.Game;
import org.whowins.games.Vocabularies;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import picocli.CommandLine.Command;

@Command(
        name = "cycle",
        description = "Refutes a rule for cycles of at least one edge, with weights 0 to 100.",
        footer = {
            "%nNames:",
            "  n     the number of edges",
            "  min   the least weight",
            "  L, R  the edges before its first occurrence, and after its last",
            "  sum   the total weight",
            "  w     the weights, clockwise from the token (int[])",
            "%nExample:%n  whowins refute cycle 'n %% 2 == 1' --given 'min > 0'"
        })
final class RefuteCycleCommand extends RefuteGameCommand<Cycle> {
    RefuteCycleCommand() {
        super("cycle", Vocabularies.CYCLE);
    }

    @Override
    Game<Cycle> arena() {
        return new CycleGame();
    }
}
