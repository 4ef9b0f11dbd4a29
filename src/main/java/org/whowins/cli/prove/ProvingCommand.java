package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.whowins.cli.command.BoxOptions;
import org.whowins.cli.command.GameCommand;
import org.whowins.cli.command.OutputFolder;
import org.whowins.cli.command.Words;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.solver.Threads;
import org.whowins.core.text.BadInput;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.RuleProver;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;
import picocli.CommandLine.Option;

/** A command that hands rules to the prover. */
abstract class ProvingCommand extends GameCommand {
    private static final int USUAL_LONGEST = 3;

    @Option(
            names = "--length",
            paramLabel = "A..B",
            description = "For lists: the lengths to prove. The default is 1..3.")
    protected String length;

    @Option(
            names = "--given",
            paramLabel = "CONDITION",
            description = "Only the starting positions on which this is true.")
    protected String given;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time to spend. Default: ${DEFAULT-VALUE}.")
    private String timeout = "60";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write the theorem's page and its SMT-LIB conditions into DIR.")
    private Path out;

    private Budget budget;
    private Future<Z3> z3;

    @Override
    public Integer call() {
        budget = Budget.of(Words.seconds("--timeout", timeout, 1));
        OutputFolder.prepare(out);
        z3 = Threads.start(0, () -> Z3.find(System.getenv()));
        return super.call();
    }

    protected final Duration timeLeft() {
        return budget.timeLeft();
    }

    protected final <T extends Row> Predicate<int[]> compiled(RowGame<T> game, String role, Rule<T> rule) {
        Predicate<T> watched = rule.watched(role, watchdog);
        return row -> watched.test(game.position(row));
    }

    /** The starting positions up to the game's real bounds, with nothing but the solver to judge them. */
    protected final <T extends Row> UserGame starts(RowGame<T> game) {
        RowSpace all = game.space();
        RowSpace chosen = given == null
                ? all
                : all.where(compiled(game, "--given", RuleCompiler.compile("--given", given, game.features())));
        return new UserGame(game, chosen.between(all.low(), game.oracle().hasCriterion() ? 1_000_000_000 : all.high()));
    }

    protected final RowSpace ofChosenLengths(RowGame<?> game, RowSpace starts) {
        BoxOptions box = new BoxOptions();
        box.length = length;
        RowSpace chosen = box.of(game, USUAL_LONGEST);
        return starts.ofLengths(chosen.shortest(), chosen.longest());
    }

    protected final <T extends Row> Proof prove(RowGame<T> game, RowSpace starts, Rule<T> rule, Duration time) {
        return new RuleProver<>(game, starts, compiled(game, "the rule", rule), rule.text(), given)
                .prove(() -> Threads.await(z3::get), time);
    }

    /** The search of {@code refute}, with the solver as the only judge. */
    protected final Refutation<NumberRow> attack(
            UserGame starts, Predicate<int[]> rule, List<Integer> hints, Duration time) {
        Refuter<NumberRow> refuter = new Refuter<>(
                starts,
                position -> rule.test(position.toArray()),
                any -> true,
                new Effort(Effort.BEFORE_USE.tries(), Effort.BEFORE_USE.sweep() / 8),
                progress());
        Refutation<NumberRow> result = refuter.runWithinTime(1, hints, Budget.of(time));
        result.found()
                .map(found -> found.failure().cause())
                .filter(BadInput.class::isInstance)
                .map(BadInput.class::cast)
                .ifPresent(thrown -> {
                    throw thrown;
                });
        return result;
    }

    protected final String proved(Proof proof, ObjectNode object) {
        object.put("theorem", proof.words())
                .put("conditions", proof.conditions().size())
                .putPOJO("strategy", proof.strategy());
        if (out != null) {
            writePage(
                    out,
                    "proof.ftlh",
                    ProofFiles.write(out, proof, word, Threads.await(z3::get).version()));
        }
        return "Proved. " + proof.words()
                + (proof.strategy().isEmpty()
                        ? ""
                        : proof.strategy().size() == 1
                                ? "\nA winning move leads to "
                                        + proof.strategy().get(0) + "."
                                : "\nTo win, move to the first of these that is legal and lost by the rule:\n  "
                                        + String.join("\n  ", proof.strategy()));
    }
}
