package org.whowins.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.whowins.claims.BouquetProperties;
import org.whowins.claims.BouquetSweep;
import org.whowins.claims.CycleProperties;
import org.whowins.claims.CycleSweep;
import org.whowins.claims.TreeProperties;
import org.whowins.claims.cost.AmortizedBound;
import org.whowins.claims.graph.GraphSolvers;
import org.whowins.claims.statistics.Distributions;
import org.whowins.claims.table.LeanTable;
import org.whowins.claims.wrong.WrongRules;
import org.whowins.evidence.Progress;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;
import org.whowins.proof.Proofs;
import org.whowins.proof.lean.LeanProofs;
import org.whowins.run.fault.PlantedFaults;

/** The steps of a run. The searches come first, since they find a fault in seconds and show it best. */
final class Plan {

    private static final Duration PROOF_LIMIT = Duration.ofHours(3);

    private Plan() {}

    static List<Step> of(Sources sources, Settings settings, Progress progress) {
        List<Step> steps = new ArrayList<>(searches(settings));
        steps.add(Step.search("cycle-million", CycleProperties::million));
        steps.add(Step.search("generator-distributions", () -> Distributions.check(settings.seed())));
        steps.add(Step.search("amortized-bound", () -> AmortizedBound.check(settings.seed(), progress)));
        steps.add(Step.search("cycle-sweep", () -> CycleSweep.check(progress)));
        steps.add(Step.search("bouquet-sweep", () -> BouquetSweep.check(progress)));
        steps.add(Step.search("graph-solvers", () -> GraphSolvers.check(settings, progress)));
        steps.add(Step.search("lean-table", () -> LeanTable.check(sources)));
        steps.add(new Step("wrong-", Step.SEARCH_LIMIT, () -> WrongRules.check(sources, settings, progress)));
        steps.add(new Step("jml", PROOF_LIMIT, () -> Proofs.check(sources, settings, progress)));
        steps.add(new Step("lean:", PROOF_LIMIT, () -> LeanProofs.check(sources, settings, progress)));
        if (settings.deep()) {
            steps.add(new Step(
                    "planted-faults",
                    PROOF_LIMIT,
                    () -> List.of(PlantedFaults.check(sources, QuickSearches.class, progress))));
        }
        return steps;
    }

    /** The searches that planted faults are tried against. A deep run makes ten times the random tries. */
    static List<Step> searches(Settings settings) {
        long seed = settings.seed();
        int depth = settings.deep() ? 10 : 1;
        return List.of(
                Step.search("cycle-traps", CycleProperties::traps),
                Step.search("cycle-small", CycleProperties::small),
                Step.search("cycle-moves", CycleProperties::moves),
                Step.search("tree-random", () -> TreeProperties.random(seed, depth * TreeProperties.TRIES)),
                Step.search("bouquet-formulas", BouquetProperties::formulas),
                Step.search("bouquet-random", () -> BouquetProperties.random(seed, depth * BouquetProperties.TRIES)),
                Step.search("cycle-random", () -> CycleProperties.random(seed, depth * CycleProperties.TRIES)),
                Step.search("bouquet-small", BouquetProperties::small),
                Step.search("tree-small", TreeProperties::small));
    }
}
