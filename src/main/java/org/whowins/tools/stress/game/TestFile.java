package org.whowins.tools.stress.game;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowPicture;

/** The positions of one input, with their numbers in the order in which the program gets them. */
public record TestFile(List<int[]> tests) implements Case {
    private static final int MOST_SHOWN = 10;
    private static final double LINE = 25;

    @Override
    public Object json() {
        return tests;
    }

    @Override
    public List<String> words() {
        return tests.size() == 1
                ? Arrays.stream(tests.get(0)).mapToObj(String::valueOf).toList()
                : tests.stream().map(Row::text).toList();
    }

    @Override
    public Picture picture(IntPredicate changed) {
        if (tests.size() == 1) {
            return RowPicture.of(tests.get(0), changed);
        }
        Picture picture = new Picture();
        int changedFirst =
                IntStream.range(0, tests.size()).filter(changed).findFirst().orElse(0);
        int first = Math.max(0, Math.min(changedFirst, tests.size() - MOST_SHOWN));
        int shown = Math.min(tests.size(), MOST_SHOWN);
        for (int test = first; test < first + shown; test++) {
            double y = LINE * (1 + test - first);
            if (changed.test(test)) {
                picture.line("halo", 0, y, Picture.WIDTH, y);
                picture.explain("changed", "changed by this step");
            }
            picture.text(
                    "note", Picture.WIDTH / 2.0, y, Row.text(tests.get(test)).replaceFirst("(.{40}).{4,}", "$1..."));
        }
        picture.explain(
                "", "Tests " + (first + 1) + " to " + (first + shown) + " of " + tests.size() + ", one to a line.");
        return picture;
    }

    @Override
    public String toString() {
        return tests.stream().map(Row::text).collect(Collectors.joining(" "));
    }
}
