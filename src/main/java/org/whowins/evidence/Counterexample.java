package org.whowins.evidence;

import java.util.List;
import org.whowins.game.Case;
import org.whowins.game.Standing;

/**
 * A case on which a rule or a program is wrong.
 *
 * @param subject the rule's text, the program's command line, or the name of our own code
 * @param said what the subject answered
 * @param truth the right answer, and who judged
 * @param line best play from the case, one sentence a move; empty where there is none to show
 * @param trace the first failure that the search met, then each shrinking step that jqwik accepted
 * @param notes further blocks of text, such as the command that repeats the run
 */
public record Counterexample(
        String subject,
        Case smallest,
        Standing standing,
        String said,
        String truth,
        List<String> line,
        List<Case> trace,
        List<Note> notes) {

    /** Text to be shown as it is, under a title. */
    public record Note(String title, String text) {}

    public Counterexample {
        line = List.copyOf(line);
        trace = List.copyOf(trace);
        notes = List.copyOf(notes);
    }

    /** True only if every smaller case was tried. */
    public boolean minimal() {
        return standing == Standing.SMALLEST;
    }
}
