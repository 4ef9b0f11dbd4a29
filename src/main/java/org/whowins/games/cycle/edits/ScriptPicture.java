package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.whowins.core.model.Picture;

/** The sequence at the start and after each edit, a row each, as far as there is room. A long row shows the edited rank. */
public final class ScriptPicture {
    private static final int ROWS = 8;
    private static final int CELLS = 8;
    private static final int CELL = 28;
    private static final int LEFT = 112;

    private ScriptPicture() {}

    /** {@code changed} is asked about the edits, by their index. */
    public static Picture of(EditScript script, IntPredicate changed) {
        Picture picture = new Picture();
        List<Integer> weights = new ArrayList<>(script.start().weights());
        int shown = Math.min(script.edits().size(), ROWS - 1);
        int top = (Picture.HEIGHT - 32 * shown) / 2 - 8;
        row(
                picture,
                top,
                "start",
                weights,
                script.edits().isEmpty() ? 0 : script.edits().get(0).rank() - 1,
                false);
        for (int index = 0; index < shown; index++) {
            Edit edit = script.edits().get(index);
            int y = top + 32 * (index + 1);
            edit.applyTo(weights);
            if (changed.test(index)) {
                picture.line("halo", 14, y, LEFT - 16, y);
            }
            String words =
                    switch (edit.kind()) {
                        case CHANGE -> "change rank ";
                        case INSERT -> "insert at rank ";
                        case DELETE -> "delete rank ";
                    };
            row(picture, y, words + edit.rank(), weights, edit.rank() - 1, edit.kind() != Edit.Kind.DELETE);
        }
        if (shown < script.edits().size()) {
            picture.text(
                    "note",
                    Picture.WIDTH / 2.0,
                    Picture.HEIGHT - 9,
                    "and " + (script.edits().size() - shown) + " more edits");
        }
        return picture;
    }

    private static void row(Picture picture, int y, String title, List<Integer> weights, int middle, boolean edited) {
        int minimum = weights.stream().min(Integer::compare).orElse(0);
        int first = middle < CELLS ? 0 : Math.max(0, Math.min(middle - CELLS / 2, weights.size() - CELLS));
        picture.text("note", LEFT / 2.0 - 6, y, title);
        picture.text(
                "note",
                LEFT + (weights.isEmpty() ? 20 : -7),
                y,
                weights.isEmpty() ? "empty" : first > 0 ? "\u2026" : "");
        for (int rank = first; rank < Math.min(weights.size(), first + CELLS); rank++) {
            int x = LEFT + CELL * (rank - first);
            picture.path(edited && rank == middle ? "cell edited" : "cell", "M%d %dh%3$dv24h-%3$dz", x, y - 12, CELL);
            picture.text(
                    weights.get(rank) == minimum ? "label minimum" : "label",
                    x + CELL / 2.0,
                    y,
                    weights.get(rank).toString());
        }
        picture.text("note", LEFT + CELL * CELLS + 12, y, weights.size() > first + CELLS ? "\u2026" : "");
    }
}
