package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.model.ShortNames;

/** A bar for each number. The bars stand upright if their numbers and names fit side by side, and lie one under another if not. */
public final class RowPicture {
    private static final int MOST_UPRIGHT = 24;
    private static final int MOST_LYING = 12;
    private static final double MARGIN = 10;
    private static final double WIDEST_BAR = 70;
    private static final double FLOOR = Picture.HEIGHT - 40;
    private static final double TALLEST = FLOOR - 40;
    private static final double LINE = 22;

    private final Picture picture = new Picture();
    private final int[] numbers;
    private final Shape shape;
    private final IntPredicate changed;
    private final List<String> shortNames;
    private final double greatest;

    private RowPicture(int[] numbers, Shape shape, IntPredicate changed) {
        this.numbers = numbers;
        this.shape = shape;
        this.changed = changed;
        shortNames = ShortNames.of(shape.names());
        greatest = Arrays.stream(numbers).asDoubleStream().map(Math::abs).reduce(1, Math::max);
    }

    public static Picture of(int[] numbers, IntPredicate changed) {
        return of(numbers, Shape.LIST, changed);
    }

    static Picture of(int[] numbers, Shape shape, IntPredicate changed) {
        return new RowPicture(numbers, shape, changed).draw();
    }

    private Picture draw() {
        boolean negative = Arrays.stream(numbers).anyMatch(number -> number < 0);
        picture.explain("bar", negative ? "a number of the position, without its sign" : "a number of the position");
        double width = Math.min(WIDEST_BAR, (Picture.WIDTH - 2 * MARGIN) / numbers.length);
        List<Integer> all = IntStream.range(0, numbers.length).boxed().toList();
        if (numbers.length == 0) {
            picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT / 2.0, "no numbers");
        } else if (numbers.length <= MOST_UPRIGHT
                && widest(all, this::number) < width
                && (shortNames.isEmpty() || widest(all, this::name) < width)) {
            all.forEach(place -> drawUpright(place, width));
        } else {
            drawLying(Notable.places(numbers, changed, MOST_LYING).stream()
                    .sorted()
                    .toList());
        }
        return picture;
    }

    private void drawUpright(int place, double width) {
        double x = Picture.WIDTH / 2.0 + width * (place - (numbers.length - 1) / 2.0);
        double height = TALLEST * share(place);
        picture.box(style(place), x - 0.4 * width, FLOOR - height, 0.8 * width, height);
        picture.text("label", x, FLOOR - height - 11, number(place));
        if (!shortNames.isEmpty()) {
            picture.text("label", x, FLOOR + 15, name(place));
        }
    }

    private void drawLying(List<Integer> places) {
        double left = MARGIN + widest(places, this::name);
        double longest = Picture.WIDTH - left - widest(places, this::number) - 2 * MARGIN;
        double y = (Picture.HEIGHT - LINE * (places.size() - 1)) / 2;
        for (int place : places) {
            double length = longest * share(place);
            picture.text("label", left / 2, y, name(place));
            picture.box(style(place), left, y - 0.35 * LINE, length, 0.7 * LINE);
            picture.text(
                    "label", left + length + (MARGIN + Picture.widthOf("label", number(place))) / 2, y, number(place));
            y += LINE;
        }
        if (places.size() < numbers.length) {
            picture.explain(
                    "", "Of " + Counts.of(numbers.length, "number") + ", the extreme and the rarest are drawn.");
        }
    }

    private String style(int place) {
        if (!changed.test(place)) {
            return "bar";
        }
        picture.explain("changed", "changed by this step");
        return "bar changed";
    }

    private double share(int place) {
        return Math.abs((double) numbers[place]) / greatest;
    }

    private String number(int place) {
        return Integer.toString(numbers[place]);
    }

    private String name(int place) {
        return place < shortNames.size() ? shortNames.get(place) : shape.nameOf(place);
    }

    private static double widest(List<Integer> places, IntFunction<String> text) {
        return places.stream()
                .mapToDouble(place -> Picture.widthOf("label", text.apply(place)))
                .max()
                .orElse(0);
    }
}
