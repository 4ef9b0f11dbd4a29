package org.whowins.core.report;

import java.io.PrintStream;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.whowins.core.model.Counts;
import org.whowins.core.report.evidence.Progress;

/** Prints a line every few seconds, with the time that the step has left. A quick step prints nothing. */
public final class TerminalProgress implements Progress {
    private static final long PAUSE_MILLIS = 5000;

    private final PrintStream out;
    private final LongSupplier clock;
    private long printed;
    private String current = "";
    private long began;
    private long doneAtStart;

    public TerminalProgress(PrintStream out) {
        this(out, () -> System.nanoTime() / 1_000_000);
    }

    TerminalProgress(PrintStream out, LongSupplier clock) {
        this.out = out;
        this.clock = clock;
    }

    @Override
    public synchronized void report(String step, long done, long total) {
        long now = clock.getAsLong();
        if (!step.equals(current)) {
            current = step;
            began = now;
            printed = now;
            doneAtStart = done;
        }
        if (now - printed >= PAUSE_MILLIS) {
            printed = now;
            String left = done <= doneAtStart || total == 0
                    ? ""
                    : String.format(
                            Locale.ROOT,
                            ", about %.0f s left",
                            (now - began) / 1000.0 * (total - done) / (done - doneAtStart));
            out.printf(Locale.ROOT, "%s: %,d%s%s%n", step, done, total == 0 ? "" : " of " + Counts.of(total), left);
        }
    }
}
