package org.whowins.tools.prove.heap;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whowins.core.model.Picture;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.PlotPicture;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.solver.heap.Period;
import org.whowins.tools.prove.lean.LeanVerdict;
import org.whowins.tools.prove.lean.TheoremFile;
import org.whowins.tools.prove.theorem.ProofFolder;

/** A proved period as it was written into the folder of {@code --out}. */
public record PeriodFolder(Path page, LeanVerdict lean) {
    /**
     * @param environment says where Lean is
     * @throws Undecided if Lean rejects the theorem, which is then not written
     */
    public static PeriodFolder write(PeriodFinding.Proved period, ProofFolder folder, Map<String, String> environment) {
        Optional<TheoremFile> file = new PeriodInLean(period).file();
        LeanVerdict lean = file.map(theorem -> theorem.judge(environment))
                .orElse(LeanVerdict.none("Lean's kernel would need more than a minute for so long a table"));
        if (lean.status() == LeanVerdict.Status.REJECTED) {
            folder.withoutTheorem("No theorem", lean.words());
            throw new Undecided(Undecided.Reason.INCONSISTENT, lean.words());
        }
        Map<String, String> files = new LinkedHashMap<>();
        file.ifPresent(theorem -> files.put(TheoremFile.NAME, theorem.text()));
        period.octal()
                .conditions()
                .forEach(condition -> files.put(
                        condition.name() + ".smt2", ProofFolder.condition(condition.words(), condition.script())));
        ProofFolder.Contents contents = new ProofFolder.Contents(
                period.game(), period.theorem(), period.values().listing(), files, means(period, lean));
        Path page = folder.write(
                contents, "period.ftlh", Map.of("period", period, "lean", lean, "plot", plot(period.values())));
        return new PeriodFolder(page, lean);
    }

    private static String means(PeriodFinding.Proved period, LeanVerdict lean) {
        return "Proved by Guy and Smith's theorem with whowins " + Release.version()
                + (period.isGivenAsCode() ? "" : " and Z3")
                + lean.inCitation("for the octal game ");
    }

    /** The preperiod and two periods. */
    private static Picture plot(RepeatingValues values) {
        Period period = values.period();
        int[] shown = IntStream.range(0, period.from() + 2 * period.length())
                .map(values::value)
                .toArray();
        return PlotPicture.dots("heap", "Grundy value", shown);
    }
}
