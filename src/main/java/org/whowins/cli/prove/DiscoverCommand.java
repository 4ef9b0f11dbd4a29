package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.whowins.cli.command.Exit;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Progress;
import org.whowins.tools.discover.Discovery;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.prove.heap.PeriodFinding;
import org.whowins.tools.prove.heap.PeriodFolder;
import org.whowins.tools.prove.heap.PeriodSearch;
import org.whowins.tools.prove.lean.LeanVerdict;
import org.whowins.tools.prove.theorem.Theorem;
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
        Progress progress = progress();
        Optional<PeriodFinding> period =
                PeriodSearch.run(starts.game(), budget, heaps -> progress.report("Heaps so far", heaps, 0));
        if (period.isPresent()) {
            return report(period.get());
        }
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

    private int report(PeriodFinding period) {
        Optional<LeanVerdict> lean = Optional.empty();
        if (period instanceof PeriodFinding.Proved proved) {
            Optional<PeriodFolder> written =
                    folder().map(folder -> PeriodFolder.write(proved, folder, System.getenv()));
            written.ifPresent(files -> terminal().err().println("Page: " + files.page()));
            lean = written.map(PeriodFolder::lean);
        } else {
            unproved("A period that is not proved", period.verdict());
        }
        answer(
                period.json().put("lean", lean.map(LeanVerdict::json).orElse(null)),
                period.text() + lean.map(verdict -> "\n\n" + verdict.words()).orElse(""));
        return Exit.OK;
    }

    /** A proof for some lengths leaves a rule for all lists a guess, unless those lengths were asked for. */
    private int report(RowGame<?> game, Discovery.Found found, long positions) {
        boolean whole = found.conclusion() instanceof Proof shown
                && (!game.shape().hasAnyLength() || length != null || new Theorem(shown).isForAllLengths());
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
