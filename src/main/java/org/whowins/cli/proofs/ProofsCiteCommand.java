package org.whowins.cli.proofs;

import java.util.Optional;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.verify.archive.Citation;
import org.whowins.verify.archive.Edition;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.lean.NotProved;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "cite",
        description = "Prints BibTeX, or a sentence for a paper, for the proofs that this jar carries.",
        footer = "%nExample:%n  whowins proofs cite B1 --sentence")
final class ProofsCiteCommand extends AnsweringCommand {
    @Parameters(arity = "0..1", paramLabel = "CLAIM", description = "A claim's id, such as C1. Default: the whole.")
    private String id;

    @Option(names = "--sentence", description = "Print a sentence instead of BibTeX.")
    private boolean sentence;

    @Override
    public Integer call() {
        Sources sources = Sources.carried();
        Optional<StatedClaim> claim = Optional.ofNullable(id)
                .map(wanted -> ClaimsFile.choose(sources, wanted))
                .map(chosen -> {
                    if (chosen.size() > 1) {
                        throw new BadInput("name one claim, or none to cite the whole");
                    }
                    return chosen.get(0);
                });
        Edition edition;
        try {
            edition = Edition.read(sources);
        } catch (NotProved stale) {
            terminal().err().println("whowins: these proofs cannot be cited: " + stale.getMessage());
            return Exit.FAILED;
        }
        Citation citation = new Citation(edition, claim);
        answer(
                Json.object()
                        .put("claim", claim.map(StatedClaim::id).orElse(null))
                        .put("version", edition.version())
                        .put("manifestSha256", edition.manifestSha256())
                        .put("leanManifestSha256", edition.leanManifestSha256())
                        .putPOJO("tools", edition.tools())
                        .put("bibtex", citation.bibtex())
                        .put("sentence", citation.sentence()),
                sentence ? citation.sentence() : citation.bibtex());
        return Exit.OK;
    }
}
