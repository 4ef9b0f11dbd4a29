package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.whowins.cli.command.Exit;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.Json;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Statement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "prove",
        description = "Prove your rule for who wins, for all values, with Z3.",
        sortOptions = false,
        footer = "%nExample:%n  whowins prove Nim.java 'xor != 0' --length 1..3 --out proof")
public final class ProveCommand extends ProvingCommand {
    @Parameters(index = "1", paramLabel = "RULE", description = "A Java boolean expression, as refute takes it.")
    private String text;

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        Statement statement = starts(game).statement("the rule", text);
        begin();
        Conclusion conclusion = prover.decide(statement, budget);
        ObjectNode object = Json.object().put("proved", conclusion instanceof Proof);
        if (game.shape().hasAnyLength()) {
            object.put("lengths", statement.atUsualLengths().lengths());
        }
        if (conclusion instanceof Conclusion.Open open) {
            unproved("Not proved, and not refuted", statement.rule().text() + ": " + open.why() + ".");
            answer(object.put("undecided", open.why()), "Not proved, and not refuted.");
            throw new Undecided(open.reason(), open.why());
        }
        if (conclusion instanceof Conclusion.Refuted refuted) {
            unproved("The rule is wrong", statement.rule().text() + ": " + refuted.words());
            answer(object.putPOJO("position", refuted.position()), refuted.words());
            return Exit.FAILED;
        }
        answer(object, proved((Proof) conclusion, object));
        return Exit.OK;
    }
}
