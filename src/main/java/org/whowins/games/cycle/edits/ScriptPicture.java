package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Notable;

/** The sequence at the start and after each edit, a row each, as far as there is room. A long row shows the part that is edited. */
public final class ScriptPicture {
    private static final int MOST_EDITS = 7;
    private static final double LINE = 32;
    private static final double LEFT = 128;
    private static final double ROOM = 216;
    private static final double NARROWEST_CELL = 27;

    private final Picture picture = new Picture();

    private ScriptPicture() {}

    /** {@code changed} is asked about the script's words: the starting weights, and then the edits. */
    public static Picture of(EditScript script, IntPredicate changed) {
        return new ScriptPicture().draw(script, changed);
    }

    private Picture draw(EditScript script, IntPredicate changed) {
        List<Integer> weights = new ArrayList<>(script.start().weights());
        List<Edit> shown = script.edits().stream().limit(MOST_EDITS).toList();
        double y = (Picture.HEIGHT - LINE * shown.size()) / 2;
        picture.explain("minimum", "the least weight of its row");
        int focus = shown.isEmpty()
                ? Notable.places(script.start().toArray(), changed, 1).stream()
                        .findFirst()
                        .orElse(0)
                : shown.get(0).rank() - 1;
        drawRow(y, "start", weights, focus, place -> changed.test(place) ? marked("cell changed") : "cell");
        for (int index = 0; index < shown.size(); index++) {
            Edit edit = shown.get(index);
            y += LINE;
            edit.applyTo(weights);
            if (changed.test(script.start().length() + index)) {
                picture.line(marked("halo"), 6, y, LEFT - 18, y);
            }
            String title = edit.kind().name().toLowerCase(Locale.ROOT) + " at " + edit.rank();
            drawRow(y, title, weights, edit.rank() - 1, place -> styleAfter(edit, place));
        }
        if (shown.size() < script.edits().size()) {
            picture.explain(
                    "",
                    "The first " + shown.size() + " of "
                            + Counts.of(script.edits().size(), "edit") + " are drawn.");
        }
        return picture;
    }

    private String marked(String style) {
        picture.explain("changed", "changed by this step");
        return style;
    }

    private String styleAfter(Edit edit, int place) {
        if (place != edit.rank() - 1 || edit.kind() == Edit.Kind.DELETE) {
            return "cell";
        }
        picture.explain("edited", "the edited rank, counted from 1");
        return "cell edited";
    }

    /** As many cells as fit, with the one at {@code focus} among them. */
    private void drawRow(double y, String title, List<Integer> weights, int focus, IntFunction<String> style) {
        picture.text("note", LEFT / 2 - 6, y, title);
        if (weights.isEmpty()) {
            picture.text("note", LEFT + 20, y, "empty");
            return;
        }
        int minimum = Collections.min(weights);
        double cell = Math.max(
                NARROWEST_CELL,
                Picture.widthOf("note minimum", Collections.max(weights).toString()) + 4);
        int cells = (int) (ROOM / cell);
        int first = focus < cells ? 0 : Math.max(0, Math.min(focus - cells / 2, weights.size() - cells));
        for (int place = first; place < Math.min(weights.size(), first + cells); place++) {
            double x = LEFT + cell * (place - first);
            picture.box(style.apply(place), x, y - 12, cell, 24);
            picture.text(
                    weights.get(place) == minimum ? "note minimum" : "note",
                    x + cell / 2,
                    y,
                    weights.get(place).toString());
        }
        picture.text("note", LEFT - 8, y, first > 0 ? "\u2026" : "");
        picture.text("note", LEFT + cell * cells + 8, y, weights.size() > first + cells ? "\u2026" : "");
    }
}
