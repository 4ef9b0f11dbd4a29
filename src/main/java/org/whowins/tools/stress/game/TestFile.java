package org.whowins.tools.stress.game;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowPicture;

/** The positions of one input, with their numbers in the order in which the program gets them. */
public record TestFile(List<int[]> tests) implements Case {
    private static final int MOST_SHOWN = 10;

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
        for (int test = 0; test < Math.min(tests.size(), MOST_SHOWN); test++) {
            picture.text(
                    changed.test(test) ? "label minimum" : "label",
                    Picture.WIDTH / 2.0,
                    24 + 23 * test,
                    Row.text(tests.get(test)).replaceFirst("(.{38}).{3,}", "$1..."));
        }
        picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT - 12, Counts.of(tests.size(), "test"));
        return picture;
    }

    @Override
    public String toString() {
        return tests.stream().map(Row::text).collect(Collectors.joining(" "));
    }
}
