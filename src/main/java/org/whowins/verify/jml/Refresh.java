package org.whowins.verify.jml;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.guard.Violation;
import org.whowins.verify.jml.openjml.NotTranslated;
import org.whowins.verify.jml.openjml.OpenJml;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.store.ConditionFiles;
import org.whowins.verify.jml.store.Manifest;
import org.whowins.verify.jml.store.ManifestJson;
import org.whowins.verify.jml.store.Seal;
import org.whowins.verify.jml.store.StatementChange;
import org.whowins.verify.jml.store.StoredProofs;

/**
 * The result of making the conditions and the manifest anew. Nothing of the old ones is reused.
 *
 * @param outcome {@code HELD} if the files were replaced; otherwise they are as they were
 * @param changes the contracts that read differently than in the manifest that was replaced
 */
public record Refresh(
        Outcome outcome, int obligations, int proved, List<String> problems, List<StatementChange> changes) {
    private Refresh(Outcome outcome, int obligations, int proved, List<String> problems) {
        this(outcome, obligations, proved, problems, List.of());
    }

    public static Refresh run(Path checkout, Map<String, String> environment, Progress progress) {
        ProvedSources sources = ProvedSources.read(new Sources(checkout));
        Guards guards = Guards.inspect(sources);
        int obligations = guards.code().methods().size();
        if (!guards.violations().isEmpty()) {
            return new Refresh(
                    Outcome.FAILED,
                    obligations,
                    0,
                    guards.violations().stream().map(Violation::toString).toList());
        }
        if (obligations == 0) {
            return new Refresh(
                    Outcome.FAILED, 0, 0, List.of("There is nothing to prove in " + ProvedSources.FOLDERS + "."));
        }
        try {
            return prove(checkout, environment, new Prover(sources, guards.code(), progress, name -> true), guards);
        } catch (NotTranslated e) {
            return new Refresh(Outcome.FAILED, obligations, 0, List.of(e.getMessage()));
        } catch (ToolTrouble e) {
            return new Refresh(Outcome.UNDECIDED, obligations, 0, List.of(e.getMessage()));
        } catch (IOException e) {
            return new Refresh(Outcome.UNDECIDED, obligations, obligations, List.of("Cannot write to proofs/: " + e));
        }
    }

    private static Refresh prove(Path checkout, Map<String, String> environment, Prover prover, Guards guards)
            throws IOException {
        OpenJml openJml = OpenJml.find(environment)
                .orElseThrow(
                        () -> new ToolTrouble("A refresh needs OpenJML. Unpack a release from openjml.org, and set "
                                + OpenJml.HOME + " to its folder or put openjml on the PATH."));
        OpenJml.Build build = openJml.build();
        Z3 z3 = Z3.find(environment);
        Map<String, Condition> conditions = prover.translate(openJml);
        List<Attempt> attempts = prover.decide("Z3 proves", z3, conditions, Attempt.Search.THOROUGH);
        List<String> problems = attempts.stream()
                .filter(attempt -> attempt.outcome() != Outcome.HELD)
                .map(Attempt::complaint)
                .toList();
        if (!problems.isEmpty()) {
            Outcome outcome = attempts.stream().map(Attempt::outcome).reduce(Outcome.HELD, Outcome::worse);
            return new Refresh(outcome, attempts.size(), attempts.size() - problems.size(), problems);
        }
        List<Manifest.Entry> entries = attempts.stream()
                .map(attempt -> entry(attempt, conditions.get(attempt.method().id())))
                .toList();
        Manifest manifest = manifest(build, z3, guards, prover.sources().digests(), entries);
        List<StatementChange> changes = StoredProofs.read(new Sources(checkout), prover.sources(), List.of())
                .manifest()
                .map(last -> StatementChange.between(last.statements(), manifest.statements()))
                .orElse(List.of());
        ConditionFiles.replace(checkout, manifest, List.copyOf(conditions.values()));
        return new Refresh(Outcome.HELD, attempts.size(), attempts.size(), List.of(), changes);
    }

    private static Manifest manifest(
            OpenJml.Build build,
            Z3 z3,
            Guards guards,
            SortedMap<String, String> digests,
            List<Manifest.Entry> entries) {
        SortedMap<String, List<String>> statements = new TreeMap<>();
        guards.code().classes().forEach(proved -> statements.putAll(proved.statements()));
        return new Manifest(
                ManifestJson.FORMAT_VERSION,
                Seal.of(Manifest.sealed(digests, entries)),
                build,
                OpenJml.OPTIONS,
                new Manifest.Solver(z3.version(), Condition.Z3_OPTIONS, Attempt.PROOF_BUDGET),
                List.copyOf(guards.trustedContracts()),
                digests,
                entries,
                statements);
    }

    private static Manifest.Entry entry(Attempt attempt, Condition condition) {
        return new Manifest.Entry(
                condition.method(),
                ConditionFiles.fileOf(condition.method()),
                Manifest.digest(condition.script()),
                attempt.proof().cost());
    }
}
