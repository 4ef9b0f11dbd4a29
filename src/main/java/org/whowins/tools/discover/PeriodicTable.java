package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.RowSpace;

/**
 * Describes the table of a tuple game that repeats beyond a threshold, along the axes and perhaps the diagonals. Positions are
 * put in classes by the remainders and the clipped values of some forms, and each class must be wholly won or lost. The rule is
 * then a few sets of classes, each made as large as it can be.
 */
final class PeriodicTable {
    private static final int MOST_CASES = 40;

    /** A number of the position, or a sum or difference of two. A sum is never clipped, and gives only a remainder. */
    private record Form(String text, boolean clipped, boolean natural, ToIntFunction<int[]> value) {}

    private final List<Example> examples;
    private final List<Form> forms = new ArrayList<>();
    private int[][] values;
    private int period;
    private int threshold;

    /** @param examples smallest first, with none left out */
    PeriodicTable(List<String> names, RowSpace space, List<Example> examples, boolean diagonals) {
        this.examples = examples;
        for (int index = 0; index < names.size(); index++) {
            int one = index;
            forms.add(new Form(names.get(one), true, space.low() >= 0, row -> row[one]));
        }
        for (int index = 0;
                diagonals
                        && space.distance(new int[] {space.low(), space.high()}) < 1 << 30
                        && index < names.size() * names.size();
                index++) {
            int one = index / names.size();
            int other = index % names.size();
            if (one < other) {
                forms.add(
                        new Form(names.get(one) + " - " + names.get(other), true, false, row -> row[one] - row[other]));
                forms.add(new Form(
                        names.get(one) + " + " + names.get(other),
                        false,
                        space.low() >= 0,
                        row -> row[one] + row[other]));
            }
        }
    }

