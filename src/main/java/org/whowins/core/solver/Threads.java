package org.whowins.core.solver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import org.whowins.core.model.Undecided;

/** Work on other threads. They are daemons, so that one which hangs does not keep the program alive. */
public final class Threads {
    private Threads() {}

    /** @param stackBytes 0 for the usual size */
    public static ThreadFactory daemons(long stackBytes) {
        return work -> {
            Thread thread = new Thread(null, work, "whowins", stackBytes);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static <R> Future<R> start(long stackBytes, Callable<R> work) {
        FutureTask<R> task = new FutureTask<>(work);
        daemons(stackBytes).newThread(task).start();
        return task;
    }

    /** What a wait on a future gives. What the other thread threw is thrown here, and an interruption is a limit. */
    public static <R> R await(Callable<R> waiting) {
        try {
            return waiting.call();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Undecided.interrupted();
        } catch (Exception e) {
            throw unchecked(e instanceof ExecutionException ? e.getCause() : e);
        }
    }

    /** What another thread or an engine caught, ready to be thrown again. An error is thrown here. */
    public static RuntimeException unchecked(Throwable fault) {
        if (fault instanceof Error error) {
            throw error;
        }
        return fault instanceof RuntimeException same
                ? same
                : fault instanceof IOException io ? new UncheckedIOException(io) : new IllegalStateException(fault);
    }
}
