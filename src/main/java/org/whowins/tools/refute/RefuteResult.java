package org.whowins.tools.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.Standing;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.tools.user.compiler.Rule;

/** What came of attacking a rule that did not throw: as text, as JSON, and as evidence for a page. */
public record RefuteResult<T extends Case>(Game<T> game, Rule<T> rule, PositionSource.Searched<T> searched) {
    private static final String REPEAT = "Repeat this run";
    private static final String TEST = "A JUnit test to paste";

    public boolean isRefuted() {
        return searched.refutation().found().isPresent();
    }

    /** @param repeat the command that makes the run again */
    public String text(String repeat) {
        String again = REPEAT + ":\n  " + repeat;
        if (!isRefuted()) {
            return notRefuted() + "\n\n" + again;
        }
        String origin = searched.origin().isEmpty() ? "" : searched.origin() + "\n\n";
        return explanation().text() + origin + again + "\n\n" + TEST + ":\n\n" + pastedTest();
    }

    public ObjectNode json() {
        Refutation<T> refutation = searched.refutation();
        ObjectNode object = Json.object()
                .put("refuted", isRefuted())
                .put("seed", refutation.seed())
                .put("positions", refutation.tally().judged());
        object.setAll(searched.facts());
        refutation
                .found()
                .ifPresent(found -> object.putPOJO("counterexample", found.position())
                        .put("minimal", found.standing() == Standing.SMALLEST)
                        .put("firstPlayerWins", explanation().truth().firstPlayerWins())
                        .put("judge", explanation().truth().judge().name().toLowerCase(Locale.ROOT))
                        .putPOJO("trace", found.trace()));
        return object;
    }

    public Evidence evidence(String repeat) {
        String id = "refute-" + game.name();
        long seed = searched.refutation().seed();
        if (!isRefuted()) {
            return Evidence.of(id, Kind.RANDOM, Outcome.HELD, notRefuted())
                    .with("positions", searched.refutation().tally().judged())
                    .with("seed", seed);
        }
        List<Counterexample.Note> notes =
                List.of(Counterexample.Note.toCopy(REPEAT, repeat), Counterexample.Note.toCopy(TEST, pastedTest()));
        return Evidence.of(
                        id, Kind.REFUTED, Outcome.FAILED, (explanation().headline() + " " + searched.origin()).strip())
                .with(explanation().counterexample(rule.text(), notes))
                .with("seed", seed);
    }

    private String notRefuted() {
        return "The rule was not refuted in " + searched.refutation().tally()
                + (searched.refutation().cutShort() ? ", which is as far as its time went" : "")
                + ". That is no proof. "
                + (searched.origin().isEmpty()
                        ? "The search covers " + searched.refutation().range() + "."
                        : searched.origin());
    }

    private Explanation<T> explanation() {
        return new Explanation<>(game, searched.refutation().found().orElseThrow());
    }

    private String pastedTest() {
        return PastedTest.of(
                rule, explanation().found().position(), explanation().truth().firstPlayerWins());
    }
}
