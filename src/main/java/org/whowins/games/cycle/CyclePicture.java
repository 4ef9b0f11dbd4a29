package org.whowins.games.cycle;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Notable;

/** A cycle with its token at the top, and its minima marked. */
public final class CyclePicture {
    private static final double X = Picture.WIDTH / 2.0;
    private static final double Y = Picture.HEIGHT / 2.0 + 4;
    private static final double RADIUS = 90;
    private static final double LABEL_GAP = 11;

    /** A longer cycle has labels only on its notable edges. */
    private static final int MOST_LABELLED = 28;

    private static final int MOST_NOTABLE = 12;

    /** In a longer cycle, neighbouring edges share an arc. */
    private static final int MOST_ARCS = 120;

    private final Picture picture = new Picture();
    private final int[] weights;
    private final IntPredicate changed;
    private final int minimum;

    private CyclePicture(int[] weights, IntPredicate changed) {
        this.weights = weights;
        this.changed = changed;
        minimum = Arrays.stream(weights).min().orElse(0);
    }

    public static Picture of(Cycle cycle, IntPredicate changed) {
        return new CyclePicture(cycle.toArray(), changed).draw();
    }

    private Picture draw() {
        picture.explain("token", "the token; weights are read clockwise");
        int arcs = Math.min(weights.length, MOST_ARCS);
        for (int arc = 0; arc < arcs; arc++) {
            drawArc(arc, arcs);
        }
        for (int vertex = 1; weights.length == arcs && vertex < arcs; vertex++) {
            double angle = 2 * Math.PI * vertex / arcs;
            picture.dot("vertex", x(angle, RADIUS), y(angle, RADIUS), arcs <= MOST_LABELLED ? 4 : 1.2);
        }
        picture.dot("token", X, Y - RADIUS, 8);
        picture.text("note", X, Y - 8, Counts.of(weights.length, "edge"));
        picture.text("note minimum", X, Y + 10, weights.length == 0 ? "" : "minimum " + minimum);
        drawWeights();
        return picture;
    }

    private void drawArc(int arc, int arcs) {
        int from = (int) ((long) arc * weights.length / arcs);
        int to = (int) ((arc + 1L) * weights.length / arcs);
        boolean least = IntStream.range(from, to).anyMatch(edge -> weights[edge] == minimum);
        if (IntStream.range(from, to).anyMatch(changed)) {
            arc("halo", 2 * Math.PI * arc / arcs, Math.PI / arcs);
            picture.explain("changed", "changed by this step");
        }
        arc(least ? "edge minimum" : "edge", 2 * Math.PI * arc / arcs, Math.PI / arcs);
        picture.explain("minimum", "an edge of the least weight");
    }

    /** The notable come first, so that they get the room. A long cycle shows each unchanged weight once. */
    private void drawWeights() {
        boolean all = weights.length <= MOST_LABELLED;
        Set<Integer> shown = new HashSet<>();
        int labelled = 0;
        for (int edge : Notable.places(weights, changed, all ? weights.length : MOST_NOTABLE)) {
            boolean wanted = shown.add(weights[edge]) || all || changed.test(edge);
            if (wanted && drawWeight(edge, !all)) {
                labelled++;
            }
        }
        if (labelled < weights.length) {
            picture.explain("", "Only the extreme, the changed and the rarest weights are written.");
        }
    }

    /** A wide number stands farther out, so that its near end is as far from the edge as a short one's. */
    private boolean drawWeight(int edge, boolean pointing) {
        String text = Integer.toString(weights[edge]);
        String style = (text.length() > 4 ? "note" : "label") + (weights[edge] == minimum ? " minimum" : "");
        double angle = 2 * Math.PI * (edge + 0.5) / weights.length;
        double across = RADIUS + LABEL_GAP + Picture.widthOf(style, text) / 2;
        boolean written = picture.textIfRoom(style, x(angle, across), y(angle, RADIUS + 2 * LABEL_GAP), text);
        if (written && pointing) {
            picture.line(
                    "edge",
                    x(angle, RADIUS),
                    y(angle, RADIUS),
                    x(angle, RADIUS + LABEL_GAP),
                    y(angle, RADIUS + LABEL_GAP));
        }
        return written;
    }

    /** In two halves, since one SVG arc cannot be a whole circle. */
    private void arc(String style, double from, double half) {
        picture.path(
                style,
                "M%.1f %.1fA%7$.0f %7$.0f 0 0 1 %.1f %.1fA%7$.0f %7$.0f 0 0 1 %.1f %.1f",
                x(from, RADIUS),
                y(from, RADIUS),
                x(from + half, RADIUS),
                y(from + half, RADIUS),
                x(from + 2 * half, RADIUS),
                y(from + 2 * half, RADIUS),
                RADIUS);
    }

    private static double x(double angle, double radius) {
        return X + radius * Math.sin(angle);
    }

    private static double y(double angle, double radius) {
        return Y - radius * Math.cos(angle);
    }
}
