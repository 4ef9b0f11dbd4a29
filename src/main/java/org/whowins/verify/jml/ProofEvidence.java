package org.whowins.verify.jml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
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
    private static final int MOST_IN_A_SUMMARY = 10;

    List<Evidence> all() {
        List<Evidence> all = new ArrayList<>(List.of(guards(), manifest()));
        check.sources.classFiles().forEach(file -> all.add(provedClass(ProvedSources.className(file))));
        all.add(vacuity());
        return all;
    }

    private Evidence guards() {
        List<String> broken =
                check.guards.violations().stream().map(Violation::toString).toList();
        String held = "All " + Guards.ALL.size() + " guards hold on " + check.obligations() + " methods.";
        return audit("jml-guards", broken, held, "")
                .with("trustedContracts", String.join(", ", check.guards.trustedContracts()))
                .with(new Table(
                        "Guards",
                        List.of("guard", "what OpenJML would accept", "rule"),
                        Guards.ALL.stream()
                                .map(guard -> List.of(guard.name(), guard.hole(), guard.rule()))
                                .toList()));
    }

    private Evidence manifest() {
        String held = "All " + check.sources.texts().size() + " proved files and "
                + check.stored.conditions().size() + " stored conditions match their digests. " + comparison()
                + check.unused
                + check.stored
                        .manifest()
                        .map(manifest -> Seal.remark(Manifest.FILE, manifest.seal()))
                        .orElse("");
        Evidence audited = audit(
                        "jml-manifest", check.stale, held, " If the change is meant, run 'whowins proofs refresh'.")
                .with("stale", check.stale.size());
        Evidence evidence = check.stale.isEmpty() ? audited : audited.overruled(Outcome.STALE, audited.summary());
        return check.stored
                .manifest()
                .map(manifest -> evidence.with("manifestSha256", Manifest.digest(manifest.text()))
                        .with("openJml", manifest.openJml().version()))
                .orElse(evidence);
    }

    private String comparison() {
        if (check.obstacle.isPresent()) {
            return "None of them was proved in this run.";
        }
        if (!check.ranOpenJml()) {
            return "Z3 replayed the conditions that OpenJML made at the last refresh. OpenJML did not run.";
        }
        if (check.comparison.isEmpty()) {
            return "Z3 replayed them. They were not compared with this run's, which came from another build of OpenJML.";
        }
        int reordered = Collections.frequency(check.comparison.values(), Likeness.REORDERED);
        return reordered == 0
                ? "OpenJML made the same conditions in this run, byte for byte."
                : "Of this run's conditions, " + reordered
                        + " match the stored ones only in their words, not in order and numbering. Z3 proved both.";
    }

    private Evidence provedClass(String name) {
        String id = "jml:" + name;
        if (check.obstacle.isPresent()) {
            return Evidence.of(
                    id,
                    Kind.PROVED,
                    check.obstacle.get().outcome(),
                    "Not proved. " + check.obstacle.get().reason());
        }
        ProvedClass owner = check.guards.code().named(name).orElseThrow();
        List<Attempt> attempts = check.attempts.stream()
                .filter(attempt -> attempt.method().owner() == owner)
                .toList();
        if (attempts.isEmpty() && !check.stale.isEmpty()) {
            List<String> changed = check.changedUnder(owner);
            return Evidence.of(
                    id,
                    Kind.PROVED,
                    Outcome.STALE,
                    "Neither proved nor refuted: "
                            + (changed.isEmpty()
                                    ? check.stale.get(0)
                                    : String.join(", ", changed) + " changed after the last proof")
                            + ".");
        }
        List<String> problems = new ArrayList<>();
        Outcome outcome = Outcome.HELD;
        for (ProvedMethod method : owner.methods()) {
            Attempt attempt = attempts.stream()
                    .filter(made -> made.method() == method)
                    .findFirst()
                    .orElse(null);
            if (attempt == null) {
                problems.add(method + " is not proved: " + ConditionFiles.fileOf(method.id()) + " is missing or stale");
                outcome = outcome.worse(Outcome.STALE);
            } else if (attempt.outcome() != Outcome.HELD) {
                problems.add(attempt.complaint());
                outcome = outcome.worse(attempt.outcome());
            }
        }
        int methods = owner.methods().size();
        String which = (methods == 1 ? "the one method of " : "the " + methods + " methods of ") + name;
        String held = check.translator
                .map(build -> "OpenJML " + build.version() + " translated " + which + " in this run, and Z3 "
                        + check.z3Version + " proved each.")
                .orElse("Z3 " + check.z3Version + " replayed the stored conditions of " + which
                        + ", and proved each. OpenJML did not run.");
        return Evidence.of(id, Kind.PROVED, outcome, problems.isEmpty() ? held : sentences(problems))
                .with("mode", check.ranOpenJml() ? "openjml" : "replay")
                .with("obligations", methods)
                .with("proved", methods - problems.size())
                .with(new Table(
                        "Conditions",
                        List.of("method", "Z3 says", "work"),
                        attempts.stream().map(ProofEvidence::row).toList()));
    }

    private static List<String> row(Attempt attempt) {
        Answer proof = attempt.proof();
        return List.of(attempt.method().id(), proof.words(), String.format(Locale.ROOT, "%,d", proof.cost()));
    }

    private Evidence vacuity() {
        String id = "jml-vacuity";
        List<String> vacuous = check.attempts.stream()
                .flatMap(attempt -> attempt.vacuity().stream())
                .toList();
        if (vacuous.isEmpty() && (check.obstacle.isPresent() || check.proved() < check.obligations())) {
            return Evidence.of(
                    id,
                    Kind.AUDIT,
                    check.stale.isEmpty() ? Outcome.UNDECIDED : Outcome.STALE,
                    "Only proved methods are searched, and " + check.proved() + " of " + check.obligations()
                            + " are proved.");
        }
        String search = check.search.name().toLowerCase(Locale.ROOT);
        return audit(
                        id,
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
