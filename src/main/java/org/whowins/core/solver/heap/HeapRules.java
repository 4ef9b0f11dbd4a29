package org.whowins.core.solver.heap;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.whowins.core.solver.Solver;

/**
 * A heap game on whole positions, which are kept ascending.
 *
 * @param code an octal code that is proved to have the same moves on all heaps. It is asked for only where a period
 *     would help, since the proof takes time.
 */
public record HeapRules(HeapMoves moves, Supplier<Optional<OctalCode>> code) implements Solver.Special {
    public static HeapRules of(OctalCode code) {
        return new HeapRules(code, () -> Optional.of(code));
    }

    @Override
    public List<int[]> successors(int[] position) {
        return Arrays.stream(position)
                .distinct()
                .boxed()
                .flatMap(heap ->
                        HeapOptions.of(moves, heap).all().map(leaves -> new HeapMove(heap, leaves).playedOn(position)))
                .toList();
    }

    @Override
    public Solver solver(long mostBytes, LongConsumer progress) {
        return new HeapSolver(moves, new HeapValues(this, mostBytes, progress));
    }
}
