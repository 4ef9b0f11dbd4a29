package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.whowins.core.model.row.RowSpace;

/** What can be counted in a list. In each text, {@code @} is the list. */
final class ListQuantities {
    private static final long MOST = 1_000_000;

    private final String array;
    private final RowSpace space;
    private final List<Quantity> marks = new ArrayList<>(
            LongStream.rangeClosed(0, 2).mapToObj(Quantity::constant).toList());
    private final List<Quantity> all = new ArrayList<>();

    /** @param named the game's own names, of which the least and the greatest entry are worth counting */
    ListQuantities(String array, RowSpace space, List<Quantity> named) {
        this.array = array;
        this.space = space;
        named.stream().filter(name -> name.text().matches("min|max")).forEach(marks::add);
    }

    List<Quantity> upTo(int level) {
        marks.forEach(mark -> count(
                "Arrays.stream(@).filter(v -> v == " + mark.text() + ").count()",
                2,
                w -> matching(w, mark).count()));
        for (int modulus = 2; modulus <= (space.low() < 0 ? 0 : 8); modulus++) {
            int m = modulus;
            add(
                    "Arrays.stream(@).reduce(0, (p, v) -> p ^ v % " + m + ")",
                    3,
                    0,
                    15,
                    w -> Arrays.stream(w).reduce(0, (p, v) -> p ^ v % m));
        }
        if (!space.ascending()) {
            byPlace();
        }
        if (level >= 2) {
            count(
                    "Arrays.stream(@).distinct().count()",
                    2,
                    w -> Arrays.stream(w).distinct().count());
            count(
                    "Arrays.stream(@).distinct().filter(v -> Arrays.stream(@).filter(u -> u == v).count() % 2 == 1).count()",
                    3,
                    w -> Arrays.stream(w)
                            .distinct()
                            .filter(v -> Arrays.stream(w).filter(u -> u == v).count() % 2 == 1)
                            .count());
            IntStream.of(3, 4)
                    .forEach(m -> count(
                            "IntStream.range(0, 31).filter(b -> Arrays.stream(@).map(v -> v >> b & 1).sum() % " + m
                                    + " != 0).count()",
                            3,
                            w -> IntStream.range(0, 31)
                                    .filter(b -> Arrays.stream(w)
                                                            .map(v -> v >> b & 1)
                                                            .sum()
                                                    % m
                                            != 0)
                                    .count()));
        }
        return all;
    }

    private void byPlace() {
        add("@[0]", 1, space.low(), space.high(), w -> w[0]);
        add("@[@.length - 1]", 2, space.low(), space.high(), w -> w[w.length - 1]);
        for (boolean back : List.of(false, true)) {
            String entries = back ? "IntStream.range(0, @.length).map(i -> @[@.length - 1 - i])" : "Arrays.stream(@)";
            UnaryOperator<int[]> view = w -> back
                    ? IntStream.range(0, w.length).map(i -> w[w.length - 1 - i]).toArray()
                    : w;
            for (int parity : space.low() < 0 ? new int[0] : new int[] {0, 1}) {
                String some = "IntStream.range(0, @.length).filter(i -> i % 2 == " + parity + ").map(i -> @["
                        + (back ? "@.length - 1 - i" : "i") + "])";
                Function<int[], IntStream> taken = w -> IntStream.range(0, w.length)
                        .filter(i -> i % 2 == parity)
                        .map(i -> w[back ? w.length - 1 - i : i]);
                add(
                        some + ".reduce(0, (p, v) -> p ^ v)",
                        2,
                        0,
                        Integer.MAX_VALUE,
                        w -> taken.apply(w).reduce(0, (p, v) -> p ^ v));
                all.add(Quantity.of(
                                (some + ".asLongStream().sum()").replace("@", array),
                                3,
                                0,
                                space.high() * MOST,
                                w -> taken.apply(w).asLongStream().sum())
                        .asLong());
            }
            for (Quantity mark : marks) {
                for (boolean equal : List.of(true, false)) {
                    count(
                            entries + ".takeWhile(v -> v " + (equal ? "==" : "!=") + " " + mark.text() + ").count()",
                            2,
                            w -> {
                                long value = mark.value().applyAsLong(w);
                                return Arrays.stream(view.apply(w))
                                        .takeWhile(v -> v == value == equal)
                                        .count();
                            });
                }
            }
        }
    }

    private static IntStream matching(int[] w, Quantity mark) {
        long value = mark.value().applyAsLong(w);
        return Arrays.stream(w).filter(v -> v == value);
    }

    private void count(String text, int cost, ToLongFunction<int[]> value) {
        all.add(Quantity.of(text.replace("@", array), cost, 0, MOST, value).asLong());
    }

    private void add(String text, int cost, long low, long high, ToLongFunction<int[]> value) {
        all.add(Quantity.of(text.replace("@", array), cost, low, high, value));
    }
}
