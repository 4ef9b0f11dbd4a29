package org.whowins.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.whowins.engine.Trial;
import org.whowins.engine.TrialResult;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Table;
import org.whowins.search.Mismatch;
import org.whowins.search.Tally;

/**
 * A search as an exhaustive jqwik property. A try is all the positions with one number of edges, from none upwards.
 *
 * @param subject the criterion's name
 * @param scope which positions are tried
 * @param positions how many that must be
 */
record Sweep(String check, String subject, String scope, int maxEdges, long positions) {
    /** {@code bounds} words the limits of one try, for the table. */
    Evidence run(IntFunction<Tally> search, IntFunction<String> bounds) {
        List<Tally> tallies = new ArrayList<>();
        TrialResult<Integer> result = Trial.exhaustive(
                        IntStream.rangeClosed(0, maxEdges).boxed().toList(), edges -> {
                            Tally tally = search.apply(edges);
                            tallies.add(tally);
                            return tally.mismatches() == 0;
                        })
                .run();
        Tally total = Tally.total(tallies);
        List<List<String>> rows = tallies.stream()
                .filter(tally -> tally.positions() > 0)
                .map(tally -> List.of(
                        bounds.apply(tally.edges()),
                        count(tally.positions()),
                        count(tally.wins()),
                        count(tally.mismatches())))
                .toList();
        return verdict(result, total)
                .with("positions", total.positions())
                .with("wins", total.wins())
                .with("mismatches", total.mismatches())
                .with("maxEdges", maxEdges)
                .with("tries", result.tries())
                .with(new Table("Each try", List.of("Size", "Positions", "First player wins", "Mismatches"), rows));
    }

    private Evidence verdict(TrialResult<Integer> result, Tally total) {
        if (total.smallest().isPresent()) {
            Mismatch mismatch = total.smallest().get();
            return evidence(Outcome.FAILED, "The smallest mismatch is " + mismatch + ".")
                    .with(mismatch.counterexample(subject));
        }
        if (result.thrown().isPresent()) {
            return evidence(
                    Outcome.UNDECIDED,
                    "The search stopped at " + result.shrunk() + " edges: "
                            + result.thrown().get());
        }
        if (total.positions() != positions) {
            return evidence(
                    Outcome.FAILED,
                    "The search met " + count(total.positions()) + " positions of " + count(positions) + ".");
        }
        return evidence(
                Outcome.HELD, "The criterion agrees with the solver on all " + count(positions) + " " + scope + ".");
    }

    private Evidence evidence(Outcome outcome, String summary) {
        return Evidence.of(check, Kind.EXHAUSTIVE, outcome, summary);
    }

    private static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