    Optional<Guess> guess() {
        values = examples.stream()
                .map(example -> forms.stream()
                        .mapToInt(form -> form.value.applyAsInt(example.row()))
                        .toArray())
                .toArray(int[][]::new);
        int extent = Arrays.stream(values)
                .flatMapToInt(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
        for (period = 1; 3 * period <= extent && period <= 240; period++) {
            for (threshold = 0; 2 * threshold <= extent; threshold += 1 + threshold / 3) {
                int[] members = classes();
                if (members != null) {
                    return Stream.of(false, true)
                            .flatMap(won -> described(members, won).stream())
                            .min(Comparator.comparingInt(guess -> guess.text().length()));
                }
            }
        }
        return Optional.empty();
    }

    /** One example of each class; null unless each is of one kind and none is new among the largest examples. */
    private int[] classes() {
        Map<Long, Integer> first = new LinkedHashMap<>();
        for (int at = 0; at < values.length; at++) {
            long key = 0;
            for (int form = 0; form < forms.size(); form++) {
                key = (key ^ key >>> 29) * 0x9E3779B97F4A7C15L
                        + (long) (forms.get(form).clipped ? clip(values[at][form]) : 0) * period
                        + Math.floorMod(values[at][form], period);
            }
            Integer earlier = first.putIfAbsent(key, at);
            if (earlier == null
                    ? at > values.length * 0.7
                    : examples.get(earlier).won() != examples.get(at).won()) {
                return null;
            }
        }
        return first.values().stream().mapToInt(Integer::intValue).toArray();
    }

    private int clip(int value) {
        return Math.max(-threshold - 1, Math.min(threshold, value));
    }

    /** A range and a set of remainders for one form. */
    private record Demand(int low, int high, int modulus, BitSet remainders) {
        boolean admits(int value) {
            return low <= value && value <= high && remainders.get(Math.floorMod(value, modulus));
        }

        Demand between(int least, int most) {
            return new Demand(least, most, modulus, remainders);
        }

        Demand modulo(int divisor, int value) {
            BitSet one = new BitSet();
            one.set(Math.floorMod(value, divisor));
            return new Demand(low, high, divisor, one);
        }
    }

    private static boolean admits(Demand[] demands, int[] formValues, int but) {
        for (int form = 0; form < demands.length; form++) {
            if (form != but && !demands[form].admits(formValues[form])) {
                return false;
            }
        }
        return true;
    }

    private Optional<Guess> described(int[] members, boolean won) {
        List<int[]> inside = Arrays.stream(members)
                .filter(at -> examples.get(at).won() == won)
                .mapToObj(at -> values[at])
                .toList();
        List<int[]> outside = Arrays.stream(members)
                .filter(at -> examples.get(at).won() != won)
                .mapToObj(at -> values[at])
                .toList();
        List<int[]> open = new ArrayList<>(inside);
        List<Demand[]> cases = new ArrayList<>();
        while (!open.isEmpty()) {
            if (cases.size() == MOST_CASES) {
                return Optional.empty();
            }
            int[] seed = open.get(open.size() - 1);
            Demand[] widest = IntStream.range(0, forms.size())
                    .mapToObj(first -> widened(seed, first, outside, open))
                    .max(Comparator.comparingLong(demands -> open.stream()
                            .filter(one -> admits(demands, one, -1))
                            .count()))
                    .orElseThrow();
            cases.add(widest);
            open.removeIf(one -> admits(widest, one, -1));
        }
        for (Demand[] one : List.copyOf(cases)) {
            if (inside.stream()
                    .filter(member -> admits(one, member, -1))
                    .allMatch(member -> cases.stream().anyMatch(other -> other != one && admits(other, member, -1)))) {
                cases.remove(one);
            }
        }
        return Optional.of(cases.stream()
                .map(one -> guess(one, won))
                .reduce(won ? Guess::or : Guess::and)
                .orElse(won ? Guess.NEVER : Guess.ALWAYS));
    }

    /** The seed's class, freed of one demand after another while no outsider gets in. */
    private Demand[] widened(int[] seed, int first, List<int[]> outside, List<int[]> open) {
        Demand[] demands = new Demand[forms.size()];
        Arrays.setAll(
                demands,
                form -> new Demand(
                                !forms.get(form).clipped || seed[form] < -threshold
                                        ? Integer.MIN_VALUE
                                        : clip(seed[form]),
                                !forms.get(form).clipped || seed[form] >= threshold
                                        ? Integer.MAX_VALUE
                                        : clip(seed[form]),
                                1,
                                null)
                        .modulo(period, seed[form]));
        for (int step = 0; step < 3 * demands.length; step++) {
            int form = Math.floorMod(first - step, demands.length);
            int[] barred = outside.stream()
                    .filter(one -> admits(demands, one, form))
                    .mapToInt(one -> one[form])
                    .distinct()
                    .toArray();
            Predicate<Demand> safe = demand -> Arrays.stream(barred).noneMatch(demand::admits);
            Demand free = demands[form].between(Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (step < demands.length) {
                demands[form] = Stream.of(free.modulo(1, 0), free)
                        .filter(safe)
                        .findFirst()
                        .orElse(demands[form]);
            } else if (step < 2 * demands.length) {
                Demand now = demands[form];
                demands[form] = stretched(
                        IntStream.rangeClosed(1, now.modulus)
                                .filter(divisor -> now.modulus % divisor == 0)
                                .mapToObj(divisor -> now.modulo(divisor, seed[form]))
                                .filter(safe)
                                .findFirst()
                                .orElse(now),
                        barred,
                        seed[form]);
            } else {
                Demand now = demands[form];
                open.stream()
                        .filter(one -> admits(demands, one, form) && now.low <= one[form] && one[form] <= now.high)
                        .mapToInt(one -> one[form])
                        .filter(value -> safe.test(now.modulo(now.modulus, value)))
                        .forEach(value -> now.remainders.set(Math.floorMod(value, now.modulus)));
            }
        }
        return demands;
    }

    /** Out to the nearest barred values. A bound within the clipped range is the same for a whole class. */
    private Demand stretched(Demand demand, int[] barred, int seed) {
        int[] near = Arrays.stream(barred)
                .filter(demand.between(Integer.MIN_VALUE, Integer.MAX_VALUE)::admits)
                .map(this::clip)
                .toArray();
        return demand.between(
                Arrays.stream(near)
                        .filter(value -> value < clip(seed))
                        .map(value -> value + 1)
                        .max()
                        .orElse(Integer.MIN_VALUE),
                Arrays.stream(near)
                        .filter(value -> value > clip(seed))
                        .map(value -> value - 1)
                        .min()
                        .orElse(Integer.MAX_VALUE));
    }

    /** That a position meets the demands or, for a set of lost ones, that it does not. */
    private Guess guess(Demand[] demands, boolean yes) {
        List<Guess> tests = new ArrayList<>();
        for (int index = 0; index < demands.length; index++) {
            Form form = forms.get(index);
            Demand demand = demands[index];
            BiConsumer<String, IntPredicate> add = (text, holds) ->
                    tests.add(new Guess(text, 3, row -> holds.test(form.value.applyAsInt(row)) == yes));
            int low = form.natural ? Math.max(0, demand.low) : demand.low;
            int[] few = (long) demand.high - low > 1000
                    ? new int[0]
                    : IntStream.rangeClosed(low, demand.high)
                            .filter(demand::admits)
                            .toArray();
            if (few.length == 1) {
                add.accept(form.text + (yes ? " == " : " != ") + few[0], value -> value == few[0]);
                continue;
            }
            if (low > (form.natural ? 0 : Integer.MIN_VALUE)) {
                add.accept(form.text + (yes ? " >= " : " < ") + low, value -> value >= low);
            }
            if (demand.high < Integer.MAX_VALUE) {
                add.accept(form.text + (yes ? " <= " : " > ") + demand.high, value -> value <= demand.high);
            }
            if (demand.remainders.cardinality() < demand.modulus) {
                add.accept(
                        remainders(form, demand, yes),
                        value -> demand.remainders.get(Math.floorMod(value, demand.modulus)));
            }
        }
        return tests.stream().reduce(yes ? Guess::and : Guess::or).orElse(yes ? Guess.ALWAYS : Guess.NEVER);
    }

    private static String remainders(Form form, Demand demand, boolean yes) {
        String remainder = !form.natural
                ? "Math.floorMod(" + form.text + ", " + demand.modulus + ")"
                : (form.clipped ? form.text : "(" + form.text + ")") + " % " + demand.modulus;
        BitSet set = demand.remainders;
        int count = set.cardinality();
        if (count == 1 || count == demand.modulus - 1) {
            return remainder
                    + (yes == (count == 1) ? " == " : " != ")
                    + (count == 1 ? set.nextSetBit(0) : set.nextClearBit(0));
        }
        if (set.length() == count || set.nextSetBit(0) == demand.modulus - count) {
            return remainder + (yes == set.get(0) ? " < " : " >= ") + (set.get(0) ? count : demand.modulus - count);
        }
        if (count == 2) {
            String test = remainder + (yes ? " == " : " != ");
            return test + set.nextSetBit(0) + (yes ? " || " : " && ") + test + (set.length() - 1);
        }
        return (yes ? "" : "!") + "Set.of(" + set.toString().replaceAll("[{}]", "") + ").contains(" + remainder + ")";
    }
}
