package org.whowins.core.report;

import java.util.List;
import java.util.Locale;
import org.whowins.core.model.Picture;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Plot;

/** How findings are put into words and pictures. The terminal, the JSON and the page share it, so they cannot differ. */
public final class Wording {
    public static final Wording SHARED = new Wording();

    private Wording() {}

    public String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String brief(Object value) {
        String text = String.valueOf(value);
        return text.length() <= 200 ? text : text.substring(0, 200) + "...";
    }

    /** A figure's camelCase name as words. */
    public String words(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    public String figure(Evidence evidence, String name) {
        Object value = evidence.figures().get(name);
        if (!name.equals("seed") && (value instanceof Long || value instanceof Integer)) {
            return String.format(Locale.ROOT, "%,d", value);
        }
        return value instanceof Double ? String.format(Locale.ROOT, "%.4g", value) : String.valueOf(value);
    }

    public List<TraceStep> frames(Counterexample found) {
        return TraceStep.of(found);
    }

    public Picture picture(Plot plot) {
        return PlotPicture.of(plot);
    }
}
