package org.whowins.tools.stress.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.shrink.Drops;
import org.whowins.core.shrink.Lowerings;

/** Shrinks the tests of a file: fewer tests first, then all lowered together, and then each made smaller. */
record TestsShrinker(Shrinker<int[]> rows) implements Shrinker<List<int[]>> {
    @Override
    public Stream<List<int[]>> smaller(List<int[]> tests) {
        // Unlike flatMap, concat stays lazy under an iterator.
        Stream<List<int[]>> candidates = Stream.concat(fewer(tests), loweredTogether(tests));
        for (int place = 0; place < Math.min(tests.size(), Drops.SHORT); place++) {
            candidates = Stream.concat(candidates, withOneSmaller(tests, place));
        }
        return candidates;
    }

    /** The last test is the one that failed, so it is tried alone first. */
    private static Stream<List<int[]>> fewer(List<int[]> tests) {
        int[] places = IntStream.range(0, tests.size()).toArray();
        Stream<int[]> dropped = Stream.concat(Drops.wide(places).stream(), Drops.narrow(places).stream());
        return Stream.concat(Stream.of(new int[] {tests.size() - 1}), dropped)
                .map(kept -> Arrays.stream(kept).mapToObj(tests::get).toList());
    }

    /** A fault that one test leaves for the next may need equal numbers in both. */
    private static Stream<List<int[]>> loweredTogether(List<int[]> tests) {
        return Lowerings.together(tests.stream().flatMapToInt(IntStream::of).toArray()).stream()
                .map(numbers -> cutLike(tests, numbers));
    }

    private static List<int[]> cutLike(List<int[]> tests, int[] numbers) {
        List<int[]> cut = new ArrayList<>();
        int from = 0;
        for (int[] row : tests) {
            cut.add(Arrays.copyOfRange(numbers, from, from + row.length));
            from += row.length;
        }
        return cut;
    }

    private Stream<List<int[]>> withOneSmaller(List<int[]> tests, int place) {
        return rows.smaller(tests.get(place)).map(row -> {
            List<int[]> changed = new ArrayList<>(tests);
            changed.set(place, row);
            return changed;
        });
    }
}
