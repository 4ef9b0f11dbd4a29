package org.whowins.verify.claims.lifecycle;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.FutureTask;
import org.whowins.core.report.TerminalProgress;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.shrink.Jqwik;
import org.whowins.core.solver.Threads;
import org.whowins.core.text.BadInput;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.jml.Proofs;

/** One run of the claims, and the evidence so far. jqwik makes the properties' objects, so the run waits in a static field. */
public final class ClaimRun {
    private static ClaimRun current;

    private final Sources sources;
    private final Settings settings;
    private final PrintStream log;
    private final long began = System.nanoTime();
    private final List<Evidence> evidence = new ArrayList<>();
    private final FutureTask<List<Evidence>> jmlProofs = new FutureTask<>(this::checkJmlProofs);

    /** Until then the proofs' progress would only stand between the searches' lines. */
    private volatile boolean waitingForProofs;

    public ClaimRun(Sources sources, Settings settings, PrintStream log) {
        this.sources = sources;
        this.settings = settings;
        this.log = log;
    }

    /**
     * The run that was launched or, under Maven or an IDE, the one that the system properties describe.
     *
     * @throws BadInput if they make no sense
     */
    public static ClaimRun current() {
        if (current == null) {
            Sources sources =
                    Sources.checkoutAround(Path.of("").toAbsolutePath()).orElseGet(Sources::carried);
            String seed = System.getProperty("seed", Long.toString(Settings.DEFAULT_SEED));
            String ids = System.getProperty("claim");
            List<StatedClaim> chosen = ids == null ? List.of() : ClaimsFile.choose(sources, ids);
            try {
                current = new ClaimRun(
                        sources,
                        new Settings(Long.parseLong(seed), flag("deep"), flag("requireLean"), flag("replay"), chosen),
                        System.out);
            } catch (NumberFormatException e) {
                throw new BadInput("-Dseed takes a whole number, not '" + seed + "'");
            }
        }
        return current;
    }

    /** Runs the properties of these classes, as Maven would. */
    public List<Evidence> launch(List<Class<?>> containers) {
        current = this;
        try {
            Jqwik.run(containers);
        } finally {
            current = null;
        }
        return evidence();
    }

    /** Most searches use one core, so the JML proofs are checked beside them, if the run needs any. */
    public void startProofs() {
        if (settings.wants("jml")) {
            Threads.daemons(0).newThread(jmlProofs).start();
        }
    }

    /** Waits for the JML proofs, or checks them now if they were not started. */
    public List<Evidence> jmlProofs() {
        waitingForProofs = true;
        jmlProofs.run();
        return Threads.await(jmlProofs::get);
    }

    private List<Evidence> checkJmlProofs() {
        Progress shown = progress();
        return Proofs.check(sources, settings, (step, done, total) -> {
            if (waitingForProofs) {
                shown.report(step, done, total);
            }
        });
    }

    /** A failure whose message says it all. A stack would only lead into the hook. */
    public static AssertionError withoutStack(String message) {
        AssertionError failure = new AssertionError(System.lineSeparator() + message.stripTrailing());
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }

    public Sources sources() {
        return sources;
    }

    public Settings settings() {
        return settings;
    }

    public Progress progress() {
        return new TerminalProgress(log);
    }

    public List<Evidence> evidence() {
        return List.copyOf(evidence);
    }

    public double seconds() {
        return secondsSince(began);
    }

    void add(Claim claim, List<Evidence> found, long since) {
        found.stream().filter(piece -> settings.wants(piece.check())).forEach(evidence::add);
        Outcome worst =
                found.stream().filter(evidence::contains).map(Evidence::outcome).reduce(Outcome.HELD, Outcome::worse);
        log.printf(
                Locale.ROOT,
                "%s: %s, %.1f s%n",
                claim.check().replace(":", ""),
                worst.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                secondsSince(since));
    }

    private static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e8) / 10.0;
    }

    private static boolean flag(String name) {
        return !System.getProperty(name, "false").equals("false");
    }

    public PrintStream log() {
        return log;
    }
}
