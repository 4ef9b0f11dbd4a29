package org.whowins.tools.prove.lean.rule;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.solver.Z3;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.lean.LeanLibrary;
import org.whowins.tools.prove.lean.TheoremFile;

/** Prints a proved rule as a theorem in Lean. */
public record RuleInLean(Proof proof, Z3 z3) {
    private static final Duration MOST_ADVICE = Duration.ofMinutes(3);

    private static final String OPENING = """
            /-!
            %s

            `Claim` says this, and the definitions above it are all that it mentions. Lean %s checks the file.
            -/

            set_option inductive.autoPromoteIndices false
            set_option synthInstance.maxSize 4096

            """;

    /**
     * A section of the library.
     *
     * @param names a file needs it if it mentions one of these
     */
    private record Section(String module, String title, String names) {}

    /** Each needs only earlier ones. */
    private static final List<Section> DEFINITIONS = List.of(
            new Section("Definitions/Games", "Games in which a player who cannot move loses", " Decides Move"),
            new Section("Definitions/Rows", "Games in which a player who cannot move may win", "Misere\\.Decides"),
            new Section("Definitions/Rows", "Two different players", "Turns"),
            new Section("Definitions/Rows", "Xor, in two's complement", " xor |bitXor"),
            new Section("Definitions/Rows", "Ascending order", "\\bsorted "),
            new Section("Definitions/Rows", "Ranges", "[ (]range "),
            new Section("Definitions/Rows", "Lists of any length", "\\b(entry|row|fold|first) [(w0-9]"));

    private static final List<Section> THEOREMS = List.of(
            new Section("Proof/Rows", "The conditions of a proof", "Steps"),
            new Section("Proof/Rows", "The induction, where a player who cannot move loses", "steps\\.normal"),
            new Section("Proof/Rows", "The induction, where a player who cannot move may win", "steps\\.misere"),
            new Section("Proof/Rows", "Remainders by a variable", "remainder_"),
            new Section("Proof/Rows", "The orders of a list", "sorted_"),
            new Section("Proof/Rows", "Moves as a list", "same_moves"),
            new Section("Proof/Xor", "Xor of natural numbers", "\\bxor_lowers"),
            new Section("Proof/Xor", "Xor of whole numbers", " xor |bitXor"),
            new Section("Proof/Folds", "Rows, minima, maxima and first indices", "all_within"),
            new Section("Proof/Folds", "Sums", "total_|totals_|sums?_"),
            new Section("Proof/Folds", "Xors", "xors?_(top|nonneg|bit|parity)"),
            new Section("Proof/Folds", "What sorting leaves alone", "order_free"));

    /**
     * @param words the theorem, for the file's first lines
     * @throws Unreadable or {@link Undecided}, with the reason why there can be no file
     */
    public TheoremFile file(String words) {
        Advisor advisor = new Advisor(z3, Budget.of(MOST_ADVICE));
        Game game = new Translation(proof, advisor).game();
        Lemmas ofTheTest = new Lemmas(advisor, "bound");
        String test = new Recording(game, ofTheTest).text();
        String own = String.join("\n", new ProofText(game, advisor).text(), ofTheTest.text(), test);
        Set<Section> copied = new HashSet<>();
        String statement = preceded(new StatementText(game).text(), DEFINITIONS, copied);
        return new TheoremFile(
                OPENING.formatted(TheoremFile.inComment(words), LeanLibrary.version()) + statement,
                "set_option linter.all false\nset_option maxRecDepth 10000\n\n"
                        + preceded(preceded(own, THEOREMS, copied), DEFINITIONS, copied));
    }

    /** A text behind those sections that it needs, and that are not yet copied. */
    private static String preceded(String own, List<Section> sections, Set<Section> copied) {
        String text = own;
        for (int at = sections.size() - 1; at >= 0; at--) {
            Section section = sections.get(at);
            if (Pattern.compile(section.names).matcher(text).find() && copied.add(section)) {
                text = LeanLibrary.section(section.module, section.title) + "\n" + text;
            }
        }
        return text;
    }
}
