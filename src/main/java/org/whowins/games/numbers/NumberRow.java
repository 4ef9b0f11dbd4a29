package org.whowins.games.numbers;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.whowins.game.Picture;
import org.whowins.game.row.Row;

/** A starting position of a user's game. */
public record NumberRow(List<Integer> numbers) implements Row {
    private static final int MOST_BARS = 24;
    private static final double FLOOR = Picture.HEIGHT - 60;
    private static final double TALLEST = FLOOR - 40;

    public static NumberRow of(int... numbers) { return new NumberRow(Arrays.stream(numbers).boxed().toList()); }

    @Override
    public int[] toArray() { return numbers.stream().mapToInt(Integer::intValue).toArray(); }

    @Override
    public String toString() { return Row.text(toArray()); }

    /** A bar for each number. */
    @Override
    public Picture picture(IntPredicate changed) {
        Picture picture = new Picture();
        int bars = Math.min(numbers.size(), MOST_BARS);
        double width = Math.min(70, (Picture.WIDTH - 20.0) / bars);
        double greatest = numbers.stream().mapToDouble(number -> Math.abs((double) number)).reduce(1, Math::max);
        for (int bar = 0; bar < bars; bar++) {
            double x = Picture.WIDTH / 2.0 + width * (bar - (bars - 1) / 2.0);
            double height = TALLEST * Math.abs((double) numbers.get(bar)) / greatest;
            String number = numbers.get(bar).toString();
            picture.path(changed.test(bar) ? "bar changed" : "bar", "M%.1f %.1fv%.1fh%.1fV%2$.1fz", x - 0.4 * width, FLOOR, -height, 0.8 * width);
            picture.text(bars > 8 ? "note" : "label", x, FLOOR + 14 + (8 * number.length() > width ? 14 * (bar % 2) : 0), number);
        }
        picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT - 10, bars < numbers.size() ? "the first " + bars + " of " + numbers.size() + " numbers" : "");
        return picture;
    }
}
