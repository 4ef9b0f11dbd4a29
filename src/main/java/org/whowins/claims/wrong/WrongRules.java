package org.whowins.claims.wrong;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.whowins.compiler.Rule;
import org.whowins.engine.Failure;
import org.whowins.evidence.Counterexample;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Progress;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;
import org.whowins.format.BadInput;
import org.whowins.game.Case;
import org.whowins.game.Game;
import org.whowins.game.LimitReached;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.refute.Effort;
import org.whowins.refute.Explanation;
import org.whowins.refute.Refutation;
import org.whowins.refute.Refuter;

/** Refutes every rule of the catalogue, which shows on each run that the search and the shrinkers still bite. */
public final class WrongRules<T extends Case> {
    private final String game;
    private final Game<T> arena;
    private final Function<List<Integer>, T> position;
    private final List<Counterexample> counterexamples = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private WrongRules(String game, Game<T> arena, Function<List<Integer>, T> position) {
        this.game = game;
        this.arena = arena;
        this.position = position;
    }

    public static List<Evidence> check(Sources sources, Settings settings, Progress progress) {
        return List.of(
                new WrongRules<>("cycle", new CycleGame(), Cycle::new).evidence(sources, settings.seed(), progress),
                new WrongRules<>("bouquet", new BouquetGame(), Bouquet::new)
                        .evidence(sources, settings.seed(), progress),
                CactusRule.check(settings, progress));
    }

    private Evidence evidence(Sources sources, long seed, Progress progress) {
        String id = "wrong-" + game + "-rules";
        List<WrongRule> rows;
        List<Rule<T>> rules;
        try {
            rows = WrongRule.read(sources, game);
            rules = WrongRule.compile(rows, arena.vocabulary());
        } catch (BadInput fault) {
            return Evidence.of(id, Kind.REFUTED, Outcome.FAILED, fault.getMessage());
        } catch (LimitReached limit) {
            return Evidence.of(id, Kind.REFUTED, Outcome.UNDECIDED, limit.getMessage());
        }
        for (int index = 0; index < rows.size(); index++) {
            progress.report("wrong " + game + " rules", index, rows.size());
            try {
                refute(rows.get(index), rules.get(index), seed + index);
            } catch (RuntimeException fault) {
                // A broken criterion can spoil one rule's judging or its line of play. The others still have their say.
                faults.add(rows.get(index).name() + " could not be judged: " + fault.getMessage() + ".");
            }
        }
        Evidence evidence = Evidence.of(
                        id,
                        Kind.REFUTED,
                        faults.isEmpty() ? Outcome.HELD : Outcome.FAILED,
                        faults.isEmpty()
                                ? "All " + rows.size() + " wrong " + game
                                        + " rules were refuted, each by the counterexample on record for it."
                                : String.join(" ", faults))
                .with("rules", rows.size())
                .with("seed", seed);
        for (Counterexample counterexample : counterexamples) {
            evidence = evidence.with(counterexample);
        }
        return evidence;
    }

    private void refute(WrongRule row, Rule<T> rule, long seed) {
        Refutation<T> refutation =
                new Refuter<>(arena, rule, any -> true, Effort.BRISK, Progress.SILENT).run(seed, rule.numbers());
        Optional<Refutation.Found<T>> found = refutation.found();
        if (found.isEmpty()) {
            faults.add(row.name() + " was not refuted in " + refutation.tally() + ".");
        } else if (found.get().mishap() instanceof Failure.Wrong<T> wrong) {
            Counterexample.Note mistake = new Counterexample.Note("The mistake: " + row.name(), row.mistake());
            counterexamples.add(
                    new Explanation<>(arena, found.get(), wrong.truth()).counterexample(row.text(), List.of(mistake)));
            T recorded = position.apply(row.smallest());
            if (!wrong.position().equals(recorded)) {
                faults.add(row.name() + " ended at " + wrong.position() + ", and " + WrongRule.FILE + " records "
                        + recorded + ".");
            }
        } else {
            faults.add(row.name() + " threw on " + found.get().position() + ".");
        }
    }
}
