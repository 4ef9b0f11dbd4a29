package org.whowins.verify.jml;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.Threads;

/** Does independent jobs side by side. */
public final class Workers {
    /** A job can take a gigabyte, so more cores do not mean more jobs without end. */
    private static final int MOST_THREADS = 4;
    /** Z3 recurses on the depth of a formula, on the caller's stack. */
    private static final long STACK_BYTES = 64L * 1024 * 1024;

    private Workers() {}

    /** Starts the jobs in the order given, and returns their results in that order. */
    public static <T, R> List<R> map(String step, Progress progress, List<T> jobs, Function<T, R> work) {
        int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.daemons(STACK_BYTES));
        AtomicInteger done = new AtomicInteger();
        progress.report(step, 0, jobs.size());
        try {
            List<Future<R>> started = new ArrayList<>();
            for (T job : jobs) {
                started.add(pool.submit(() -> {
                    R result = work.apply(job);
                    progress.report(step, done.incrementAndGet(), jobs.size());
                    return result;
                }));
            }
            return started.stream().map(result -> Threads.await(result::get)).toList();
        } finally {
            pool.shutdownNow();
        }
    }
}
