package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.whowins.core.model.Picture;

/** A bar for each number. */
public final class RowPicture {
    private static final int MOST_BARS = 24;
    private static final double FLOOR = Picture.HEIGHT - 60;
    private static final double TALLEST = FLOOR - 40;

    private RowPicture() {}

    public static Picture of(int[] numbers, IntPredicate changed) {
        Picture picture = new Picture();
        int bars = Math.min(numbers.length, MOST_BARS);
        double width = Math.min(70, (Picture.WIDTH - 20.0) / bars);
        double greatest = Arrays.stream(numbers)
                .mapToDouble(number -> Math.abs((double) number))
                .reduce(1, Math::max);
        for (int bar = 0; bar < bars; bar++) {
            double x = Picture.WIDTH / 2.0 + width * (bar - (bars - 1) / 2.0);
            double height = TALLEST * Math.abs((double) numbers[bar]) / greatest;
            String number = Integer.toString(numbers[bar]);
            picture.path(
                    changed.test(bar) ? "bar changed" : "bar",
                    "M%.1f %.1fv%.1fh%.1fV%2$.1fz",
                    x - 0.4 * width,
                    FLOOR,
                    -height,
                    0.8 * width);
            picture.text(
                    bars > 8 ? "note" : "label",
                    x,
                    FLOOR + 14 + (8 * number.length() > width ? 14 * (bar % 2) : 0),
                    number);
        }
        picture.text(
                "note",
                Picture.WIDTH / 2.0,
                Picture.HEIGHT - 10,
                bars < numbers.length ? "the first " + bars + " of " + numbers.length + " numbers" : "");
        return picture;
    }
}
