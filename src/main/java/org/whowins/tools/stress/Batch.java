package org.whowins.tools.stress;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases of one kind. They are made when their turn comes, and may hold repeats and cases that are not allowed. */
public record Batch<T>(String kind, int count, Supplier<Stream<T>> tests) {
    /** Small cases, those at special numbers, random ones of growing size, and adversarial ones at the limits. */
    public static <T> List<Batch<T>> of(Protocol<T> protocol, long seed, int randomCases) {
        Random random = new Random(seed);
        return List.of(
                new Batch<>("small", 0, protocol::small),
                new Batch<>("boundary", 0, protocol::boundary),
                new Batch<>(
                        "random",
                        randomCases,
                        () -> IntStream.range(0, randomCases)
                                .mapToObj(index -> protocol.random(random, (double) index / randomCases))),
                new Batch<>("adversarial", 0, () -> protocol.adversarial(new Random(seed))));
    }

    /** The same with its cases made now, so that they can be gone through twice. */
    public Batch<T> made() {
        List<T> made = tests.get().toList();
        return new Batch<>(kind, made.size(), made::stream);
    }
}
