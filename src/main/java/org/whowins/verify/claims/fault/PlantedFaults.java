package org.whowins.verify.claims.fault;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.tools.ToolProvider;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.text.BadInput;
import org.whowins.verify.jml.Workers;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.openjml.NotTranslated;
import org.whowins.verify.jml.openjml.OpenJml;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedSources;

/** The check {@code planted-faults}: the prover must reject every fault, and the searches catch each that they can see. */
public final class PlantedFaults {
    private static final String ID = "planted-faults";

    private record Tried(PlantedFault fault, FaultVerdict prover, FaultVerdict searches) {
        boolean slipsThrough() {
            return prover.kind() == FaultVerdict.Kind.ACCEPTED
                    || searches.kind() == FaultVerdict.Kind.ACCEPTED
                            && fault.unseen().isEmpty();
        }

        boolean isBroken() {
            return prover.kind() == FaultVerdict.Kind.BROKEN || searches.kind() == FaultVerdict.Kind.BROKEN;
        }

        List<String> cells() {
            String excuse = searches.kind() == FaultVerdict.Kind.ACCEPTED
                            && !fault.unseen().isEmpty()
                    ? " (" + fault.unseen() + ")"
                    : "";
            return List.of(fault.id(), fault.what(), prover.words(), searches.words() + excuse);
        }
    }

    private PlantedFaults() {}

    /** @param searches the class whose {@code main} runs the searches, and exits with 1 if one fails */
    public static Evidence check(Sources root, Class<?> searches, Progress progress) {
        ProvedSources sources = ProvedSources.read(root);
        Guards guards = Guards.inspect(sources);
        if (!guards.violations().isEmpty()) {
            return failed(
                    "A guard refuses the unchanged code: " + guards.violations().get(0));
        }
        ProvedCode code = guards.code();
        try {
            List<PlantedFault> faults = PlantedFault.read(root);
            faults.forEach(fault -> fault.plant(sources, code));
            Map<String, String> environment = System.getenv();
            FaultJudge prover = OpenJml.find(environment)
                    .<FaultJudge>map(
                            openJml -> new ProverJudge(openJml, Z3.find(environment), sources, code, faults, progress))
                    .orElse(FaultJudge.absent("OpenJML is not installed"));
            FaultJudge searcher = Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
                    .<FaultJudge>map(compiler -> new SearchJudge(compiler, searches.getName(), sources, code))
                    .orElse(FaultJudge.absent("this Java has no compiler"));
            return tryAll(faults, fault -> fault.plant(sources, code), prover, searcher, progress);
        } catch (IllegalArgumentException | NotTranslated | BadInput e) {
            return failed(e.getMessage());
        } catch (ToolTrouble e) {
            return Evidence.of(ID, Kind.AUDIT, Outcome.UNDECIDED, e.getMessage());
        }
    }

    static Evidence tryAll(
            List<PlantedFault> faults,
            Function<PlantedFault, ProvedSources> plant,
            FaultJudge prover,
            FaultJudge searches,
            Progress progress) {
        List<FaultVerdict> controls = List.of(prover.control(), searches.control());
        for (FaultVerdict control : controls) {
            if (control.kind() == FaultVerdict.Kind.REJECTED || control.kind() == FaultVerdict.Kind.BROKEN) {
                return failed("The unchanged code does not pass, so no fault was tried: " + control.words());
            }
        }
        List<Tried> rows = Workers.map("Planted faults", progress, faults, fault -> {
            ProvedSources planted = plant.apply(fault);
            return new Tried(fault, prover.judge(fault, planted), searches.judge(fault, planted));
        });
        List<List<String>> cells = new ArrayList<>();
        cells.add(List.of(
                "control",
                "The unchanged code.",
                prover.control().words(),
                searches.control().words()));
        rows.forEach(row -> cells.add(row.cells()));
        long rejected = rows.stream()
                .filter(row -> row.prover().kind() == FaultVerdict.Kind.REJECTED)
                .count();
        long caught = rows.stream()
                .filter(row -> row.searches().kind() == FaultVerdict.Kind.REJECTED)
                .count();
        List<String> slipped = rows.stream()
                .filter(Tried::slipsThrough)
                .map(row -> row.fault().id())
                .toList();
        List<String> broken = rows.stream()
                .filter(Tried::isBroken)
                .map(row -> row.fault().id())
                .toList();
        boolean bothRan = controls.stream().allMatch(control -> control.kind() == FaultVerdict.Kind.ACCEPTED);
        Outcome outcome = !slipped.isEmpty()
                ? Outcome.FAILED
                : !broken.isEmpty() ? Outcome.UNDECIDED : bothRan ? Outcome.HELD : Outcome.NOT_RUN;
        String summary = "Of " + faults.size() + " planted faults, the prover " + share(prover, "rejects " + rejected)
                + ", and the searches " + share(searches, "catch " + caught) + "."
                + (slipped.isEmpty() ? "" : " These slip through: " + String.join(", ", slipped) + ".")
                + (broken.isEmpty() ? "" : " These could not be tried: " + String.join(", ", broken) + ".");
        return Evidence.of(ID, Kind.AUDIT, outcome, summary)
                .with("faults", faults.size())
                .with("rejected", rejected)
                .with("caught", caught)
                .with("budgetFactor", ProverJudge.BUDGET_FACTOR)
                .with(new Table(
                        "Planted faults", List.of("fault", "what is wrong", "the prover", "the searches"), cells));
    }

    private static String share(FaultJudge judge, String count) {
        return judge.control().kind() == FaultVerdict.Kind.NOT_RUN
                ? judge.control().words()
                : count;
    }

    private static Evidence failed(String reason) {
        return Evidence.of(ID, Kind.AUDIT, Outcome.FAILED, reason);
    }
}
