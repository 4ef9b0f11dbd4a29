package org.whowins.engine;

import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.whowins.game.LimitReached;

/**
 * Ends the wait for a rule that hangs. Java cannot stop a thread, so the work runs on a daemon that is left behind.
 * A rule that ignores interruption keeps jqwik's turn, so this is for a process that ends with the search.
 */
public final class Watchdog {
    /** Patience is counted in looks, so a machine that slept meanwhile blames nobody. */
    private static final int LOOKS = 50;

    private record Call(String role, Object position) {}

    private final Duration patience;
    private volatile Call current;
    private volatile boolean abandoned;

    public Watchdog(Duration patience) {
        this.patience = patience;
    }

    /** The same predicate, with each call inside {@link #supervise} limited to the patience. */
    public <T> Predicate<T> watch(String role, Predicate<T> code) {
        return position -> {
            if (abandoned) {
                throw new LimitReached("the search was abandoned");
            }
            current = new Call(role, position);
            try {
                return code.test(position);
            } finally {
                current = null;
            }
        };
    }

    /**
     * What the work prints goes to standard error, since standard output is for the result.
     *
     * @throws LimitReached if a watched call hangs
     */
    public <R> R supervise(Supplier<R> work) {
        FutureTask<R> task = new FutureTask<>(work::get);
        Thread worker = new Thread(task, "rule");
        worker.setDaemon(true);
        PrintStream results = System.out;
        System.setOut(System.err);
        worker.start();
        try {
            return await(task);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LimitReached("the search was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        } finally {
            abandoned = task.cancel(true);
            if (!abandoned) {
                System.setOut(results);
            }
        }
    }

    private <R> R await(FutureTask<R> task) throws InterruptedException, ExecutionException {
        Call last = null;
        for (int looks = 0; looks < LOOKS; ) {
            try {
                return task.get(patience.toNanos() / LOOKS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillWorking) {
                Call now = current;
                looks = now != null && now == last ? looks + 1 : 0;
                last = now;
            }
        }
        throw new LimitReached(
                last.role() + " gave no answer within " + patience.toSeconds() + " seconds on " + last.position());
    }
}
