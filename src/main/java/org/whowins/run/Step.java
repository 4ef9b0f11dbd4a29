package org.whowins.run;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.game.LimitReached;

/**
 * One part of a run.
 *
 * @param name the id of its check; of a step with several checks, how their ids begin
 * @param limit after this long the step is taken to hang
 */
record Step(String name, Duration limit, Callable<List<Evidence>> work) {
    static final Duration SEARCH_LIMIT = Duration.ofMinutes(10);

    static Step search(String check, Supplier<Evidence> work) {
        return new Step(check, SEARCH_LIMIT, () -> List.of(work.get()));
    }

    /** What the step found. If it threw or hung, that is its evidence. */
    List<Evidence> gather() {
        FutureTask<List<Evidence>> task = new FutureTask<>(work);
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable fault = e.getCause();
            boolean limited = fault instanceof LimitReached || fault instanceof OutOfMemoryError;
            return broken(limited ? Outcome.UNDECIDED : Outcome.FAILED, "could not run: " + fault);
        } catch (TimeoutException e) {
            task.cancel(true);
            return broken(Outcome.UNDECIDED, "did not end in " + limit.toSeconds() + " s");
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            return broken(Outcome.UNDECIDED, "was interrupted");
        }
    }

    private List<Evidence> broken(Outcome outcome, String what) {
        return List.of(Evidence.of(name, Kind.AUDIT, outcome, "This check " + what + "."));
    }
}
