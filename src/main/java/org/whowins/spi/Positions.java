package org.whowins.spi;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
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

    private final int low;
    private final int high;
    private final boolean sorted;
    private final List<String> names;
    private final Predicate<int[]> condition;

    private Positions(int low, int high, boolean sorted, List<String> names, Predicate<int[]> condition) {
        if (low > high) {
            throw new IllegalArgumentException("the lower bound " + low + " is above the upper bound " + high);
        }
        this.low = low;
        this.high = high;
        this.sorted = sorted;
        this.names = names;
        this.condition = condition;
    }

    /** At least one number, in an order that matters. */
    public static Positions lists(int low, int high) {
        return new Positions(low, high, false, List.of(), new Any());
    }

    /** At least one number, in any order. Every position, also after a move, is sorted ascending. */
    public static Positions multisets(int low, int high) {
        return new Positions(low, high, true, List.of(), new Any());
    }

    /** One number for each name. A rule may use the names, and one such as {@code n} hides the built-in one. */
    public static Positions tuples(int low, int high, String... names) {
        List<String> listed = List.of(names);
        if (listed.isEmpty()
                || Set.copyOf(listed).size() < listed.size()
                || !listed.stream().allMatch(name -> SourceVersion.isName(name) && !name.contains("."))) {
            throw new IllegalArgumentException(
                    "a tuple needs distinct names that Java allows for variables, not " + listed);
        }
        return new Positions(low, high, false, listed, new Any());
    }

    /** Those of these positions that meet a condition. */
    public Positions where(Predicate<int[]> holds) {
        return new Positions(low, high, sorted, names, new Both(condition, Objects.requireNonNull(holds)));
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

    /** A tuple's names; none for lists and multisets. */
    public List<String> names() {
        return names;
    }

    /** What {@link #where} demands of a position within the bounds. */
    public Predicate<int[]> condition() {
        return condition;
    }
}
