package org.whowins.verify.jml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.smt.solver.Answer;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.guard.Violation;
import org.whowins.verify.jml.openjml.Likeness;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.store.ConditionFiles;
import org.whowins.verify.jml.store.Manifest;
import org.whowins.verify.jml.store.Seal;

/** Words a finished check as evidence. */
record ProofEvidence(ProofCheck check) {
    static final String VACUITY = "jml-vacuity";

    private static final int MOST_IN_A_SUMMARY = 10;

    List<Evidence> all() {
        List<Evidence> all = new ArrayList<>(List.of(guards(), manifest()));
        check.inputs.sources().classFiles().forEach(file -> all.add(provedClass(ProvedSources.className(file))));
        if (check.search != Attempt.Search.NONE) {
            all.add(vacuity());
        }
        return all;
    }

    private Evidence guards() {
        List<String> broken = check.inputs.guards().violations().stream()
                .map(Violation::toString)
                .toList();
        String held = "All " + Guards.ALL.size() + " guards hold on " + check.obligations() + " methods.";
        return audit("jml-guards", broken, held, "")
                .with(
                        "trustedContracts",
                        String.join(", ", check.inputs.guards().trustedContracts()))
                .with(new Table(
                        "Guards",
                        List.of("guard", "what OpenJML would accept", "rule"),
                        Guards.ALL.stream()
                                .map(guard -> List.of(guard.name(), guard.hole(), guard.rule()))
                                .toList()));
    }

    private Evidence manifest() {
        String held = "All " + check.inputs.sources().texts().size() + " proved files and "
                + check.inputs.stored().conditions().size() + " stored conditions match their digests. " + comparison()
                + check.choice.whyUnused()
                + check.inputs
                        .stored()
                        .manifest()
                        .map(manifest -> Seal.remark(Manifest.FILE, manifest.seal()))
                        .orElse("");
        Evidence audited = audit(
                        "jml-manifest", check.stale(), held, " If the change is meant, run 'whowins proofs refresh'.")
                .with("stale", check.stale().size());
        Evidence evidence = check.stale().isEmpty() ? audited : audited.overruled(Outcome.STALE, audited.summary());
        return check.inputs
                .stored()
                .manifest()
                .map(manifest -> evidence.with("manifestSha256", Manifest.digest(manifest.text()))
                        .with("openJml", manifest.openJml().version()))
                .orElse(evidence);
    }

    private String comparison() {
        if (check.proving.obstacle().isPresent()) {
            return "None of them was proved in this run.";
        }
        if (!check.ranOpenJml()) {
            return "Z3 replayed the conditions that OpenJML made at the last refresh. OpenJML did not run.";
        }
        if (check.proving.comparison().isEmpty()) {
            return "Z3 replayed them. They were not compared with this run's, which came from another build of OpenJML.";
        }
        int reordered = Collections.frequency(check.proving.comparison().values(), Likeness.REORDERED);
        return reordered == 0
                ? "OpenJML made the same conditions in this run, byte for byte."
                : "Of this run's conditions, " + reordered
                        + " match the stored ones only in their words, not in order and numbering. Z3 proved both.";
    }

    private Evidence provedClass(String name) {
        String id = "jml:" + name;
        Optional<Proving.Obstacle> obstacle = check.proving.obstacle();
        if (obstacle.isPresent()) {
            return Evidence.of(
                    id,
                    Kind.PROVED,
                    obstacle.get().outcome(),
                    "Not proved. " + obstacle.get().reason());
        }
        ProvedClass owner = check.inputs.code().named(name).orElseThrow();
        List<Attempt> attempts = check.proving.attempts().stream()
                .filter(attempt -> attempt.method().owner() == owner)
                .toList();
        if (attempts.isEmpty() && !check.stale().isEmpty()) {
            return Evidence.of(id, Kind.PROVED, Outcome.STALE, "Neither proved nor refuted: " + whyStale(owner) + ".");
        }
        List<Problem> problems = owner.methods().stream()
                .flatMap(method -> problem(method, attempts).stream())
                .toList();
        Outcome outcome = problems.stream().map(Problem::outcome).reduce(Outcome.HELD, Outcome::worse);
        String summary = problems.isEmpty()
                ? howProved(owner)
                : sentences(problems.stream().map(Problem::text).toList());
        return Evidence.of(id, Kind.PROVED, outcome, summary)
                .with("mode", check.ranOpenJml() ? "openjml" : "replay")
                .with("obligations", owner.methods().size())
                .with("proved", owner.methods().size() - problems.size())
                .with(new Table(
                        "Conditions",
                        List.of("method", "Z3 says", "work"),
                        attempts.stream().map(ProofEvidence::row).toList()));
    }

