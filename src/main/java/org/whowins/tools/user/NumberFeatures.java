package org.whowins.tools.user;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.whowins.core.model.Features;
import org.whowins.core.model.row.RowOrder;

/** What a rule for a user's game may name. */
final class NumberFeatures {
    private static final List<String> NAMES = List.of("n", "sum", "min", "max", "xor", "gcd", "odd", "L", "R", "w");

    private NumberFeatures() {}

    /** A tuple's names come first, and hide the built-in ones. */
    static Features<NumberRow> of(List<String> own) {
        int[] kept = IntStream.range(0, NAMES.size())
                .filter(index -> !own.contains(NAMES.get(index)))
                .toArray();
        List<Features.Name> names =
                new ArrayList<>(own.stream().map(Features.Name::ofInt).toList());
        Arrays.stream(kept)
                .mapToObj(NAMES::get)
                .forEach(name -> names.add(Features.Name.of(
                        name, name.equals("sum") ? long.class : name.equals("w") ? int[].class : int.class)));
        return new Features<>(names, position -> {
            Object[] all = values(position.toArray());
            Object[] values = new Object[names.size()];
            Arrays.setAll(
                    values,
                    index -> index < own.size() ? position.numbers().get(index) : all[kept[index - own.size()]]);
            return values;
        });
    }

    private static Object[] values(int[] w) {
        int first = 0;
        int last = 0;
        int max = w[0];
        int xor = 0;
        long gcd = 0;
        int odd = 0;
        for (int place = 0; place < w.length; place++) {
            first = w[place] < w[first] ? place : first;
            last = w[place] <= w[last] ? place : last;
            max = Math.max(max, w[place]);
            xor ^= w[place];
            gcd = ArithmeticUtils.gcd(gcd, w[place]);
            odd += w[place] & 1;
        }
        return new Object[] {
            w.length, RowOrder.sum(w), w[first], max, xor, (int) gcd, odd, first, w.length - 1 - last, w
        };
    }
}
