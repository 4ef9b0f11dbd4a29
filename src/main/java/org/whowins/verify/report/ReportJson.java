package org.whowins.verify.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.whowins.core.report.Json;
import org.whowins.core.report.Wording;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;

/** The stored form of a run. Keys may be added; none may be renamed or dropped within a format version. */
public final class ReportJson {
    private static final int FORMAT_VERSION = 1;

    private ReportJson() {}

    public static ObjectNode of(Verification run) {
        return Json.object()
                .put("formatVersion", FORMAT_VERSION)
                .put("version", run.version())
                .put("outcome", run.outcome().json())
                .put("seed", run.settings().seed())
                .put("deep", run.settings().deep())
                .put("partial", run.partial())
                .put("seconds", run.seconds())
                .putPOJO("claims", run.findings().stream().map(ReportJson::of).toList());
    }

    private static ObjectNode of(Finding finding) {
        StatedClaim claim = finding.claim();
        return Json.object()
                .put("id", claim.id())
                .put("title", claim.title())
                .put("statement", claim.statement())
                .put("source", claim.source())
                .putPOJO("formal", claim.formal())
                .putPOJO("trusts", claim.trusts())
                .put("outcome", finding.outcome().json())
                .putPOJO(
                        "evidence",
                        finding.evidence().stream().map(ReportJson::of).toList());
    }

    private static ObjectNode of(Evidence evidence) {
        return Json.object()
                .put("check", evidence.check())
                .put("kind", Wording.SHARED.name(evidence.kind()))
                .put("outcome", evidence.outcome().json())
                .put("stale", evidence.outcome() == Outcome.STALE)
                .put("summary", evidence.summary())
                .putPOJO("figures", evidence.figures())
                .putPOJO(
                        "counterexamples",
                        evidence.counterexamples().stream().map(ReportJson::of).toList())
                .putPOJO("tables", evidence.tables())
                .putPOJO("plots", evidence.plots());
    }

    private static ObjectNode of(Counterexample found) {
        return Json.object()
                .put("subject", found.subject())
                .putPOJO("counterexample", found.smallest())
                .put("minimal", found.minimal())
                .put("said", found.said())
                .put("truth", found.truth())
                .putPOJO("line", found.line())
                .putPOJO("trace", found.trace());
    }
}
