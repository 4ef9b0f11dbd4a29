package org.whowins.tools.refute;

import java.util.List;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.NamedRow;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.evidence.Counterexample;

/** A refuted rule in words: for the report as a {@link Counterexample}, and as plain text. */
public record Explanation<T extends Case>(Game<T> game, Refutation.Found<T> found) {

    public Counterexample counterexample(String subject, List<Counterexample.Note> notes) {
        return new Counterexample(
                        subject,
                        found.position(),
                        found.standing(),
                        found.failure().said(),
                        truth().toString(),
                        line(),
                        List.copyOf(found.trace()),
                        notes,
                        this::about)
                .shownAs(this::named);
    }

    private Case named(Case position) {
        return game instanceof RowGame<?> rows && !rows.shape().names().isEmpty() && position instanceof Row row
                ? NamedRow.of(row.toArray(), rows.shape())
                : position;
    }

    private List<Counterexample.Note> about(int step) {
        if (step >= found.trace().size()) {
            return List.of(facts(found.position()));
        }
        T position = found.trace().get(step);
        return game.oracle()
                .judge(position, Budget.unlimited())
                .map(truth -> List.of(
                        facts(position),
                        new Counterexample.Note("It said", Players.winner(!truth.firstPlayerWins())),
                        new Counterexample.Note("In truth", truth.toString())))
                .orElseGet(() -> List.of(facts(position)));
    }

    private Counterexample.Note facts(T position) {
        return new Counterexample.Note("There", game.features().facts(position));
    }

    private List<String> line() {
        return game.oracle().line(found.position(), Budget.unlimited());
    }

    public Judgement truth() {
        return found.truth().orElseThrow();
    }

    public String headline() {
        return "Refuted by " + found.position() + " (" + found.standing() + ")."
                + (found.isWhereShrinkingEnded()
                        ? ""
                        : " The pass over smaller positions found it after shrinking had ended.");
    }

    public String text() {
        return headline() + "\nThere:         " + game.features().facts(found.position()) + "\nThe rule says: "
                + found.failure().said() + "\nIn truth:      " + truth() + "\n\n"
                + new Counterexample.Note("Best play", String.join("\n", line()))
                + new Counterexample.Note("Trace, from the first failure", Counterexample.steps(found.trace()));
    }
}
