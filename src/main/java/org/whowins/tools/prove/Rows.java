package org.whowins.tools.prove;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Z3's positions, whose numbers need not be ints. */
final class Rows {
    private Rows() {}

    static Optional<int[]> asInts(long[] numbers) {
        return Arrays.stream(numbers).allMatch(number -> number == (int) number)
                ? Optional.of(
                        Arrays.stream(numbers).mapToInt(number -> (int) number).toArray())
                : Optional.empty();
    }

    static long[] asLongs(int[] row) {
        return Arrays.stream(row).asLongStream().toArray();
    }

    static String text(long[] numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(",", "(", ")"));
    }
}
