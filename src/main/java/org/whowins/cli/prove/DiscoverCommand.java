package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.whowins.cli.command.Exit;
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
import org.whowins.tools.user.compiler.RowRule;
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
        if (result instanceof Discovery.Proved proved) {
            ObjectNode object = json(proved.rule(), true, proved.positions());
            return report(starts, proved.rule(), proved(proved.proof(), object), object);
        }
        if (result instanceof Discovery.Survived guess) {
            return report(starts, guess);
        }
        throw reportNone((Discovery.NoRule) result);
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

    private int report(Starts starts, Discovery.Survived guess) {
        ObjectNode object = json(guess.rule(), false, guess.positions());
        String status;
        if (guess.conclusion() instanceof Proof someLengths) {
            status = proved(someLengths, object);
        } else {
            status = "It is not proved: " + ((Conclusion.Open) guess.conclusion()).why() + ".";
            unproved(
                    "A guess that is not proved", "The guess is " + guess.rule().text() + ". " + status);
        }
        return report(starts, guess.rule(), guess.evidence() + "\n\n" + status, object);
    }

    private int report(Starts starts, RowRule rule, String status, ObjectNode object) {
        String wins = starts.game().isPartizan() ? "Left wins moving first" : "The first player wins";
        answer(object, wins + " when\n  " + rule.text() + "\n\n" + status + "\n\nAs Java:\n\n" + rule.method());
        return Exit.OK;
    }

    private Undecided reportNone(Discovery.NoRule none) {
        String why = none.why()
                + (none.reason() == Undecided.Reason.TIME
                        ? ". A longer --timeout may help, and 'whowins table' may show a pattern"
                        : ". 'whowins table' may show a pattern");
        unproved("No rule was found", why + ".");
        answer(
                Json.object()
                        .putNull("rule")
                        .putNull("java")
                        .put("proved", false)
                        .put("positions", none.positions()),
                "No rule was found.");
        return new Undecided(none.reason(), why);
    }

    private static ObjectNode json(RowRule rule, boolean proved, long positions) {
        return Json.object()
                .put("rule", rule.text())
                .put("java", rule.method())
                .put("proved", proved)
                .put("positions", positions);
    }
}
