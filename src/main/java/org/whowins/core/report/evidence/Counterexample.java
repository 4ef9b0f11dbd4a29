package org.whowins.core.report.evidence;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.whowins.core.model.Case;
import org.whowins.core.model.Standing;

/**
 * A case on which a rule or a program is wrong.
 *
 * @param subject the rule's text, the program's command line, or the name of our own code
 * @param said what the subject answered
 * @param truth the right answer, and who judged
 * @param line best play from the case, one sentence a move; empty where there is none to show
 * @param trace the first failure that the search met, then each shrinking step that jqwik accepted
 * @param notes further blocks of text, such as the command that repeats the run
 * @param about what is known of a step of the trace, by its index; one past the last is the smallest case
 */
public record Counterexample(
        String subject,
        Case smallest,
        Standing standing,
        String said,
        String truth,
        List<String> line,
        List<Case> trace,
        List<Note> notes,
        IntFunction<List<Note>> about) {

    private static final int STEPS_AT_EACH_END = 12;

    /**
     * Text to be shown as it is, under a title.
     *
     * @param forCopying whether it is a command or code, for which a page has a Copy button
     */
    public record Note(String title, String text, boolean forCopying) {
        public Note(String title, String text) {
            this(title, text, false);
        }

        public static Note toCopy(String title, String text) {
            return new Note(title, text, true);
        }

        /** The title, the indented text and an empty line. */
        @Override
        public String toString() {
            return title + ":\n" + text.indent(2) + "\n";
        }
    }

    public Counterexample {
        line = List.copyOf(line);
        trace = List.copyOf(trace);
        notes = List.copyOf(notes);
    }

    /** With nothing known of the steps but that they fail. */
    public Counterexample(
            String subject,
            Case smallest,
            Standing standing,
            String said,
            String truth,
            List<String> line,
            List<Case> trace,
            List<Note> notes) {
        this(subject, smallest, standing, said, truth, line, trace, notes, step -> List.of());
    }

    /** The same, with each case in another form. */
    public Counterexample shownAs(UnaryOperator<Case> form) {
        return new Counterexample(
                subject,
                form.apply(smallest),
                standing,
                said,
                truth,
                line,
                trace.stream().map(form).toList(),
                notes,
                about);
    }

    /** True only if every smaller case was tried. */
    public boolean minimal() {
        return standing == Standing.SMALLEST;
    }

    /** One case to a line, with long cases and the middle of a long trace cut out. */
    public static String steps(List<? extends Case> trace) {
        int hidden = trace.size() - 2 * STEPS_AT_EACH_END;
        if (hidden > 1) {
            return steps(trace.subList(0, STEPS_AT_EACH_END)) + "\n... " + hidden + " more steps ...\n"
                    + steps(trace.subList(STEPS_AT_EACH_END + hidden, trace.size()));
        }
        return trace.stream().map(Case::brief).collect(Collectors.joining("\n"));
    }
}
