package org.whowins.verify.jml;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.verify.jml.openjml.NotTranslated;
import org.whowins.verify.jml.openjml.OpenJml;

/** One check of the JML proofs: from the sources where the manifest's OpenJML is installed, and otherwise from the stored conditions. */
public final class ProofCheck {
    /**
     * @param deep whether to search longer for vacuous contracts, and to ask cvc5 too
     * @param replayOnly whether to use the stored conditions even where OpenJML is installed
     * @param wanted which checks the run needs, by their ids
     */
    public record Options(boolean deep, boolean replayOnly, Map<String, String> environment, Predicate<String> wanted) {
        public Options(boolean deep, boolean replayOnly, Map<String, String> environment) {
            this(deep, replayOnly, environment, check -> true);
        }

        /** The search for vacuous contracts speaks of every class. */
        boolean needsClass(String name) {
            return wanted.test("jml:" + name) || wanted.test(ProofEvidence.VACUITY);
        }

        Attempt.Search search(boolean replaying) {
            if (replaying && !wanted.test(ProofEvidence.VACUITY)) {
                return Attempt.Search.NONE;
            }
            return deep ? Attempt.Search.THOROUGH : Attempt.Search.QUICK;
        }
    }

    final ProofInputs inputs;
    final Translator.Choice choice;
    final Attempt.Search search;
    final Proving proving;
    private final Optional<Evidence> secondOpinion;

    private ProofCheck(
            ProofInputs inputs,
            Translator.Choice choice,
            Attempt.Search search,
            Proving proving,
            Optional<Evidence> secondOpinion) {
        this.inputs = inputs;
        this.choice = choice;
        this.search = search;
        this.proving = proving;
        this.secondOpinion = secondOpinion;
    }

    public static ProofCheck run(Sources root, Options options, Progress progress) {
        ProofInputs inputs = ProofInputs.read(root);
        Translator.Choice choice = Translator.Choice.NONE;
        Proving proving;
        try {
            choice = choose(inputs, options);
            proving = prove(inputs, choice.translator(), options, progress);
        } catch (NotTranslated e) {
            proving = Proving.stopped(Outcome.FAILED, e.getMessage());
        } catch (ToolTrouble e) {
            proving = Proving.stopped(Outcome.UNDECIDED, e.getMessage());
        }
        Optional<Evidence> secondOpinion = options.deep()
                ? Optional.of(
                        SecondOpinion.ask(List.copyOf(proving.conditions().values()), options.environment(), progress))
                : Optional.empty();
        return new ProofCheck(inputs, choice, options.search(choice.translator().isEmpty()), proving, secondOpinion);
    }

    private static Translator.Choice choose(ProofInputs inputs, Options options) {
        if (options.replayOnly() || !inputs.guards().violations().isEmpty()) {
            return Translator.Choice.NONE;
        }
        return OpenJml.find(options.environment())
                .map(installed -> Translator.choose(installed, inputs.stored().manifest()))
                .orElse(Translator.Choice.NONE);
    }

    private static Proving prove(
            ProofInputs inputs, Optional<Translator> translator, Options options, Progress progress) {
        if (!inputs.guards().violations().isEmpty()) {
            return Proving.stopped(
                    Outcome.FAILED,
                    "A guard refuses the sources: "
                            + inputs.guards().violations().get(0));
        }
        if (inputs.code().methods().isEmpty()) {
            return Proving.stopped(Outcome.FAILED, "There is nothing to prove.");
        }
        Prover prover = new Prover(inputs.sources(), inputs.code(), progress, options::needsClass);
        Z3 z3 = Z3.find(options.environment());
        Attempt.Search search = options.search(translator.isEmpty());
        return translator.isPresent()
                ? Proving.ofSources(inputs, prover, z3, search, translator.get())
                : Proving.ofStored(inputs, prover, z3, search);
    }

    /** The number of methods, constructors and model methods that the sources declare. */
    public int obligations() {
        return inputs.code().methods().size();
    }

    public int proved() {
        return (int) proving.attempts().stream()
                .filter(attempt -> attempt.outcome() == Outcome.HELD)
                .count();
    }

    /** One sentence for each file that is out of date. */
    public List<String> stale() {
        return Stream.concat(inputs.stored().stale().stream(), proving.stale().stream())
                .toList();
    }

    /** Whether OpenJML made the conditions in this run. */
    public boolean ranOpenJml() {
        return choice.translator().isPresent();
    }

    public List<Evidence> evidence() {
        return Stream.concat(new ProofEvidence(this).all().stream(), secondOpinion.stream())
                .toList();
    }
}
