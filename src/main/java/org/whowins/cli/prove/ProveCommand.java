package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import org.whowins.cli.command.Exit;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.Json;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "prove",
        description = "Prove your rule for who wins, for all values, with Z3.",
        sortOptions = false,
        footer = "%nExample:%n  whowins prove Nim.java 'xor != 0' --length 1..3 --out proof")
public final class ProveCommand extends ProvingCommand {
    private static final Duration LAST_ATTACK = Duration.ofSeconds(10);

    @Parameters(index = "1", paramLabel = "RULE", description = "A Java boolean expression, as refute takes it.")
    private String text;

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        Rule<T> rule = RuleCompiler.compile("the rule", text, game.features());
        RowSpace starts = ofChosenLengths(game, starts(game).space());
        Proof tried = prove(game, starts, rule, timeLeft());
        Proof proof = tried.verdict() != Proof.Verdict.UNDECIDED
                ? tried
                : attack(new UserGame(game, starts), compiled(game, "the rule", rule), rule.numbers(), LAST_ATTACK)
                        .found()
                        .map(found -> Proof.refuted(
                                found.position().toArray(),
                                found.truth().orElseThrow().firstPlayerWins(),
                                "as the solver finds"))
                        .orElse(tried);
        ObjectNode object = Json.object().put("proved", proof.isProved());
        if (game.shape().hasAnyLength()) {
            object.put("lengths", starts.shortest() + ".." + starts.longest());
        }
        if (proof.verdict() == Proof.Verdict.UNDECIDED) {
            answer(object.put("undecided", proof.words()), "Not proved, and not refuted.");
            throw new Undecided(Undecided.Reason.INCONCLUSIVE, proof.words());
        }
        answer(
                proof.isProved() ? object : object.putPOJO("position", proof.position()),
                proof.isProved() ? proved(proof, object) : proof.words());
        return proof.isProved() ? Exit.OK : Exit.FAILED;
    }
}
