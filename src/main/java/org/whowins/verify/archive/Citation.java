package org.whowins.verify.archive;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.Latex;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;
import org.whowins.verify.lean.NotProved;

/** The words for citing the proofs, or one claim. A claim that was only tested is never called proved. */
public record Citation(Edition edition, Optional<StatedClaim> claim) {

    /** For each claim that held in the run, by its id. Stale proofs cannot be cited. */
    public static Map<String, Citation> of(Verification run, Sources sources) {
        try {
            Edition edition = Edition.read(sources);
            return run.findings().stream()
                    .filter(finding -> finding.outcome() == Outcome.HELD)
                    .collect(Collectors.toMap(
                            finding -> finding.claim().id(),
                            finding -> new Citation(edition, Optional.of(finding.claim()))));
        } catch (NotProved stale) {
            return Map.of();
        }
    }

    public String sentence() {
        String release = "whowins " + edition.version();
        return claim.map(cited -> "Claim " + cited.id() + " of " + release + ", \"" + cited.title() + "\", "
                        + support(cited) + " (" + identity() + "). " + source(cited))
                .orElse(
                        "The winner criteria for the cycle game and for edge geography on bouquets of simple cycles have machine-checked"
                                + " proofs in JML and in Lean in " + release + " (" + identity() + ").");
    }

    /** An entry that plain BibTeX and biblatex both read, in ASCII. */
    public String bibtex() {
        String key = "whowins-" + edition.version()
                + claim.map(cited -> "-" + cited.id()).orElse("");
        String note = "Version " + edition.version() + ". "
                + claim.map(cited -> "Claim " + cited.id() + " (" + cited.title() + ") " + support(cited) + ". "
                                + source(cited) + " ")
                        .orElse("")
                + identity();
        return String.join(
                "\n",
                "@misc{" + key + ",",
                "  author = {{" + Latex.of(edition.author()) + "}},",
                "  title = {{" + Latex.of(edition.title()) + "}},",
                "  year = {" + edition.year() + "},",
                "  howpublished = {Software},",
                "  note = {" + Latex.of(note) + "}",
                "}");
    }

    private String identity() {
        Edition.Tools tools = edition.tools();
        return "OpenJML " + tools.openJml() + ", Z3 " + tools.z3() + ", Lean " + tools.lean()
                + "; SHA-256 of the JML manifest " + edition.manifestSha256() + ", of the Lean manifest "
                + edition.leanManifestSha256();
    }

    private static String support(StatedClaim claim) {
        return claim.proved().isEmpty()
                ? "is supported by tests, not by proof"
                : "has a machine-checked proof " + claim.proved();
    }

    private static String source(StatedClaim claim) {
        return "Source, as whowins gives it: " + claim.source().replaceAll("\\s+", " ");
    }
}
