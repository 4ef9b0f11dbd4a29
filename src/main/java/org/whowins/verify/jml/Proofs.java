package org.whowins.verify.jml;

import java.util.List;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.store.StoredProofs;

/** The JML proofs' part in a verification. */
public final class Proofs {
    private Proofs() {}

    /**
     * Gives {@code jml-guards}, {@code jml-manifest}, {@code jml:Name} for each proved class, {@code jml-vacuity} and, in
     * a deep run, {@code cvc5}. The searches run the classes in this JVM, so proofs of any other code do not count.
     */
    public static List<Evidence> check(Sources sources, Settings settings, Progress progress) {
        ProofCheck.Options options = new ProofCheck.Options(
                settings.deep() && settings.wants("cvc5"), settings.replay(), System.getenv(), settings::wants);
        return aboutRunningCode(
                ProofCheck.run(sources, options, progress).evidence(), differingFromRunningCode(sources));
    }

    /** The proved files that are not those from which the running classes were compiled. */
    public static List<String> differingFromRunningCode(Sources sources) {
        return StoredProofs.differing(
                ProvedSources.read(sources).texts(),
                ProvedSources.read(Sources.carried()).texts());
    }

    static List<Evidence> aboutRunningCode(List<Evidence> evidence, List<String> differing) {
        String reason = "The proof is not about the code that runs, which was built from another "
                + String.join(", ", differing) + ". Build again.";
        return evidence.stream()
                .map(piece -> differing.isEmpty()
                                || piece.outcome() != Outcome.HELD
                                || !piece.check().startsWith("jml:")
                        ? piece
                        : piece.overruled(Outcome.FAILED, reason))
                .toList();
    }
}
