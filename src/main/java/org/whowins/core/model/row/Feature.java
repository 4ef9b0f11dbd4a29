package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Features;

/** A name that a rule may use on a row of numbers, with all that there is to know of it. */
public sealed interface Feature {
    /** What users' games offer beside a tuple's own names. */
    List<Feature> USUAL = List.of(
            new Summary("n", Statistic.LENGTH, int.class),
            new Summary("sum", Statistic.SUM, long.class),
            new Summary("min", Statistic.MIN, int.class),
            new Summary("max", Statistic.MAX, int.class),
            new Summary("xor", Statistic.XOR, int.class),
            new Summary("gcd", Statistic.GCD, int.class),
            new Summary("odd", Statistic.ODD, int.class),
            new Summary("L", Statistic.BEFORE_LEAST, int.class),
            new Summary("R", Statistic.AFTER_LEAST, int.class),
            new Whole("w"));

    String name();

    Class<?> type();

    /** Boxed. An array is new, since a rule can write to it. */
    Object valueAt(int[] row);

    /** The same as an expression on an array of this name. */
    String java(String array);

    /** In words, for the reader of a theorem. */
    String meaning();

    /** The same for rows that begin with so many parameters, which a name for many numbers leaves out. */
    default Feature behind(int parameters) {
        return this;
    }

    /** One number of a tuple, or a parameter. */
    record Named(String name, int place) implements Feature {

        @Override
        public Class<?> type() {
            return int.class;
        }

        @Override
        public Object valueAt(int[] row) {
            return row[place];
        }

        @Override
        public String java(String array) {
            return array + "[" + place + "]";
        }

        @Override
        public String meaning() {
            return "the number at index " + place + " of the position";
        }
    }

    /** Whether Left is to move, in a position in play of {@link PartizanRules}. */
    record Turn(String name) implements Feature {
        @Override
        public Class<?> type() {
            return boolean.class;
        }

        @Override
        public Object valueAt(int[] row) {
            return row[0] == PartizanRules.LEFT;
        }

        @Override
        public String java(String array) {
            return array + "[0] == " + PartizanRules.LEFT;
        }

        @Override
        public String meaning() {
            return "whether Left is to move";
        }
    }

    /** @param from the place of the first number that it holds */
    record Whole(String name, int from) implements Feature {
        public Whole(String name) {
            this(name, 0);
        }

        @Override
        public Feature behind(int parameters) {
            return new Whole(name, parameters);
        }

        @Override
        public Class<?> type() {
            return int[].class;
        }

        @Override
        public Object valueAt(int[] row) {
            return from == 0 ? row.clone() : numbersFrom(from, row);
        }

        @Override
        public String java(String array) {
            return javaFrom(from, array);
        }

        @Override
        public String meaning() {
            return "the position's numbers" + without(from) + ", as an array";
        }
    }

    /**
     * @param isLong whether a rule sees it as a {@code long}, and not as an {@code int}
     * @param from the place of the first number that it counts
     */
    record Summary(String name, Statistic statistic, boolean isLong, int from) implements Feature {
        public Summary(String name, Statistic statistic, Class<?> type) {
            this(name, statistic, type == long.class, 0);
        }

        @Override
        public Feature behind(int parameters) {
            return new Summary(name, statistic, isLong, parameters);
        }

        @Override
        public Class<?> type() {
            return isLong ? long.class : int.class;
        }

        @Override
        public Object valueAt(int[] row) {
            long value = statistic.of(numbersFrom(from, row));
            return isLong ? (Object) value : (Object) (int) value;
        }

        @Override
        public String java(String array) {
            return (statistic == Statistic.SUM && !isLong ? "(int) " : "") + statistic.java(javaFrom(from, array));
        }

        @Override
        public String meaning() {
            return statistic.meaning() + without(from);
        }
    }

    private static int[] numbersFrom(int from, int[] row) {
        return from == 0 ? row : Arrays.copyOfRange(row, from, row.length);
    }

    private static String javaFrom(int from, String array) {
        return from == 0 ? array : "Arrays.copyOfRange(" + array + ", " + from + ", " + array + ".length)";
    }

    private static String without(int parameters) {
        return parameters == 0 ? "" : ", without the parameters";
    }

    /** The same as {@link #of} for the positions in play of a partizan game that starts from this shape. */
    static List<Feature> withTurn(Shape shape) {
        List<Feature> all = of(PartizanRules.inPlay(shape));
        return Stream.concat(
                        Stream.of(new Turn(all.get(0).name())), all.stream().skip(1))
                .toList();
    }

    /** The game's own names come first, and hide the usual ones. */
    static List<Feature> of(Shape shape) {
        List<String> own = shape.names();
        return Stream.concat(
                        IntStream.range(0, own.size()).mapToObj(place -> new Named(own.get(place), place)),
                        USUAL.stream()
                                .filter(usual -> !own.contains(usual.name()))
                                .map(usual -> usual.behind(shape.firstOther())))
                .toList();
    }

    /** As a rule is compiled against them. Only the values that it names are computed. */
    static <T extends Row> Features<T> forRules(List<Feature> features) {
        return new Features<>(
                features.stream()
                        .map(feature -> Features.Name.of(feature.name(), feature.type()))
                        .toList(),
                (position, wanted) -> values(features, wanted, position.toArray()));
    }

    /** A rule as a method that needs only {@code java.util} and {@code java.util.stream}. */
    static String method(String rule, List<Feature> features) {
        boolean taken =
                features.stream().anyMatch(feature -> feature.name().equals("w") && !feature.equals(new Whole("w")));
        String array = taken ? "w_" : "w";
        String declarations = Arrays.stream(forRules(features).namedIn(rule))
                .mapToObj(features::get)
                .filter(feature -> !feature.name().equals(array))
                .map(feature -> "    " + feature.type().getSimpleName() + " " + feature.name() + " = "
                        + feature.java(array) + ";\n")
                .collect(Collectors.joining());
        return "static boolean firstPlayerWins(int[] " + array + ") {\n" + declarations + "    return " + rule + ";\n}";
    }

    /** The values at the wanted places, and null at the others. */
    static Object[] values(List<Feature> features, int[] wanted, int[] row) {
        Object[] values = new Object[features.size()];
        for (int place : wanted) {
            values[place] = features.get(place).valueAt(row);
        }
        return values;
    }
}
