package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import org.whowins.cli.command.BoxOptions;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.tools.discover.WiderRule;
import org.whowins.tools.prove.Hints;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Prover;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.prove.theorem.ProofFolder;
import org.whowins.tools.prove.theorem.RuleFolder;
import org.whowins.tools.prove.theorem.Theorem;
import picocli.CommandLine.Option;

/** A command that hands rules to the prover. */
abstract class ProvingCommand extends GameCommand {

    @Option(
            names = "--length",
            paramLabel = "A..B",
            description = "For lists: the lengths to prove. By default every length is tried, and then 1..3.")
    protected String length;

    @Option(
            names = "--given",
            paramLabel = "CONDITION",
            description = "Only the starting positions on which this is true.")
    protected String given;

    @Option(
            names = "--in-play",
            paramLabel = "RULE",
            description = "Who wins each position that play reaches, where no such rule is found.")
    private String inPlay;

    @Option(
            names = "--measure",
            paramLabel = "EXPRESSION",
            description = "A number that every move lowers, where none is found.")
    private String measure;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time to spend. Default: ${DEFAULT-VALUE}.")
    private String timeout = "60";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write the theorem's page, the game and the proof into DIR.")
    private Path out;

    protected Budget budget;
    protected Prover prover;

    @Override
    public Integer call() {
        budget = Budget.of(Words.seconds("--timeout", timeout, 1));
        OutputFolder.prepare(out);
        prover = Prover.starting(progress());
        return super.call();
    }

    protected final Starts starts(RowGame<?> game) {
        BoxOptions box = new BoxOptions();
        box.length = length;
        RowSpace chosen = length == null ? game.space() : box.of(game, 0);
        Starts starts = Starts.of(game, given, chosen.shortest(), chosen.longest(), watchdog);
        return starts.with(Hints.of(starts.game(), inPlay, measure, new WiderRule()));
    }

    protected final Optional<ProofFolder> folder() {
        return Optional.ofNullable(out)
                .map(path -> new ProofFolder(path, Path.of(word), terminal().err()::println));
    }

    /** From here on the folder has no earlier theorem, however the run ends. */
    protected final void begin() {
        folder().ifPresent(folder ->
                folder.withoutTheorem("No theorem", "The run that was to write one here has not ended."));
    }

    protected final void unproved(String headline, String words) {
        folder().ifPresent(folder -> terminal().err().println("Page: " + folder.withoutTheorem(headline, words)));
    }

    /** Adds the theorem to the answer and to the folder, and gives its text. */
    protected final String proved(Proof proof, ObjectNode object) {
        Theorem theorem = new Theorem(proof);
        theorem.addTo(object);
        Optional<RuleFolder> written =
                folder().map(folder -> RuleFolder.write(theorem, prover.z3().get(), folder, System.getenv()));
        written.ifPresent(files -> terminal().err().println("Page: " + files.page()));
        object.put("lean", written.map(files -> files.lean().json()).orElse(null));
        return theorem.text()
                + written.map(files -> "\n" + files.lean().words()).orElse("");
    }
}
