package org.whowins.core.solver;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.whowins.core.model.Case;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;

/**
 * Ends the wait for code that hangs. Java cannot stop a thread, so the work runs on a daemon that is left behind.
 * Code that ignores interruption keeps jqwik's turn, so this is for a process that ends with the search.
 */
public final class Watchdog {
    /** Patience is counted in looks, so a machine that slept meanwhile blames nobody. */
    private static final int LOOKS = 50;

    /** A watched call did not return. */
    public static final class Hang extends Undecided {
        private static final long serialVersionUID = 1L;

        Hang(String message) {
            super(Reason.HANG, message);
        }
    }

    private record Call(String role, Object position) {}

    private final Duration patience;
    /** It is written without a fence, which the solver would feel at each position. */
    private final AtomicReference<Call> current = new AtomicReference<>();

    private volatile boolean abandoned;

    public Watchdog(Duration patience) {
        this.patience = patience;
    }

    public <T> Predicate<T> watch(String role, Predicate<T> code) {
        return position -> call(role, position, () -> code.test(position));
    }

    /**
     * Runs the code. Inside {@link #supervise}, it may go on for the patience without beginning another call.
     *
     * @param position what it works on, for the message; may be null
     */
    public <R> R call(String role, Object position, Supplier<R> code) {
        if (abandoned) {
            throw new Undecided(Undecided.Reason.INTERRUPTED, "the search was abandoned");
        }
        Call outer = current.get();
        current.lazySet(new Call(role, position));
        try {
            return code.get();
        } finally {
            current.lazySet(outer == null ? null : new Call(outer.role(), outer.position()));
        }
    }

    /** @throws Hang if a watched call hangs */
    public <R> R supervise(Callable<R> work) {
        Future<R> task = Threads.start(0, work);
        try {
            return Threads.await(() -> await(task));
        } finally {
            abandoned |= task.cancel(true);
        }
    }

    private <R> R await(Future<R> task) throws InterruptedException, ExecutionException {
        Call last = null;
        for (int looks = 0; looks < LOOKS; ) {
            try {
                return task.get(patience.toNanos() / LOOKS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillWorking) {
                Call now = current.get();
                looks = now != null && now == last ? looks + 1 : 0;
                last = now;
            }
        }
        throw new Hang(last.role() + " gave no answer within " + patience.toSeconds() + " seconds"
                + (last.position() == null
                        ? ""
                        : " on " + Case.brief(last.position() instanceof int[] row ? Row.text(row) : last.position())));
    }
}
