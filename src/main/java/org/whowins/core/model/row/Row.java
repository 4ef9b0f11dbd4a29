package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.whowins.core.model.Case;

/** A position that is a row of numbers. */
public interface Row extends Case {
    /** A new array. */
    int[] toArray();

    @Override
    default Object json() {
        return Arrays.stream(toArray()).boxed().toList();
    }

    @Override
    default List<String> words() {
        return Arrays.stream(toArray()).mapToObj(String::valueOf).toList();
    }

    /** The numbers as {@code (1,2,3)}. */
    static String text(int[] row) {
        return Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(",", "(", ")"));
    }
}
