package org.whowins.core.model.row;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RowSpaceTest {
    @Test
    void everyRowComesOnceAndInOrderWhateverTheSignsOfTheBounds() {
        for (Shape shape : List.of(Shape.LIST, Shape.MULTISET)) {
            for (int low = -4; low <= 2; low++) {
                for (int high = low; high <= 3; high++) {
                    RowSpace space = RowSpace.of(shape, low, high).ofLengths(1, 3);
                    Stream<int[]> plain = IntStream.rangeClosed(1, 3)
                            .boxed()
                            .flatMap(length -> all(space, length))
                            .map(space::arranged)
                            .sorted(RowOrder.SMALLEST_FIRST);
                    assertEquals(
                            plain.map(Row::text).distinct().toList(),
                            space.rows().map(Row::text).toList(),
                            space.describe());
                }
            }
        }
    }

    @Test
    void theFirstRowsOfAllIntsAreThoseNearZero() {
        RowSpace pairs = RowSpace.of(new Shape.Tuple(List.of("a", "b")), Integer.MIN_VALUE, Integer.MAX_VALUE);
        assertEquals(
                List.of("(0,0)", "(-1,0)", "(0,-1)", "(0,1)", "(1,0)", "(-2,0)"),
                pairs.rows().limit(6).map(Row::text).toList());
    }

    private static Stream<int[]> all(RowSpace space, int length) {
        if (length == 0) {
            return Stream.of(new int[0]);
        }
        return all(space, length - 1)
                .flatMap(start -> IntStream.rangeClosed(space.low(), space.high())
                        .mapToObj(last -> IntStream.concat(Arrays.stream(start), IntStream.of(last))
                                .toArray()));
    }
}
