package org.whowins.verify.claims.lifecycle;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Failure;
import org.whowins.core.shrink.Trace;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.search.Tally;
import org.whowins.verify.claims.statistics.Coverage;

/** One property while it runs: what it counts, the case that it is at, and its failures. */
public final class Check {
    static final String CASES = "cases";
    private static final Duration SHRINKING = Duration.ofMinutes(1);

    final Claim claim;
    final Trace<Case> trace = new Trace<>();
    final Map<String, Long> counts = new LinkedHashMap<>();
    final Map<String, Long> expected = new LinkedHashMap<>();
    final List<List<String>> sizes = new ArrayList<>();

    /** 0 unless the search is random. */
    final int randomTries;

    /** Whether shrinking was given up, after a hang or for lack of time. */
    boolean cutShort;

    private final ClaimRun run;
    private final Coverage coverage = new Coverage();
    private final List<Evidence> reported = new ArrayList<>();
    private final Watchdog watchdog;
    private volatile Case current;
    private Throwable breakdown;
    private long shrinkingBegan;

    Check(Claim claim, ClaimRun run, int randomTries) {
        this.claim = claim;
        this.run = run;
        this.randomTries = randomTries;
        watchdog = new Watchdog(Duration.ofSeconds(claim.patience()));
    }

    public ClaimRun run() {
        return run;
    }

    /** A random search fails unless each branch that is noted here is met often. */
    public Coverage coverage() {
        return coverage;
    }

    /** Adds to a figure of the evidence. The check fails unless the figure ends at {@code total}. */
    public void count(String figure, long more, long total) {
        counts.merge(figure, more, Long::sum);
        expected.put(figure, total);
    }

    /** For a try that is a whole block of cases, which jqwik is too slow to take one by one. */
    public <T extends Case> void each(Stream<T> block, Consumer<T> examine) {
        block.forEach(one -> {
            current = one;
            counts.merge(CASES, 1L, Long::sum);
            watchdog.call(claim.subject(), one, () -> {
                examine.accept(one);
                return one;
            });
        });
    }

    /** For a try that is all the positions of one size, which a fast search has compared already. */
    public void add(String size, Tally tally) {
        Map<String, Long> figures = Map.of(
                CASES,
                tally.positions(),
                "positions",
                tally.positions(),
                "wins",
                tally.wins(),
                "mismatches",
                tally.mismatches());
        new TreeMap<>(figures).forEach((figure, more) -> counts.merge(figure, more, Long::sum));
        counts.put("maxEdges", (long) tally.size());
        counts.merge("tries", 1L, Long::sum);
        if (tally.positions() > 0) {
            sizes.add(List.of(
                    size, Counts.of(tally.positions()), Counts.of(tally.wins()), Counts.of(tally.mismatches())));
        }
        tally.smallest().ifPresent(mismatch -> {
            current = mismatch.position();
            throw new Disagreement(mismatch.said(), mismatch.truth());
        });
    }

    /** For an example that words its own evidence. */
    public void report(List<Evidence> evidence) {
        reported.addAll(evidence);
    }

    public void report(Evidence evidence) {
        reported.add(evidence);
    }

    /** Makes one try, and tells whether it is the first failure or a step of shrinking. */
    boolean fails(Optional<Case> tried, Supplier<Optional<Throwable>> attempt) {
        if (trace.last().isEmpty()) {
            shrinkingBegan = System.nanoTime();
        }
        cutShort |= System.nanoTime() - shrinkingBegan > SHRINKING.toNanos();
        if (cutShort || breakdown != null) {
            return false;
        }
        current = tried.orElse(null);
        Optional<Throwable> thrown;
        try {
            thrown = watchdog.supervise(() -> watchdog.call("it", current, attempt));
        } catch (Watchdog.Hang hang) {
            cutShort = true;
            thrown = Optional.of(
                    current == null
                            ? hang
                            : new Disagreement("no answer in " + claim.patience() + " s", "every operation ends"));
        } catch (RuntimeException | Error fault) {
            thrown = Optional.of(fault);
        }
        if (thrown.isPresent() && (current == null || isALimit(thrown.get()))) {
            breakdown = thrown.get();
            return true;
        }
        return trace.accepts(thrown.map(cause -> new Failure<>(current, claim.subject(), cause)));
    }

    /** @param thrown what jqwik ended the property with */
    List<Evidence> evidence(Optional<Throwable> thrown) {
        if (trace.last().isPresent()) {
            return List.of(new SearchEvidence(this).failed(trace.last().get()));
        }
        Throwable fault = breakdown == null ? thrown.orElse(null) : breakdown;
        if (fault != null) {
            return List.of(Evidence.of(
                    claim.check(),
                    Kind.AUDIT,
                    isALimit(fault) ? Outcome.UNDECIDED : Outcome.FAILED,
                    "This check could not run: " + fault + "."));
        }
        return reported.isEmpty() ? List.of(new SearchEvidence(this).held()) : reported;
    }

    private static boolean isALimit(Throwable fault) {
        return fault instanceof Undecided || fault instanceof OutOfMemoryError;
    }
}
