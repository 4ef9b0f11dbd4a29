package org.whowins.core.report;

import java.util.ArrayList;
import java.util.List;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.core.report.evidence.Counterexample;

/**
 * One stop of the control that steps through a trace.
 *
 * @param change what the step did
 */
public record TraceStep(String caption, Case shown, Picture picture, Change change, List<Counterexample.Note> about) {
    /** Keeps a page small. Of a longer trace, the first failure and the last steps are drawn. */
    private static final int MOST = 60;

    /** Keeps a page quick to make: of very long cases, only so many words are compared. */
    private static final int MOST_WORDS = 500_000;

    private static final int LONGEST_TEXT = 200;

    /** The case in a few lines. */
    public String text() {
        return isAbridged() ? Abridged.of(shown.words()) : shown.toString();
    }

    public boolean isAbridged() {
        return shown.toString().length() > LONGEST_TEXT;
    }

    /** The last is the smallest case, and the page adds what the search found there. */
    static List<TraceStep> of(Counterexample found) {
        List<Case> trace = found.trace();
        List<TraceStep> stops = new ArrayList<>();
        int from = firstDrawn(trace);
        if (from > 0) {
            stops.add(alone("The first failure", trace.get(0), found.about().apply(0)));
        }
        if (!trace.isEmpty()) {
            stops.addAll(shrinking(found, from));
        }
        if (!endsWithTheSmallest(found)) {
            stops.add(alone(
                    "Found by trying small cases in order",
                    found.smallest(),
                    found.about().apply(trace.size())));
        }
        return stops;
    }

    private static int firstDrawn(List<Case> trace) {
        int from = Math.max(0, trace.size() - 1);
        long words = 0;
        while (from > 0 && trace.size() - from <= MOST && words < MOST_WORDS) {
            from--;
            words += trace.get(from).words().size();
        }
        return from;
    }

    private static boolean endsWithTheSmallest(Counterexample found) {
        return !found.trace().isEmpty()
                && found.smallest().equals(found.trace().get(found.trace().size() - 1));
    }

    /** A case that is compared with no other. */
    private static TraceStep alone(String caption, Case shown, List<Counterexample.Note> about) {
        return new TraceStep(caption, shown, shown.picture(word -> false), Change.none(shown.words()), about);
    }

    /** The trace from the index {@code from} on. */
    private static List<TraceStep> shrinking(Counterexample found, int from) {
        List<Case> cases = found.trace().subList(from, found.trace().size());
        List<Case.Step> drawn = found.smallest().steps(cases);
        int count = drawn.isEmpty() ? cases.size() : drawn.size();
        List<TraceStep> stops = new ArrayList<>();
        for (int stop = 0; stop < count; stop++) {
            int index = drawn.isEmpty() ? stop : drawn.get(stop).index();
            Case now = cases.get(index);
            Change change = drawn.isEmpty()
                    ? Change.between(cases.get(Math.max(0, index - 1)).words(), now.words())
                    : Change.named(drawn.get(stop).change());
            boolean smallest = stop == count - 1 && endsWithTheSmallest(found);
            stops.add(new TraceStep(
                    from + stop == 0
                            ? "The first failure"
                            : "Shrinking step " + (from + stop) + " of " + (from + count - 1),
                    now,
                    drawn.isEmpty()
                            ? now.picture(change::isNew)
                            : drawn.get(stop).picture(),
                    change,
                    found.about().apply(smallest ? found.trace().size() : from + index)));
        }
        return stops;
    }
}
