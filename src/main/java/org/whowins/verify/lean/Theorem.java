package org.whowins.verify.lean;

import java.util.List;
import java.util.Set;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Table;
import org.whowins.verify.jml.store.Seal;

/** A check, and the propositions of Statements.lean that must be proved for it to hold. */
record Theorem(String check, String subject, List<String> statements) {
    private static final Set<String> STANDARD_AXIOMS = Set.of("propext", "Classical.choice", "Quot.sound");

    /** A stored record of format version 1 knows only these. */
    private static final Set<String> IN_EVERY_RECORD = Set.of("lean:cycle", "lean:bouquet");

    static final List<Theorem> ALL = List.of(
            new Theorem(
                    "lean:cycle",
                    "the cycle criterion and its winning move",
                    List.of("CycleCriterion", "CycleWinningMove")),
            new Theorem(
                    "lean:bouquet",
                    "the bouquet classification on simple graphs, its winning move, the reduction and the formulas",
                    List.of(
                            "BouquetClassification",
                            "BouquetWinningMove",
                            "BouquetExists",
                            "BouquetReduction",
                            "ModelFormulas",
                            "DefenseFormula",
                            "RaceFormula",
                            "HeadOnFormula",
                            "GeographyDetermined")),
            new Theorem(
                    "lean:any-root",
                    "the winner and the winning move from any root of a bouquet",
                    List.of("BouquetAnyRoot", "BouquetAnyRootWinningMove")),
            new Theorem(
                    "lean:certificate", "that an accepted certificate names the winner", List.of("CertificateSound")),
            new Theorem(
                    "lean:amortized",
                    "the amortized bound for the model of the tree",
                    List.of("BuildCost", "AmortizedBound", "AmortizedLogarithm")));

    /** Those that a record speaks of. A claim that names another one fails for lack of it. */
    static List<Theorem> of(LeanManifest record) {
        return ALL.stream()
                .filter(theorem -> IN_EVERY_RECORD.contains(theorem.check)
                        || theorem.statements.stream().anyMatch(record.axioms()::containsKey))
                .toList();
    }

    void requireProvedIn(LeanManifest record) throws NotProved {
        for (String statement : statements) {
            List<String> axioms = record.axioms().get(statement);
            if (axioms == null) {
                throw NotProved.failed("Lean's audit names no proof of Statement." + statement + ".");
            }
            if (!axioms.stream().map(String::valueOf).allMatch(STANDARD_AXIOMS::contains)) {
                throw NotProved.failed(
                        "Statement." + statement + " rests on more than the standard axioms: " + axioms + ".");
            }
        }
    }

    Evidence evidence(LeanManifest record, Outcome outcome, String summary) {
        List<List<String>> rows = statements.stream()
                .map(name -> List.of(name, String.join(", ", record.axioms().get(name))))
                .toList();
        return Evidence.of(check, Kind.PROVED, outcome, summary + Seal.remark(LeanManifest.FILE, record.seal()))
                .with("leanVersion", record.lean())
                .with("statements", rows.size())
                .with("rechecked", outcome == Outcome.HELD)
                .with(new Table("Stated in Lean: " + subject, List.of("Statement", "Axioms"), rows));
    }
}
