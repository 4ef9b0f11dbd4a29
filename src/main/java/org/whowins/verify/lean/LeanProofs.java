package org.whowins.verify.lean;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.text.WholeFile;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.jml.store.StatementChange;

/** The evidence that the Lean proofs give, and the refresh of their table and manifest. */
public final class LeanProofs {
    private static final String TABLE = LeanProject.FOLDER + LeanProject.TABLE;
    private static final String STEP = "Lean proofs";

    private LeanProofs() {}

    /** Evidence for each of the theorems that the record has. A claim that names another one fails for lack of it. */
    public static List<Evidence> check(Sources sources, Settings settings, Progress progress) {
        return check(sources, settings, progress, System.getenv());
    }

    static List<Evidence> check(Sources sources, Settings settings, Progress progress, Map<String, String> env) {
        LeanProject project = LeanProject.read(sources);
        LeanManifest record;
        try {
            record = record(sources, project);
        } catch (NotProved why) {
            return notProved(why.outcome, why.getMessage());
        }
        try {
            requireSame(build(project, progress, env), record, sources.text(TABLE));
            return evidence(
                    record,
                    Outcome.HELD,
                    "Lean " + record.lean() + " checked its proofs in this run, from its standard axioms.");
        } catch (NotProved why) {
            return why.outcome == Outcome.RECORDED
                    ? withoutLean(record, settings, why.getMessage())
                    : notProved(why.outcome, why.getMessage());
        }
    }

    private static void requireSame(LeanBuild.Built built, LeanManifest record, String table) throws NotProved {
        if (!built.table().equals(table)) {
            throw NotProved.failed(TABLE + " is not what Table.lean prints." + LeanManifest.REFRESH);
        }
        boolean recordsStatements = !record.seal().isEmpty();
        if (!built.manifest().lean().equals(record.lean())
                || !built.manifest().axioms().equals(record.axioms())
                || recordsStatements && !built.manifest().statements().equals(record.statements())) {
            throw NotProved.failed(LeanManifest.FILE + " is not what this build found." + LeanManifest.REFRESH);
        }
    }

    private static List<Evidence> withoutLean(LeanManifest record, Settings settings, String why) {
        return settings.leanRequired()
                ? notProved(Outcome.UNDECIDED, why + " This run requires it.")
                : evidence(
                        record,
                        Outcome.RECORDED,
                        "The Lean proofs were not rechecked in this run. " + why
                                + " The sources' digests match the record of Lean's last check.");
    }

    private static List<Evidence> notProved(Outcome outcome, String why) {
        return Theorem.ALL.stream()
                .map(theorem -> Evidence.of(theorem.check(), Kind.PROVED, outcome, why))
                .toList();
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
            return why.outcome == Outcome.RECORDED
                    ? refreshedWithoutLean(checkout, why.getMessage())
                    : refreshed(why.outcome, why.getMessage());
        }
    }

    private static Evidence refreshedWithoutLean(Sources checkout, String why) {
        try {
            record(checkout);
            return refreshed(Outcome.RECORDED, why + " The Lean proofs are unchanged, and were not rechecked.");
        } catch (NotProved stale) {
            return refreshed(Outcome.UNDECIDED, why + " " + stale.getMessage());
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
        for (Theorem theorem : Theorem.of(manifest)) {
            theorem.requireProvedIn(manifest);
        }
    }

    private static List<Evidence> evidence(LeanManifest record, Outcome outcome, String summary) {
        return Theorem.of(record).stream()
                .map(theorem -> theorem.evidence(record, outcome, summary))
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
        return Theorem.ALL.stream()
                .filter(theorem -> theorem.statements().contains(statement))
                .map(Theorem::check)
                .toList();
    }
}
