package org.whowins.tools.graph;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.whowins.core.solver.Threads;

/**
 * Runs a stream of jobs on several threads and hands out their results in the stream's order. It reads only a window
 * ahead, and on a thread of its own, so that results do not wait for a slow source. What the source throws is thrown
 * in its place in the order.
 */
final class InOrder<R> implements AutoCloseable {
    private static final int WINDOW_PER_THREAD = 512;
    private static final long GATHERING_NANOS = 2_000_000;

    /** @param weight how many places of the window the job and its result take */
    record Job<R>(int weight, Callable<R> work) {}

    @FunctionalInterface
    interface Source<R> {
        /** Null after the last. */
        Job<R> next() throws IOException;
    }

    private record Pending<R>(int weight, Future<R> result) {}

    private final BlockingQueue<Pending<R>> pending = new LinkedBlockingQueue<>();
    private final ExecutorService workers;
    private final Semaphore window;
    private final Thread reader;

    InOrder(Source<R> source, int threads) {
        workers = Executors.newFixedThreadPool(threads, Threads.daemons(0));
        window = new Semaphore(threads * WINDOW_PER_THREAD);
        reader = Threads.daemons(0).newThread(() -> read(source));
        reader.start();
    }

    private void read(Source<R> source) {
        try {
            for (Job<R> job = source.next(); job != null; job = source.next()) {
                int weight = Math.min(job.weight, WINDOW_PER_THREAD);
                window.acquire(weight);
                pending.add(new Pending<>(weight, workers.submit(job.work)));
            }
            pending.add(new Pending<>(0, CompletableFuture.completedFuture(null)));
        } catch (IOException | InterruptedException | RuntimeException | Error fault) {
            pending.add(new Pending<>(0, CompletableFuture.failedFuture(fault)));
        }
    }

    /** Whether {@link #next} would return at once. */
    boolean isReady() {
        Pending<R> first = pending.peek();
        return first != null && first.result.isDone();
    }

    /** The next result, or null after the last. */
    R next() {
        if (!isReady()) {
            // Being woken for each result costs more than a small job, so let some gather.
            LockSupport.parkNanos(GATHERING_NANOS);
        }
        return Threads.await(() -> {
            Pending<R> first = pending.take();
            R result = first.result.get();
            window.release(first.weight);
            return result;
        });
    }

    @Override
    public void close() {
        reader.interrupt();
        workers.shutdownNow();
    }
}
