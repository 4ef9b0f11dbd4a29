package org.whowins.core.solver.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.spi.HeapGame;

/** The moves on one heap, each as the heaps that it leaves: ascending, and without empty ones. */
public final class HeapOptions implements HeapGame.Options {
    private final List<int[]> listed = new ArrayList<>();
    private final List<Splits> splits = new ArrayList<>();

    private HeapOptions() {}

    public static HeapOptions of(HeapMoves moves, int heap) {
        HeapOptions options = new HeapOptions();
        if (heap > 0) {
            moves.from(heap, options);
        }
        return options;
    }

    @Override
    public void leave(int... heaps) {
        listed.add(Arrays.stream(heaps).filter(heap -> heap > 0).sorted().toArray());
    }

    @Override
    public void split(int total) {
        splits.add(Splits.all(total));
    }

    @Override
    public void splitUnequally(int total) {
        splits.add(Splits.unequal(total));
    }

    /** The moves that were given one by one. */
    List<int[]> listed() {
        return listed;
    }

    List<Splits> splits() {
        return splits;
    }

    /** Equal for two answers with the same calls, in whatever order and however often. */
    public long fingerprint() {
        return Stream.concat(
                        listed.stream().map(Arrays::toString), splits.stream().map(Splits::toString))
                .collect(Collectors.toSet())
                .hashCode();
    }

    /** Every move. One that was given twice comes twice. */
    public Stream<int[]> all() {
        return Stream.concat(
                listed.stream(),
                splits.stream()
                        .flatMap(some ->
                                IntStream.rangeClosed(1, some.lastPart()).mapToObj(some::at)));
    }
}
