package org.whowins.games.cycle.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.whowins.core.model.Undecided;
import org.whowins.core.solver.Threads;

/**
 * Solves all positions of a {@link Frame} in one sweep, by the rules alone.
 *
 * <p>The weights stay on their edges and the token moves, so a move lowers one digit of a position's number: counting
 * upwards is retrograde order. Each weight vector has a bit for every place of the token. Only place 0 is shown to the
 * visitors, since the others are the same positions again, rotated.
 *
 * <p>No table of results is kept. A move across an edge asks only whether some lower weight of that edge is lost, so
 * each {@link OuterEdge} keeps that one running answer per line. The largest of these records has two bits for every
 * {@code maxWeight + 1} positions. Within a block the {@link InnerEdge}s share no vertex, so each is settled alone.
 *
 * <p>Threads take the slabs in turn, and each follows a little behind the thread with the slab before:
 *
 * <pre>
 *   thread 0   slab 0 =========  slab 2 =========
 *   thread 1     slab 1 =========  slab 3 =========
 * </pre>
 *
 * <p>Reading the weights from the token would save the factor of the places, but a move then rotates the digits, and
 * neither the order of the sweep nor the lanes of a word survive that.
 */
public final class DenseSolver {
    private final Frame frame;
    private final int threads;
    /** A slab is handed on in stages, one for each weight of the next edge, so that threads seldom wake each other. */
    private final int stages;

    public DenseSolver(Frame frame, int maxThreads) {
        this.frame = frame;
        threads = (int) Math.min(maxThreads, frame.slabs());
        stages = (int) Math.min(frame.base, frame.blocks / frame.slabs());
    }

    public int threads() {
        return threads;
    }

    /** The memory that {@link #solve} holds, its visitors aside. */
    public double bytes() {
        double lines = 0;
        for (int digit = 0; digit < frame.outerEdges; digit++) {
            lines += (double) frame.power(digit) * (digit == frame.outerEdges - 1 ? 1 : threads);
        }
        int working = frame.places() + 1 + 3 * frame.innerEdges;
        return (2 * lines + threads * working) * frame.blockBytes();
    }

    /**
     * Shows every block to exactly one visitor. Each thread has a visitor of its own, and these are returned.
     *
     * @throws Undecided if the calling thread is interrupted
     */
    public <V extends Consumer<Block>> List<V> solve(Supplier<V> newVisitor) {
        List<V> visitors = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        List<Semaphore> cleared = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            visitors.add(newVisitor.get());
            blocks.add(new Block(frame, thread == 0 ? null : blocks.get(0)));
            cleared.add(new Semaphore(thread == 0 ? stages : 0));
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<Void> finished = new ExecutorCompletionService<>(threads == 1 ? Runnable::run : pool);
            for (int thread = 0; thread < threads; thread++) {
                int own = thread;
                finished.submit(() -> {
                    sweep(own, blocks.get(own), visitors.get(own), cleared);
                    return null;
                });
            }
            for (int thread = 0; thread < threads; thread++) {
                Threads.await(() -> finished.take().get());
            }
            return visitors;
        } finally {
            pool.shutdownNow();
        }
    }

    private void sweep(int thread, Block block, Consumer<Block> visitor, List<Semaphore> cleared)
            throws InterruptedException {
        long slabSize = frame.blocks / frame.slabs();
        long stageSize = slabSize / stages;
        for (long slab = thread; slab < frame.slabs(); slab += threads) {
            for (long index = slab * slabSize; index < (slab + 1) * slabSize; index++) {
                if (index % stageSize == 0) {
                    cleared.get(thread).acquire();
                }
                block.solve(index);
                if ((index + 1) % stageSize == 0) {
                    cleared.get((thread + 1) % threads).release();
                }
                visitor.accept(block);
            }
        }
    }
}
