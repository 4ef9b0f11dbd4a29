package org.whowins.core.solver.heap;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.whowins.core.solver.Solver;

/**
 * A heap game on whole positions, which are kept ascending.
 *
 * @param octality asked for only where a period would help, since it may take a proof to know
 */
public record HeapRules(HeapMoves moves, Supplier<Octality> octality) implements Solver.Special {
    public static HeapRules of(OctalCode code) {
        return new HeapRules(code, () -> new Octality.Shown(code, List.of()));
    }

    /** @param why ends a sentence after "since" */
    public static HeapRules withoutCode(HeapMoves moves, String why) {
        return new HeapRules(moves, () -> new Octality.NotShown(why));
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
        return new HeapSolver(new HeapValues(this, mostBytes, progress));
    }
}
