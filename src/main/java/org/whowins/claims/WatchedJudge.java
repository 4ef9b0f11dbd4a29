package org.whowins.claims;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.whowins.game.LimitReached;

/** Runs a judge on another thread, so that broken code that throws or never returns still yields its case. */
final class WatchedJudge<T> implements AutoCloseable {
    record Failure<T>(T specimen, Disagreement disagreement) {}

    private final Judge<T> judge;
    private final Duration patience;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(job -> {
        Thread thread = new Thread(job, "judge");
        thread.setDaemon(true);
        return thread;
    });
    private volatile T current;
    private boolean stuck;

    WatchedJudge(Judge<T> judge, Duration patience) {
        this.judge = judge;
        this.patience = patience;
    }

    /** The first of these cases that fails. Once a case has not returned, no further one is examined. */
    Optional<Failure<T>> firstFailure(List<T> cases) {
        if (stuck) {
            return Optional.empty();
        }
        Future<Optional<Failure<T>>> result = worker.submit(() -> scan(cases));
        for (T before = null; ; before = current) {
            try {
                return result.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (before != null && current == before) {
                    stuck = true;
                    return Optional.of(new Failure<>(
                            before,
                            new Disagreement("no answer in " + patience.toSeconds() + " s", "every operation ends")));
                }
            } catch (ExecutionException e) {
                throw e.getCause() instanceof LimitReached limit ? limit : new IllegalStateException(e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new LimitReached("the search was interrupted");
            }
        }
    }

    private Optional<Failure<T>> scan(List<T> cases) {
        for (T specimen : cases) {
            current = specimen;
            Optional<Disagreement> found;
            try {
                found = judge.examine(specimen);
            } catch (LimitReached e) {
                throw e;
            } catch (RuntimeException e) {
                found = Optional.of(new Disagreement("it threw " + e, "the case is valid"));
            }
            if (found.isPresent()) {
                return Optional.of(new Failure<>(specimen, found.get()));
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }
}
