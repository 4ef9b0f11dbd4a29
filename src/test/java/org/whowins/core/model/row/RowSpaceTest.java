package org.whowins.core.model.row;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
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

    @Property(tries = 150, seed = "21")
    void rowsWithParametersComeOnceAndInOrder(
            @ForAll @Size(6) List<@IntRange(min = -3, max = 3) Integer> ends, @ForAll boolean sorted) {
        List<Parameter> three = IntStream.range(0, 3)
                .mapToObj(at -> new Parameter(
                        "p" + at,
                        Collections.min(ends.subList(2 * at, 2 * at + 2)),
                        Collections.max(ends.subList(2 * at, 2 * at + 2))))
                .toList();
        RowSpace space = RowSpace.of(
                        (sorted ? Shape.MULTISET : Shape.LIST).with(three.subList(0, 2)),
                        three.get(2).low(),
                        three.get(2).high())
                .ofCounts(1, 2);
        List<String> plain = Stream.concat(all(space.hull(), 3), all(space.hull(), 4))
                .map(space::arranged)
                .filter(space::contains)
                .sorted(RowOrder.SMALLEST_FIRST)
                .map(Row::text)
                .distinct()
                .toList();
        assertEquals(plain, space.rows().map(Row::text).toList(), space.describe());
        assertEquals(plain.size(), space.count());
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
