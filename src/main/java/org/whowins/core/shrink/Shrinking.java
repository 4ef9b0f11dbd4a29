package org.whowins.core.shrink;

import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import org.whowins.core.model.Shrinker;

/** Puts our shrinkers behind jqwik's {@link Shrinkable}, whose {@code shrink()} is marked internal. */
public final class Shrinking {
    private Shrinking() {}

    public static <T> Arbitrary<T> arbitrary(Function<Random, T> generator, Shrinker<T> shrinker) {
        return Arbitraries.fromGenerator(random -> new Step<>(generator.apply(random), shrinker, Integer.MAX_VALUE));
    }

    /** The shrinker vouches that each candidate is smaller, so the distance only has to fall with each step. */
    private record Step<T>(T value, Shrinker<T> shrinker, long remaining) implements Shrinkable<T> {
        @Override
        public Stream<Shrinkable<T>> shrink() {
            return shrinker.smaller(value).map(smaller -> new Step<>(smaller, shrinker, remaining - 1));
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(remaining);
        }
    }
}
