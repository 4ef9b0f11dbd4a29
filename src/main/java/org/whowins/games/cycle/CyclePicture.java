package org.whowins.games.cycle;

import java.util.function.IntPredicate;
import org.whowins.core.model.Picture;

/** A cycle with its token at the top, and its minima marked. */
public final class CyclePicture {
    private static final double X = Picture.WIDTH / 2.0;
    private static final double Y = Picture.HEIGHT / 2.0 + 4;
    private static final double RADIUS = 96;
    private static final int MOST_LABELS = 28;
    private static final int MOST_EDGES = 120;

    private CyclePicture() {}

    public static Picture of(Cycle cycle, IntPredicate changed) {
        Picture picture = new Picture();
        int length = cycle.length();
        int minimum = cycle.weights().stream().min(Integer::compare).orElse(0);
        if (length > MOST_EDGES) {
            picture.dot("edge", X, Y, RADIUS);
        }
        for (int edge = 0; length <= MOST_EDGES && edge < length; edge++) {
            double from = 2 * Math.PI * edge / length;
            double half = Math.PI / length;
            String marks = (cycle.weights().get(edge) == minimum ? " minimum" : "");
            if (changed.test(edge)) {
                arc(picture, "halo", from, half);
            }
            arc(picture, "edge" + marks, from, half);
            if (length <= MOST_LABELS) {
                picture.text(
                        "label" + marks,
                        x(from + half, RADIUS + 19),
                        y(from + half, RADIUS + 19),
                        cycle.weights().get(edge).toString());
            }
        }
        for (int vertex = 1; length <= MOST_EDGES && vertex < length; vertex++) {
            double angle = 2 * Math.PI * vertex / length;
            picture.dot("vertex", x(angle, RADIUS), y(angle, RADIUS), length <= MOST_LABELS ? 4 : 1.5);
        }
        picture.dot("token", X, Y - RADIUS, 8);
        picture.text("note", X, Y - RADIUS + 22, "token");
        picture.text("note", X, Y - 2, length == 1 ? "1 edge" : length + " edges");
        picture.text("note minimum", X, Y + 16, length == 0 ? "" : "minimum " + minimum);
        return picture;
    }

    /** In two halves, since one SVG arc cannot be a whole circle. */
    private static void arc(Picture picture, String style, double from, double half) {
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
