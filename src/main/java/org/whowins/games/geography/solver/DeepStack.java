package org.whowins.games.geography.solver;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.whowins.game.LimitReached;

/** The search recurses once a move, so a large graph is searched on a thread whose stack has room for every edge. */
final class DeepStack {
    private static final int EDGES_ON_ANY_STACK = 400;
    private static final long BYTES_PER_EDGE = 512;

    private DeepStack() {}

    static <T> T call(int edges, Supplier<T> search) {
        if (edges <= EDGES_ON_ANY_STACK) {
            return search.get();
        }
        FutureTask<T> task = new FutureTask<>(search::get);
        Thread thread = new Thread(null, task, "deep search", (1 << 20) + edges * BYTES_PER_EDGE);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw new LimitReached("the search was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) e.getCause();
        }
    }
}
