package org.whowins.tools.user.heap;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.core.solver.heap.HeapOptions;
import org.whowins.core.solver.heap.OctalCode;

/** Finds the octal code that has a game's moves on small heaps, by running them. */
final class OctalGuess {
    /** Only heaps that are larger than a move takes show all of a digit, so twice as many are run. */
    static final int MOST_TAKEN = 100;

    private OctalGuess() {}

    static Optional<OctalCode> of(HeapMoves moves, int largestHeap) {
        int last = Math.min(largestHeap, 2 * MOST_TAKEN);
        int[] digits = new int[MOST_TAKEN + 1];
        for (int heap = 1; heap <= last; heap++) {
            for (int[] leaves : HeapOptions.of(moves, heap).all().toList()) {
                int taken = heap - Arrays.stream(leaves).sum();
                if (leaves.length > 2 || taken < 0 || taken > MOST_TAKEN) {
                    return Optional.empty();
                }
                digits[taken] |= 1 << leaves.length;
            }
        }
        OctalCode code = new OctalCode(Arrays.stream(digits).boxed().toList());
        return Optional.of(code)
                .filter(any -> IntStream.rangeClosed(1, last)
                        .allMatch(heap -> leavings(moves, heap).equals(leavings(code, heap))));
    }

    private static Set<String> leavings(HeapMoves moves, int heap) {
        return HeapOptions.of(moves, heap).all().map(Arrays::toString).collect(Collectors.toSet());
    }
}
