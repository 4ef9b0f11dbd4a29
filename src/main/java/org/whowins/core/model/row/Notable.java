package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses which numbers to show of a row that has too many. In a shrunk case, the number that differs from the rest is the cause. */
public final class Notable {
    private static final int MOST_CHANGED = 4;

    private Notable() {}

    /** Places, the most telling first: the greatest and the least number, some that changed, and then the rarer before the commoner. */
    public static List<Integer> places(int[] numbers, IntPredicate changed, int most) {
        Map<Integer, Integer> counts = new HashMap<>();
        Arrays.stream(numbers).forEach(number -> counts.merge(number, 1, Integer::sum));
        int[] frequency = Arrays.stream(numbers).map(counts::get).toArray();
        List<Integer> all = IntStream.range(0, numbers.length).boxed().toList();
        Comparator<Integer> byNumber = Comparator.comparingInt(place -> numbers[place]);
        return Stream.of(
                        all.stream().max(byNumber).stream(),
                        all.stream().min(byNumber).stream(),
                        all.stream().filter(changed::test).limit(MOST_CHANGED),
                        all.stream()
                                .sorted(Comparator.comparingInt(place -> frequency[place]))
                                .limit(most))
                .flatMap(places -> places)
                .distinct()
                .limit(most)
                .toList();
    }
}