    private record Problem(Outcome outcome, String text) {}

    private static Optional<Problem> problem(ProvedMethod method, List<Attempt> attempts) {
        Optional<Attempt> attempt =
                attempts.stream().filter(made -> made.method() == method).findFirst();
        if (attempt.isEmpty()) {
            return Optional.of(new Problem(
                    Outcome.STALE,
                    method + " is not proved: " + ConditionFiles.fileOf(method.id()) + " is missing or stale"));
        }
        return attempt.filter(made -> made.outcome() != Outcome.HELD)
                .map(made -> new Problem(made.outcome(), made.complaint()));
    }

    private String whyStale(ProvedClass owner) {
        List<String> changed = check.inputs.changedUnder(owner);
        return changed.isEmpty() ? check.stale().get(0) : String.join(", ", changed) + " changed after the last proof";
    }

    private String howProved(ProvedClass owner) {
        int methods = owner.methods().size();
        String which = (methods == 1 ? "the one method of " : "the " + methods + " methods of ") + owner.name();
        String z3 = "Z3 " + check.proving.z3Version();
        return check.choice
                .translator()
                .map(used -> "OpenJML " + used.build().version() + " translated " + which + " in this run, and " + z3
                        + " proved each.")
                .orElse(z3 + " replayed the stored conditions of " + which + ", and proved each. OpenJML did not run.");
    }

    private static List<String> row(Attempt attempt) {
        Answer proof = attempt.proof();
        return List.of(attempt.method().id(), proof.words(), String.format(Locale.ROOT, "%,d", proof.cost()));
    }

    private Evidence vacuity() {
        List<String> vacuous = check.proving.attempts().stream()
                .flatMap(attempt -> attempt.vacuity().stream())
                .toList();
        if (vacuous.isEmpty() && (check.proving.obstacle().isPresent() || check.proved() < check.obligations())) {
            return Evidence.of(
                    VACUITY,
                    Kind.AUDIT,
                    check.stale().isEmpty() ? Outcome.UNDECIDED : Outcome.STALE,
                    "Only proved methods are searched, and " + check.proved() + " of " + check.obligations()
                            + " are proved.");
        }
        String search = check.search.name().toLowerCase(Locale.ROOT);
        return audit(
                        VACUITY,
                        vacuous,
                        "In a " + search + " search, Z3 found no contradiction in any case of the contracts of "
                                + check.obligations() + " methods. That is no proof that there is none.",
                        "")
                .with("search", search);
    }

    private static Evidence audit(String id, List<String> problems, String held, String advice) {
        if (problems.isEmpty()) {
            return Evidence.of(id, Kind.AUDIT, Outcome.HELD, held);
        }
        Evidence failed = Evidence.of(id, Kind.AUDIT, Outcome.FAILED, sentences(problems) + advice);
        return problems.size() <= MOST_IN_A_SUMMARY
                ? failed
                : failed.with(new Table(
                        "All problems",
                        List.of("problem"),
                        problems.stream().map(List::of).toList()));
    }

    private static String sentences(List<String> problems) {
        int shown = Math.min(problems.size(), MOST_IN_A_SUMMARY);
        String more = shown < problems.size() ? " And " + (problems.size() - shown) + " more." : "";
        return String.join(". ", problems.subList(0, shown)) + "." + more;
    }
}
