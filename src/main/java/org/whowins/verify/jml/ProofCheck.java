package org.whowins.verify.jml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.openjml.Likeness;
import org.whowins.verify.jml.openjml.NotTranslated;
import org.whowins.verify.jml.openjml.OpenJml;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.store.ConditionFiles;
import org.whowins.verify.jml.store.StoredProofs;

/** One check of the JML proofs: from the sources where the manifest's OpenJML is installed, and otherwise from the stored conditions. */
public final class ProofCheck {
    /**
     * @param deep whether to search longer for vacuous contracts, and to ask cvc5 too
     * @param replayOnly whether to use the stored conditions even where OpenJML is installed
     * @param wanted which classes to prove, by name
     */
    public record Options(boolean deep, boolean replayOnly, Map<String, String> environment, Predicate<String> wanted) {
        public Options(boolean deep, boolean replayOnly, Map<String, String> environment) {
            this(deep, replayOnly, environment, name -> true);
        }
    }

    /** Why no condition was attempted. */
    record Obstacle(Outcome outcome, String reason) {}

    final ProvedSources sources;
    final Guards guards;
    final StoredProofs stored;
    final Attempt.Search search;
    final List<String> stale;
    /** How each new translation compares with the stored one; empty unless both come from one version of OpenJML. */
    final Map<String, Likeness> comparison = new LinkedHashMap<>();

    Optional<OpenJml.Build> translator = Optional.empty();
    Optional<Obstacle> obstacle = Optional.empty();
    String z3Version = "";
    /** Why an installed OpenJML was not used; empty if it was, or if there is none. */
    String unused = "";

    List<Attempt> attempts = List.of();

    private Map<String, Condition> conditions = Map.of();
    private Optional<Evidence> secondOpinion = Optional.empty();

    private ProofCheck(Sources root, boolean deep) {
        sources = ProvedSources.read(root);
        guards = Guards.inspect(sources);
        stored = StoredProofs.read(
                root,
                sources,
                guards.code().methods().stream().map(ProvedMethod::id).toList());
        stale = new ArrayList<>(stored.stale());
        search = deep ? Attempt.Search.THOROUGH : Attempt.Search.QUICK;
    }

    public static ProofCheck run(Sources root, Options options, Progress progress) {
        ProofCheck check = new ProofCheck(root, options.deep());
        try {
            check.prove(options, new Prover(check.sources, check.guards.code(), progress, options.wanted()));
        } catch (NotTranslated e) {
            check.stop(Outcome.FAILED, e.getMessage());
        } catch (ToolTrouble e) {
            check.stop(Outcome.UNDECIDED, e.getMessage());
        }
        if (options.deep()) {
            check.secondOpinion = Optional.of(
                    SecondOpinion.ask(List.copyOf(check.conditions.values()), options.environment(), progress));
        }
        return check;
    }

    private void prove(Options options, Prover prover) {
        if (!guards.violations().isEmpty()) {
            stop(
                    Outcome.FAILED,
                    "A guard refuses the sources: " + guards.violations().get(0));
            return;
        }
        if (obligations() == 0) {
            stop(Outcome.FAILED, "There is nothing to prove.");
            return;
        }
        Optional<OpenJml> openJml = options.replayOnly()
                ? Optional.empty()
                : OpenJml.find(options.environment()).filter(this::isOfTheManifest);
        Z3 z3 = Z3.find(options.environment());
        z3Version = z3.version();

        conditions = openJml.map(prover::translate).orElseGet(this::current);
        if (translator.isPresent() && translator.equals(stored.manifest().map(manifest -> manifest.openJml()))) {
            compareWithStored();
        }
        attempts = prover.decide("Z3 proves", z3, conditions, search);
        if (translator.isPresent()) {
            replayOthers(z3, prover);
        }
    }

    /** The stored conditions go into the archive, so one that is not the very text just proved is proved as well. */
    private void replayOthers(Z3 z3, Prover prover) {
        Map<String, Condition> others = current();
        others.keySet().removeIf(method -> comparison.get(method) == Likeness.IDENTICAL);
        for (Attempt replay : prover.decide("Z3 replays the stored conditions", z3, others, search)) {
            if (replay.outcome() != Outcome.HELD) {
                stale.add(ConditionFiles.fileOf(replay.method().id()) + " does not hold as stored: "
                        + replay.complaint());
            }
        }
    }

    /** Another release may refuse the options or translate otherwise, which would turn a sound proof red. */
    private boolean isOfTheManifest(OpenJml installed) {
        try {
            OpenJml.Build build = installed.build();
            String recorded = stored.manifest()
                    .map(manifest -> manifest.openJml().version())
                    .orElse(build.version());
            translator = Optional.of(build).filter(found -> found.version().equals(recorded));
            unused = translator.isPresent()
                    ? ""
                    : " The installed OpenJML " + build.version() + " was not used, since the manifest's is " + recorded
                            + ".";
        } catch (ToolTrouble broken) {
            unused = " The installed OpenJML was not used: " + broken.getMessage();
        }
        return translator.isPresent();
    }

    /** The changed files on which the proofs of a class may rest. */
    List<String> changedUnder(ProvedClass owner) {
        return stored.changed().stream()
                .filter(file -> guards.code().restsOn(owner, ProvedSources.className(file)))
                .toList();
    }

    /** The stored conditions that still speak of the sources. */
    private Map<String, Condition> current() {
        Map<String, Condition> current = new LinkedHashMap<>(stored.conditions());
        current.values()
                .removeIf(condition -> guards.code()
                        .named(condition.className())
                        .map(owner -> !changedUnder(owner).isEmpty())
                        .orElse(true));
        return current;
    }

    private void compareWithStored() {
        Map<String, Condition> current = current();
        for (Condition made : conditions.values()) {
            Condition kept = current.get(made.method());
            if (kept != null) {
                comparison.put(made.method(), Likeness.of(made.script(), kept.script()));
            }
            if (comparison.get(made.method()) == Likeness.DIFFERENT) {
                stale.add(
                        ConditionFiles.fileOf(made.method()) + " is stale: OpenJML translates the source differently");
            }
        }
    }

    private void stop(Outcome outcome, String reason) {
        obstacle = Optional.of(new Obstacle(outcome, reason));
    }

    /** The number of methods, constructors and model methods that the sources declare. */
    public int obligations() {
        return guards.code().methods().size();
    }

    public int proved() {
        return (int) attempts.stream()
                .filter(attempt -> attempt.outcome() == Outcome.HELD)
                .count();
    }

    /** One sentence for each file that is out of date. */
    public List<String> stale() {
        return List.copyOf(stale);
    }

    /** Whether OpenJML made the conditions in this run. */
    public boolean ranOpenJml() {
        return translator.isPresent();
    }

    public List<Evidence> evidence() {
        List<Evidence> evidence = new ArrayList<>(new ProofEvidence(this).all());
        secondOpinion.ifPresent(evidence::add);
        return evidence;
    }
}
