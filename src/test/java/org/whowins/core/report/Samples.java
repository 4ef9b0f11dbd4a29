package org.whowins.core.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.whowins.core.model.Case;
import org.whowins.core.model.Standing;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Plot;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.Table;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.Origin;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;
import org.whowins.verify.report.Report;

/** A run with every kind of content, and markup wherever a user's text can stand. */
final class Samples {
    static final String MARKUP = "</script><img src=x onerror=\"document.title='run'\">${7*7}";

    /** Has games.md and no proofs, whose digests would take most of a test's time. */
    private static final Sources GAMES_ALONE = new Sources(Path.of("spec"));

    private Samples() {}

    static Evidence evidence(Outcome outcome) {
        return Evidence.of("sample", Kind.REFUTED, outcome, MARKUP)
                .with("tries", 12_345L)
                .with(found(Cycle.of(9, 4, 7, 7, 2), Cycle.of(9, 4, 2), Cycle.of(9, 3, 2)))
                .with(found(Bouquet.of(3, 4, 19), Bouquet.of(3, 4, 5)))
                .with(found(new EditScript(Cycle.of(1, 2), List.of(Edit.insert(1, 5), Edit.delete(3)))))
                .with(found(Bouquet.of(3, 3).graph()))
                .with(new Table(MARKUP, List.of(MARKUP), List.of(List.of(MARKUP))))
                .with(new Plot(
                        MARKUP,
                        MARKUP,
                        "up",
                        List.of(new Plot.Series(MARKUP, true, List.of(new Plot.Point(1, 2), new Plot.Point(3, 8))))));
    }

    static Path report(Path folder, Evidence... evidence) {
        StatedClaim claim = new StatedClaim(
                "C1",
                "A title",
                MARKUP,
                "here",
                "in Lean",
                false,
                List.of("games.md#Sources", "absent"),
                List.of("b"),
                List.of("sample"),
                List.of());
        Verification run = new Verification(
                "1",
                Origin.MAVEN,
                new Settings(7, false, false),
                0,
                1.5,
                List.of(new Finding(claim, List.of(evidence))));
        return Report.write(folder, run, GAMES_ALONE, note -> {});
    }

    static Counterexample found(Case... trace) {
        return new Counterexample(
                MARKUP,
                trace[trace.length - 1],
                Standing.UNSHRINKABLE,
                MARKUP,
                "the truth",
                List.of(MARKUP),
                List.of(trace),
                List.of(new Counterexample.Note(MARKUP, MARKUP)));
    }

    static Path single(Path folder, String title, Evidence evidence) {
        return Pages.write(
                folder, "single.ftlh", Map.of("title", title, "evidence", evidence, "repeat", MARKUP), note -> {});
    }
}
