package org.whowins.verify.jml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Z3;
import org.whowins.verify.jml.openjml.Likeness;
import org.whowins.verify.jml.store.ConditionFiles;
import org.whowins.verify.jml.store.Manifest;

/**
 * What Z3 made of the conditions.
 *
 * @param obstacle why no condition was attempted, if so
 * @param comparison how each new translation compares with the stored one; empty unless both come from one build of OpenJML
 * @param stale a sentence for each stored condition that this run found to be out of date
 */
record Proving(
        Optional<Obstacle> obstacle,
        String z3Version,
        Map<String, Condition> conditions,
        List<Attempt> attempts,
        Map<String, Likeness> comparison,
        List<String> stale) {
    record Obstacle(Outcome outcome, String reason) {}

    static Proving stopped(Outcome outcome, String reason) {
        return new Proving(Optional.of(new Obstacle(outcome, reason)), "", Map.of(), List.of(), Map.of(), List.of());
    }

    static Proving ofStored(ProofInputs inputs, Prover prover, Z3 z3, Attempt.Search search) {
        Map<String, Condition> conditions = inputs.currentConditions();
        List<Attempt> attempts = prover.decide("Z3 proves", z3, conditions, search);
        return new Proving(Optional.empty(), z3.version(), conditions, attempts, Map.of(), List.of());
    }

    static Proving ofSources(ProofInputs inputs, Prover prover, Z3 z3, Attempt.Search search, Translator translator) {
        Map<String, Condition> made = prover.translate(translator.openJml());
        List<Attempt> attempts = prover.decide("Z3 proves", z3, made, search);
        Map<String, Condition> stored = inputs.currentConditions();
        boolean sameBuild = inputs.stored().manifest().map(Manifest::openJml).equals(Optional.of(translator.build()));
        Map<String, Likeness> comparison = sameBuild ? compare(made, stored) : Map.of();

        // The stored conditions go into the archive, so one that is not the very text just proved is proved as well.
        stored.keySet().removeIf(method -> comparison.get(method) == Likeness.IDENTICAL);
        List<Attempt> replays = prover.decide("Z3 replays the stored conditions", z3, stored, search);
        return new Proving(Optional.empty(), z3.version(), made, attempts, comparison, outOfDate(comparison, replays));
    }

    private static Map<String, Likeness> compare(Map<String, Condition> made, Map<String, Condition> stored) {
        Map<String, Likeness> comparison = new LinkedHashMap<>();
        made.forEach((method, condition) -> {
            if (stored.containsKey(method)) {
                comparison.put(
                        method,
                        Likeness.of(condition.script(), stored.get(method).script()));
            }
        });
        return comparison;
    }

    private static List<String> outOfDate(Map<String, Likeness> comparison, List<Attempt> replays) {
        Stream<String> different = comparison.keySet().stream()
                .filter(method -> comparison.get(method) == Likeness.DIFFERENT)
                .map(method -> ConditionFiles.fileOf(method) + " is stale: OpenJML translates the source differently");
        Stream<String> unproved = replays.stream()
                .filter(replay -> replay.outcome() != Outcome.HELD)
                .map(replay -> ConditionFiles.fileOf(replay.method().id()) + " does not hold as stored: "
                        + replay.complaint());
        return Stream.concat(different, unproved).toList();
    }
}
