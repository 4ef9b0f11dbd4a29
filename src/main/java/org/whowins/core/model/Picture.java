package org.whowins.core.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Shapes on a canvas, in the order of drawing, and their legend. A style is a list of the page's CSS classes. */
public final class Picture {
    public static final int WIDTH = 360;
    public static final int HEIGHT = 280;

    /** The style sheet's sizes of text. */
    private static final int LABEL_SIZE = 14;

    private static final int NOTE_SIZE = 12;
    private static final int PADDING = 3;

    /** A path if {@code outline} is not empty, and otherwise text centred on a point. */
    public record Shape(String style, String outline, String text, long x, long y) {}

    /** A line of the legend. Its style is that of a swatch, or empty. */
    public record Key(String style, String meaning) {}

    private final List<Shape> shapes = new ArrayList<>();
    private final Set<Key> legend = new LinkedHashSet<>();
    private final List<Box> written = new ArrayList<>();

    private record Box(double x, double y, double width, double height) {
        boolean meets(Box other) {
            return 2 * Math.abs(x - other.x) < width + other.width && 2 * Math.abs(y - other.y) < height + other.height;
        }
    }

    /** The room that text may need. The reader's font is not known, so this goes by a wide one. */
    public static double widthOf(String style, String text) {
        double ems = text.codePoints().mapToDouble(Picture::ems).sum();
        return ems * sizeOf(style) * (style.contains("minimum") ? 1.1 : 1);
    }

    public List<Shape> shapes() {
        return List.copyOf(shapes);
    }

    public List<Key> legend() {
        return List.copyOf(legend);
    }

    /** Adds a line to the legend, once. */
    public void explain(String style, String meaning) {
        legend.add(new Key(style, meaning));
    }

    public void line(String style, double fromX, double fromY, double toX, double toY) {
        path(style, "M%.1f %.1fL%.1f %.1f", fromX, fromY, toX, toY);
    }

    public void box(String style, double left, double top, double width, double height) {
        path(style, "M%.2f %.2fh%.2fv%.2fH%1$.2fz", left, top, width, height);
    }

    public void dot(String style, double x, double y, double radius) {
        path(style, "M%.1f %.1fa%3$.1f %3$.1f 0 1 0 0.01 0z", x, y - radius, radius);
    }

    public void path(String style, String format, Object... numbers) {
        shapes.add(new Shape(style, String.format(Locale.ROOT, format, numbers), "", 0, 0));
    }

    public void text(String style, double x, double y, String text) {
        shapes.add(new Shape(style, "", text, Math.round(x), Math.round(y)));
        written.add(new Box(x, y, widthOf(style, text), sizeOf(style)));
    }

    /** Writes the text, moved in from the sides if need be, unless it would cover other text. Tells whether it did. */
    public boolean textIfRoom(String style, double x, double y, String text) {
        double width = widthOf(style, text) + PADDING;
        Box box = new Box(Math.max(width / 2, Math.min(WIDTH - width / 2, x)), y, width, sizeOf(style));
        if (written.stream().anyMatch(box::meets)) {
            return false;
        }
        text(style, box.x, y, text);
        return true;
    }

    private static int sizeOf(String style) {
        return style.contains("note") ? NOTE_SIZE : LABEL_SIZE;
    }

    private static double ems(int character) {
        if (character > Byte.MAX_VALUE || "MWmw@%".indexOf(character) >= 0) {
            return 1;
        }
        return Character.isUpperCase(character) ? 0.78 : 0.64;
    }
}
