package org.whowins.verify.verdict;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.jml.ProofCheck;
import org.whowins.verify.jml.Proofs;
import org.whowins.verify.lean.LeanProofs;

/**
 * The JML proofs and the Lean proofs, checked without the searches.
 *
 * @param obligations how many methods the proved sources declare
 * @param stale how many files are out of date
 * @param ranOpenJml whether OpenJML made the conditions anew
 */
public record AllProofs(int obligations, int proved, int stale, boolean ranOpenJml, List<Evidence> evidence) {
    /** Checks the checkout around this folder or, if there is none, what the jar carries, and says which. */
    public static AllProofs check(Path here, ProofCheck.Options options, Progress progress, Consumer<String> notes) {
        Optional<Sources> checkout = Sources.checkoutAround(here);
        notes.accept("Checking the proofs "
                + checkout.map(found -> "in " + found.root()).orElse("that the jar carries") + ".");
        Sources sources = checkout.orElseGet(Sources::carried);
        List<String> differing = Proofs.differingFromRunningCode(sources);
        if (!differing.isEmpty()) {
            notes.accept("This jar was built from another " + String.join(", ", differing)
                    + ", so the answer is not about the code that it runs.");
        }
        return of(ProofCheck.run(sources, options, progress), LeanProofs.check(sources, Settings.DEFAULT, progress));
    }

    public static AllProofs of(ProofCheck jml, List<Evidence> lean) {
        return new AllProofs(
                jml.obligations(),
                jml.proved(),
                jml.stale().size(),
                jml.ranOpenJml(),
                Stream.concat(jml.evidence().stream(), lean.stream()).toList());
    }

    public Outcome outcome() {
        return evidence.stream()
                .map(Evidence::outcome)
                .filter(Outcome::failsTheRun)
                .reduce(Outcome.HELD, Outcome::worse);
    }
}
