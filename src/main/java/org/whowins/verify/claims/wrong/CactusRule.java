package org.whowins.verify.claims.wrong;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Standing;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.games.geography.GraphGame;
import org.whowins.games.geography.Labelling;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Explanation;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;
import org.whowins.verify.findings.Settings;

/** Refutes the bouquets' criterion on cacti. The search is not told the counterexample, and must end at it. */
public final class CactusRule {
    private static final String CHECK = "wrong-cactus-rule";
    private static final Effort EFFORT = new Effort(1000, Long.MAX_VALUE);
    private static final RootedGraph TWO_TRIANGLES_OFF_CENTRE =
            Labelling.canonical(new RootedGraph(Bouquet.of(3, 3).graph().graph(), 1));

    private CactusRule() {}

    public static Evidence check(Settings settings, Progress progress) {
        GraphGame game = new GraphGame(GraphGame.SHORT_REACH, false);
        List<Rule<RootedGraph>> rules = RuleCompiler.compileAll(
                List.of("the rule", "the condition"), List.of("odd % 2 == 1", "cactus"), game.features());
        Refutation<RootedGraph> refutation = new Refuter<>(game, rules.get(0), rules.get(1), EFFORT, progress)
                .run(settings.seed(), List.of(), Budget.unlimited());
        Optional<Refutation.Found<RootedGraph>> found = refutation.found();
        if (found.isEmpty() || found.get().failure().threw()) {
            return Evidence.of(
                    CHECK, Kind.REFUTED, Outcome.FAILED, "The rule was not refuted in " + refutation.tally() + ".");
        }
        boolean asClaimed = found.get().position().equals(TWO_TRIANGLES_OFF_CENTRE)
                && found.get().standing() == Standing.SMALLEST;
        Counterexample.Note mistake =
                new Counterexample.Note("The mistake", "Takes the rule for bouquets to hold on every cactus.");
        return Evidence.of(
                        CHECK,
                        Kind.REFUTED,
                        asClaimed ? Outcome.HELD : Outcome.FAILED,
                        asClaimed
                                ? "The rule fails on two triangles rooted off their common vertex, and on no smaller cactus."
                                : "The search ended at " + found.get().position() + " ("
                                        + found.get().standing()
                                        + "), where two triangles rooted off their common vertex should be the smallest.")
                .with("rules", 1)
                .with("seed", settings.seed())
                .with(new Explanation<>(game, found.get())
                        .counterexample("odd % 2 == 1, given cactus", List.of(mistake)));
    }
}
