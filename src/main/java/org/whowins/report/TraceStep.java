package org.whowins.report;

import java.util.ArrayList;
import java.util.List;
import org.whowins.evidence.Counterexample;
import org.whowins.game.Case;
import org.whowins.game.Picture;

/** One stop of the control that steps through a trace. */
public record TraceStep(String caption, Picture picture, Change change) {
    /** Keeps a page small. Of a longer trace, the first failure and the last steps are drawn. */
    private static final int MOST = 60;

    static List<TraceStep> of(Counterexample found) {
        List<Case> trace = found.trace();
        List<TraceStep> frames = new ArrayList<>();
        Case previous = null;
        for (int step = 0; step < trace.size(); step = Math.max(step + 1, trace.size() - MOST)) {
            String caption = step == 0 ? "The first failure" : "Shrinking step " + step + " of " + (trace.size() - 1);
            frames.add(of(caption, previous, trace.get(step)));
            previous = trace.get(step);
        }
        if (!found.smallest().equals(previous)) {
            frames.add(of("Found by the exhaustive pass", previous, found.smallest()));
        }
        return frames;
    }

    private static TraceStep of(String caption, Case previous, Case now) {
        Change change = Change.between((previous == null ? now : previous).words(), now.words());
        return new TraceStep(caption, now.picture(change::isNew), change);
    }
}
