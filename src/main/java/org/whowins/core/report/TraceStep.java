package org.whowins.core.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.core.report.evidence.Counterexample;

/**
 * One stop of the control that steps through a trace.
 *
 * @param words what the step did, where {@code change} does not say it
 */
public record TraceStep(
        String caption, Case shown, Picture picture, String words, Change change, List<Counterexample.Note> about) {
    /** Keeps a page small. Of a longer trace, the first failure and the last steps are drawn. */
    private static final int MOST = 60;

    /** The last is the smallest case, and the page adds what the search found there. */
    static List<TraceStep> of(Counterexample found) {
        int end = found.trace().size();
        boolean swept = end == 0 || !found.smallest().equals(found.trace().get(end - 1));
        int[] steps = IntStream.iterate(0, step -> step < end + (swept ? 1 : 0), step -> Math.max(step + 1, end - MOST))
                .toArray();
        List<Case> cases = Arrays.stream(steps)
                .mapToObj(step -> step < end ? found.trace().get(step) : found.smallest())
                .toList();
        List<Case.Step> drawn = found.smallest().steps(cases);
        return IntStream.range(0, steps.length)
                .mapToObj(at -> {
                    Case now = cases.get(at);
                    Change change = Change.between(
                            (at == 0 || !drawn.isEmpty() ? now : cases.get(at - 1)).words(), now.words());
                    return new TraceStep(
                            steps[at] == end
                                    ? "Found by the exhaustive pass"
                                    : at == 0
                                            ? "The first failure"
                                            : "Shrinking step " + steps[at] + " of " + (end - 1),
                            now,
                            drawn.isEmpty()
                                    ? now.picture(change::isNew)
                                    : drawn.get(at).picture(),
                            drawn.isEmpty() ? "" : drawn.get(at).change(),
                            change,
                            found.about().apply(at == steps.length - 1 ? end : steps[at]));
                })
                .toList();
    }
}
