package org.whowins.spi;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The starting positions of a game. Give the game's real bounds, such as 10^9: the harness picks sizes that it can solve. */
public final class Positions {
    // Conditions are plain classes and not the JDK's lambdas, so that the prover can read them.
    private record Any() implements Predicate<int[]> {
        @Override
        public boolean test(int[] w) {
            return true;
        }
    }

    private record Both(Predicate<int[]> earlier, Predicate<int[]> later) implements Predicate<int[]> {
        @Override
        public boolean test(int[] w) {
            return earlier.test(w) && later.test(w.clone());
        }
    }

    /** A number with a name and bounds of its own. */
    public record Parameter(String name, int low, int high) {}

    private final int low;
    private final int high;
    private final boolean sorted;
    private final List<String> names;
    private final List<Parameter> parameters;
    private final Predicate<int[]> condition;

    private Positions(
            int low,
            int high,
            boolean sorted,
            List<String> names,
            List<Parameter> parameters,
            Predicate<int[]> condition) {
        requireInOrder(low, high);
        this.low = low;
        this.high = high;
        this.sorted = sorted;
        this.names = names;
        this.parameters = parameters;
        this.condition = condition;
    }

    private static void requireInOrder(int low, int high) {
        if (low > high) {
            throw new IllegalArgumentException("the lower bound " + low + " is above the upper bound " + high);
        }
    }

    private static boolean areNames(List<String> names) {
        return Set.copyOf(names).size() == names.size()
                && names.stream().allMatch(name -> SourceVersion.isName(name) && !name.contains("."));
    }

    /** At least one number, in an order that matters. */
    public static Positions lists(int low, int high) {
        return new Positions(low, high, false, List.of(), List.of(), new Any());
    }

    /** At least one number, in any order. Every position, also after a move, is sorted ascending. */
    public static Positions multisets(int low, int high) {
        return new Positions(low, high, true, List.of(), List.of(), new Any());
    }

    /** One number for each name. A rule may use the names, and one such as {@code n} hides the built-in one. */
    public static Positions tuples(int low, int high, String... names) {
        List<String> listed = List.of(names);
        if (listed.isEmpty() || !areNames(listed)) {
            throw new IllegalArgumentException(
                    "a tuple needs distinct names that Java allows for variables, not " + listed);
        }
        return new Positions(low, high, false, listed, List.of(), new Any());
    }

    /**
     * Adds a named number with its own bounds. Parameters stand first in every position, in the order of these calls, and are never
     * sorted or dropped. In a rule they are names, and {@code w}, {@code n}, {@code sum} and the rest speak of the other numbers alone.
     */
    public Positions withParameter(String name, int low, int high) {
        requireInOrder(low, high);
        List<Parameter> more = Stream.concat(parameters.stream(), Stream.of(new Parameter(name, low, high)))
                .toList();
        if (!areNames(Stream.concat(more.stream().map(Parameter::name), names.stream())
                .toList())) {
            throw new IllegalArgumentException(
                    "a parameter needs a name of its own that Java allows for a variable, not " + name);
        }
        return new Positions(this.low, this.high, sorted, names, more, condition);
    }

    /** Those of these positions that meet a condition. It gets the whole position, with all parameters first. */
    public Positions where(Predicate<int[]> holds) {
        return new Positions(low, high, sorted, names, parameters, new Both(condition, Objects.requireNonNull(holds)));
    }

    public int low() {
        return low;
    }

    public int high() {
        return high;
    }

    /** Whether these are multisets. */
    public boolean sorted() {
        return sorted;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** A tuple's names, without the parameters; none for lists and multisets. */
    public List<String> names() {
        return names;
    }

    /** What {@link #where} demands of a position within the bounds. */
    public Predicate<int[]> condition() {
        return condition;
    }
}
