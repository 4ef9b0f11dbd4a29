package org.whowins.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Shapes on a canvas, in the order of drawing. A style is a list of the page's CSS classes. */
public final class Picture {
    public static final int WIDTH = 360;
    public static final int HEIGHT = 280;

    /** A path if {@code outline} is not empty, and otherwise text centred on a point. */
    public record Shape(String style, String outline, String text, long x, long y) {}

    private final List<Shape> shapes = new ArrayList<>();

    public List<Shape> shapes() {
        return List.copyOf(shapes);
    }

    public void line(String style, double fromX, double fromY, double toX, double toY) {
        path(style, "M%.1f %.1fL%.1f %.1f", fromX, fromY, toX, toY);
    }

    public void dot(String style, double x, double y, double radius) {
        path(style, "M%.1f %.1fa%3$.1f %3$.1f 0 1 0 0.01 0z", x, y - radius, radius);
    }

    public void path(String style, String format, Object... numbers) {
        shapes.add(new Shape(style, String.format(Locale.ROOT, format, numbers), "", 0, 0));
    }

    public void text(String style, double x, double y, String text) {
        shapes.add(new Shape(style, "", text, Math.round(x), Math.round(y)));
    }
}
