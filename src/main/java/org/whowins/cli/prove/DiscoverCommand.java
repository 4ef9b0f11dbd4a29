package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.whowins.cli.command.Exit;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.Json;
import org.whowins.tools.discover.Discovery;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Starts;
import picocli.CommandLine.Command;

@Command(
        name = "discover",
        description = "Guess a game's rule from its moves, try to refute it, and prove it if possible.",
        sortOptions = false,
        footer = "%nExample:%n  whowins discover TakeAway.java")
public final class DiscoverCommand extends ProvingCommand {
    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        Starts starts = starts(game);
        begin();
        Discovery.Result result = new Discovery(starts, prover).run(budget);
        if (result.found().isPresent()) {
            return report(game, result.found().get(), result.positions());
        }
        String why = "no short rule fits the " + Counts.of(result.positions(), "solved position")
                + " and survives the larger ones. Look at 'whowins table', narrow the game with --given, or raise --timeout";
        unproved("No rule was found", why + ".");
        answer(
                Json.object()
                        .putNull("rule")
                        .putNull("java")
                        .put("proved", false)
                        .put("positions", result.positions()),
                "No rule was found.");
        throw new Undecided(Undecided.Reason.INCONCLUSIVE, why);
    }

    /** A proof for some lengths leaves a rule for all lists a guess, unless those lengths were asked for. */
    private int report(RowGame<?> game, Discovery.Found found, long positions) {
        boolean whole = found.conclusion() instanceof Proof && (!game.shape().hasAnyLength() || length != null);
        ObjectNode object = Json.object()
                .put("rule", found.rule().text())
                .put("java", found.rule().method())
                .put("proved", whole)
                .put("positions", positions);
        String evidence = whole
                ? ""
                : "This is a guess that survived " + Counts.of(positions, "position") + ", up to " + found.range()
                        + "\n\n";
        String status;
        if (found.conclusion() instanceof Proof proof) {
            if (game.shape().hasAnyLength()) {
                object.put(
                        "lengths",
                        proof.statement().starts().shortest() + ".."
                                + proof.statement().starts().longest());
            }
            status = proved(proof, object);
        } else {
            status = "It is not proved: " + ((Conclusion.Open) found.conclusion()).why() + ".";
            unproved(
                    "A guess that is not proved", "The guess is " + found.rule().text() + ". " + status);
        }
        answer(
                object,
                "The first player wins when\n  " + found.rule().text() + "\n\n" + evidence + status + "\n\nAs Java:\n\n"
                        + found.rule().method());
        return Exit.OK;
    }
}
