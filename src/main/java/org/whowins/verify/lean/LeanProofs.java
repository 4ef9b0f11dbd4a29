package org.whowins.verify.lean;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.text.WholeFile;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.jml.store.Seal;
import org.whowins.verify.jml.store.StatementChange;

/** The evidence that the Lean proofs give, and the refresh of their table and manifest. */
public final class LeanProofs {
    private static final String TABLE = LeanProject.FOLDER + LeanProject.TABLE;
    private static final String STEP = "Lean proofs";
    private static final Set<String> STANDARD_AXIOMS = Set.of("propext", "Classical.choice", "Quot.sound");

    /** A check, and the propositions of Statements.lean that must be proved for it to hold. */
    private record Theorem(String check, String subject, List<String> statements) {}

    private static final List<Theorem> THEOREMS = List.of(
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

    private LeanProofs() {}

    /** Evidence for each of the theorems that the record has. A claim that names another one fails for lack of it. */
    public static List<Evidence> check(Sources sources, Settings settings, Progress progress) {
        return check(sources, settings, progress, System.getenv());
    }

    static List<Evidence> check(Sources sources, Settings settings, Progress progress, Map<String, String> env) {
        LeanManifest record = null;
        try {
            LeanProject project = LeanProject.read(sources);
            record = record(sources, project);
            LeanBuild.Built built = build(project, progress, env);
            if (!built.table().equals(sources.text(TABLE))) {
                throw NotProved.failed(TABLE + " is not what Table.lean prints." + LeanManifest.REFRESH);
            }
            if (!built.manifest().axioms().equals(record.axioms())
                    || !record.seal().isEmpty()
                            && !built.manifest().statements().equals(record.statements())) {
                throw NotProved.failed(LeanManifest.FILE + " is not what this build found." + LeanManifest.REFRESH);
            }
            return evidence(
                    record,
                    Outcome.HELD,
                    theorem -> "Lean " + built.manifest().lean()
                            + " checked its proofs in this run, from its standard axioms.");
        } catch (NotProved why) {
            boolean absent = why.outcome == Outcome.RECORDED;
            return absent && !settings.leanRequired()
                    ? evidence(
                            record,
                            Outcome.RECORDED,
                            theorem -> "The Lean proofs were not rechecked in this run. " + why.getMessage()
                                    + " The sources' digests match the record of Lean's last check.")
                    : THEOREMS.stream()
                            .map(theorem -> Evidence.of(
                                    theorem.check,
                                    Kind.PROVED,
                                    absent ? Outcome.UNDECIDED : why.outcome,
                                    why.getMessage() + (absent ? " This run requires it." : "")))
                            .toList();
        }
    }

    /**
     * Builds the proofs of a checkout and rewrites their table and manifest, but only if the outcome is {@code HELD}.
     * Without the pinned Lean it is {@code RECORDED} if there is nothing to refresh, and otherwise {@code UNDECIDED}.
     */
    public static Evidence refresh(Sources checkout, Progress progress, Consumer<StatementChange> changed) {
        return refresh(checkout, progress, System.getenv(), changed);
    }

    static Evidence refresh(
            Sources checkout, Progress progress, Map<String, String> env, Consumer<StatementChange> changed) {
        try {
            LeanBuild.Built built = build(LeanProject.read(checkout), progress, env);
            StatementChange.between(lastStatements(checkout), built.manifest().statements())
                    .forEach(changed);
            WholeFile.write(checkout.root().resolve(TABLE), built.table());
            WholeFile.write(
                    checkout.root().resolve(LeanManifest.FILE), built.manifest().text());
            return refreshed(
                    Outcome.HELD,
                    "Lean " + built.manifest().lean() + " proved "
                            + built.manifest().axioms().size() + " statements. Wrote " + TABLE + " and "
                            + LeanManifest.FILE + ".");
        } catch (NotProved why) {
            try {
                if (why.outcome != Outcome.RECORDED) {
                    return refreshed(why.outcome, why.getMessage());
                }
                record(checkout);
                return refreshed(
                        Outcome.RECORDED, why.getMessage() + " The Lean proofs are unchanged, and were not rechecked.");
            } catch (NotProved stale) {
                return refreshed(Outcome.UNDECIDED, why.getMessage() + " " + stale.getMessage());
            }
        }
    }

    /** The record of Lean's last check, provided that it speaks of these sources and of every statement. */
    public static LeanManifest record(Sources sources) throws NotProved {
        return record(sources, LeanProject.read(sources));
    }

    private static Evidence refreshed(Outcome outcome, String summary) {
        return Evidence.of("lean-refresh", Kind.PROVED, outcome, summary);
    }

    private static LeanManifest record(Sources sources, LeanProject project) throws NotProved {
        project.refuseShortcuts();
        LeanManifest record = LeanManifest.read(sources);
        record.requireCurrent(project, LeanManifest.required(sources, TABLE));
        requireProved(record);
        return record;
    }

    private static LeanBuild.Built build(LeanProject project, Progress progress, Map<String, String> env)
            throws NotProved {
        project.refuseShortcuts();
        String pinned = project.pinnedVersion();
        Optional<Program> lake = LeanBuild.findLake(env);
        if (lake.isEmpty()) {
            throw NotProved.absent(
                    "Lean " + pinned + " is not installed: LEAN_HOME is not set, and the PATH has no lake.");
        }
        try (Scratch scratch = Scratch.create()) {
            LeanBuild build = LeanBuild.of(project, lake.get(), scratch);
            progress.report(STEP, 0, 1);
            String installed = build.leanVersion();
            if (!installed.equals(pinned)) {
                throw NotProved.absent("Lean " + pinned + " is not installed: "
                        + lake.get().file() + " belongs to Lean " + installed + ".");
            }
            LeanBuild.Built built = build.prove(installed, project);
            requireProved(built.manifest());
            return built;
        } catch (ToolTrouble trouble) {
            throw NotProved.undecided(trouble.getMessage());
        }
    }

    private static void requireProved(LeanManifest manifest) throws NotProved {
        for (Theorem theorem : theoremsOf(manifest)) {
            for (String statement : theorem.statements) {
                List<String> axioms = manifest.axioms().get(statement);
                if (axioms == null) {
                    throw NotProved.failed("Lean's audit names no proof of Statement." + statement + ".");
                }
                if (!axioms.stream().map(String::valueOf).allMatch(STANDARD_AXIOMS::contains)) {
                    throw NotProved.failed(
                            "Statement." + statement + " rests on more than the standard axioms: " + axioms + ".");
                }
            }
        }
    }

    private static List<Evidence> evidence(LeanManifest record, Outcome outcome, Function<Theorem, String> summary) {
        return theoremsOf(record).stream()
                .map(theorem -> {
                    List<List<String>> rows = theorem.statements.stream()
                            .map(name -> List.of(
                                    name, String.join(", ", record.axioms().get(name))))
                            .toList();
                    return Evidence.of(
                                    theorem.check,
                                    Kind.PROVED,
                                    outcome,
                                    summary.apply(theorem) + Seal.remark(LeanManifest.FILE, record.seal()))
                            .with("leanVersion", record.lean())
                            .with("statements", rows.size())
                            .with("rechecked", outcome == Outcome.HELD)
                            .with(new Table("Statements in Lean", List.of("Statement", "Axioms"), rows));
                })
                .toList();
    }

    /** The first two, and the later ones unless the proofs are from before those. */
    private static List<Theorem> theoremsOf(LeanManifest record) {
        return THEOREMS.stream()
                .filter(theorem -> THEOREMS.indexOf(theorem) < 2
                        || record.axioms().keySet().stream().anyMatch(theorem.statements::contains))
                .toList();
    }

    private static Map<String, List<String>> lastStatements(Sources checkout) {
        try {
            return LeanManifest.read(checkout).statements();
        } catch (NotProved unreadable) {
            return Map.of();
        }
    }

    /** The check that rests on a statement. */
    public static List<String> checksOf(String statement) {
        return THEOREMS.stream()
                .filter(theorem -> theorem.statements.contains(statement))
                .map(Theorem::check)
                .toList();
    }
}
