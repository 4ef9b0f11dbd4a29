package org.whowins.refute;

import java.util.List;
import java.util.stream.Collectors;
import org.whowins.evidence.Counterexample;
import org.whowins.game.Case;
import org.whowins.game.Game;
import org.whowins.game.Judgement;
import org.whowins.game.Players;

/** A refuted rule in words: for the report as a {@link Counterexample}, and as plain text. */
public record Explanation<T extends Case>(Game<T> arena, Refutation.Found<T> found, Judgement truth) {
    private static final int WIDEST_STEP = 100;
    private static final int STEPS_AT_EACH_END = 12;

    public Counterexample counterexample(String subject, List<Counterexample.Note> notes) {
        return new Counterexample(
                subject,
                found.position(),
                found.standing(),
                said(),
                truth.toString(),
                arena.line(found.position()),
                List.copyOf(found.trace()),
                notes);
    }

    public String headline() {
        return "Refuted by " + found.position() + " (" + found.standing() + ")."
                + (found.isWhereShrinkingEnded()
                        ? ""
                        : " The pass over smaller positions found it after shrinking had ended.");
    }

    public String text() {
        return headline() + "\nThere:         " + arena.vocabulary().facts(found.position()) + "\nThe rule says: "
                + said() + "\nIn truth:      " + truth + "\n\n"
                + block("Best play", String.join("\n", arena.line(found.position())))
                + block("Trace, from the first failure", steps(found.trace()));
    }

    /** A title, an indented body and an empty line. */
    public static String block(String title, String body) {
        return title + ":\n" + body.indent(2) + "\n";
    }

    /** One case to a line, with long cases and the middle of a long trace cut out. */
    public static String steps(List<? extends Case> trace) {
        int hidden = trace.size() - 2 * STEPS_AT_EACH_END;
        if (hidden > 1) {
            return steps(trace.subList(0, STEPS_AT_EACH_END)) + "\n... " + hidden + " more steps ...\n"
                    + steps(trace.subList(STEPS_AT_EACH_END + hidden, trace.size()));
        }
        return trace.stream()
                .map(Case::toString)
                .map(step -> step.length() <= WIDEST_STEP
                        ? step
                        : step.substring(0, WIDEST_STEP - 25) + " ... " + step.substring(step.length() - 20))
                .collect(Collectors.joining("\n"));
    }

    private String said() {
        return Players.winner(!truth.firstPlayerWins());
    }
}
