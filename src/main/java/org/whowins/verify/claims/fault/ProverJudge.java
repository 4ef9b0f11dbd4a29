package org.whowins.verify.claims.fault;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Z3;
import org.whowins.verify.jml.Attempt;
import org.whowins.verify.jml.Workers;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.openjml.NotTranslated;
import org.whowins.verify.jml.openjml.OpenJml;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;

/**
 * Tries to prove the one method that a fault should break. A false method with quantifiers is seldom refuted outright, so
 * "rejected" means: not proved with several times the work that the right method needs.
 */
final class ProverJudge implements FaultJudge {
    static final int BUDGET_FACTOR = 4;
    private static final long LEAST_BUDGET = 5_000_000;

    private final OpenJml openJml;
    private final Z3 z3;
    private final Map<String, Attempt> controls;

    ProverJudge(
            OpenJml openJml,
            Z3 z3,
            ProvedSources sources,
            ProvedCode code,
            List<PlantedFault> faults,
            Progress progress) {
        this.openJml = openJml;
        this.z3 = z3;
        List<ProvedMethod> methods = faults.stream()
                .map(fault -> fault.method(code, fault.rejectedAt()))
                .distinct()
                .toList();
        List<Condition> conditions = openJml.translate(sources, methods);
        controls = Workers.map(
                        "Planted faults: the control",
                        progress,
                        IntStream.range(0, methods.size()).boxed().toList(),
                        i -> Attempt.make(
                                z3, methods.get(i), conditions.get(i), Attempt.PROOF_BUDGET, Attempt.Search.QUICK))
                .stream()
                .collect(Collectors.toMap(attempt -> attempt.method().id(), attempt -> attempt));
    }

    @Override
    public FaultVerdict control() {
        return controls.values().stream()
                .filter(attempt -> attempt.outcome() != Outcome.HELD)
                .map(attempt -> new FaultVerdict(FaultVerdict.Kind.REJECTED, attempt.complaint()))
                .findFirst()
                .orElse(new FaultVerdict(FaultVerdict.Kind.ACCEPTED, "proves all " + controls.size() + " methods"));
    }

    @Override
    public FaultVerdict judge(PlantedFault fault, ProvedSources planted) {
        Guards guards = Guards.inspect(planted);
        if (!guards.violations().isEmpty()) {
            return new FaultVerdict(
                    FaultVerdict.Kind.BROKEN,
                    "not asked: " + guards.violations().get(0));
        }
        ProvedMethod method = fault.method(guards.code(), fault.rejectedAt());
        Condition condition;
        try {
            condition = openJml.translate(planted, List.of(method)).get(0);
        } catch (NotTranslated e) {
            return new FaultVerdict(FaultVerdict.Kind.BROKEN, e.getMessage());
        }
        long budget = Math.max(
                LEAST_BUDGET, BUDGET_FACTOR * controls.get(method.id()).proof().cost());
        Attempt attempt = Attempt.make(z3, method, condition, budget, Attempt.Search.THOROUGH);
        return switch (attempt.proof().verdict()) {
            case UNSAT ->
                attempt.vacuity()
                        .map(reason -> new FaultVerdict(FaultVerdict.Kind.REJECTED, "rejects: " + reason))
                        .orElse(new FaultVerdict(FaultVerdict.Kind.ACCEPTED, "PROVES " + method));
            case SAT -> new FaultVerdict(FaultVerdict.Kind.REJECTED, "rejects " + method + ": refuted");
            case GAVE_UP -> new FaultVerdict(FaultVerdict.Kind.REJECTED, "rejects " + method + ": no proof");
            case OUT_OF_BUDGET ->
                new FaultVerdict(FaultVerdict.Kind.REJECTED, "rejects " + method + ": no proof within the budget");
            case ERROR -> new FaultVerdict(FaultVerdict.Kind.BROKEN, attempt.complaint());
        };
    }
}
