package org.whowins.verify.archive;

import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;
import org.whowins.verify.lean.NotProved;

/** The words for citing the proofs, or one claim. A claim that was only tested is never called proved. */
public record Citation(Edition edition, Optional<StatedClaim> claim) {
    private static final Map<Character, String> SYMBOLS = Map.of(
            '\\',
            "\\textbackslash{}",
            '~',
            "\\textasciitilde{}",
            '^',
            "\\textasciicircum{}",
            '<',
            "\\textless{}",
            '>',
            "\\textgreater{}",
            '|',
            "\\textbar{}");
    private static final Map<Character, Character> ACCENTS =
            Map.of('\u0300', '`', '\u0301', '\'', '\u0302', '^', '\u0303', '~', '\u0308', '"');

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
                "  author = {{" + latex(edition.author()) + "}},",
                "  title = {{" + latex(edition.title()) + "}},",
                "  year = {" + edition.year() + "},",
                "  howpublished = {Software},",
                "  note = {" + latex(note) + "}",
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

    public static String latex(String text) {
        String letters = Normalizer.normalize(text, Normalizer.Form.NFD);
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < letters.length(); at++) {
            char letter = letters.charAt(at);
            Character accent = at + 1 < letters.length() ? ACCENTS.get(letters.charAt(at + 1)) : null;
            if (accent != null) {
                escaped.append("{\\").append(accent).append(letter).append('}');
                at++;
            } else if ("&%$#_{}".indexOf(letter) >= 0) {
                escaped.append('\\').append(letter);
            } else {
                escaped.append(SYMBOLS.getOrDefault(letter, String.valueOf(letter)));
            }
        }
        return escaped.toString();
    }
}
