package org.whowins.verify.jml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.solver.Condition;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.store.StoredProofs;

/** What a check reads before any prover runs: the proved sources, what the guards make of them, and the stored proofs. */
record ProofInputs(ProvedSources sources, Guards guards, StoredProofs stored) {
    static ProofInputs read(Sources root) {
        ProvedSources sources = ProvedSources.read(root);
        Guards guards = Guards.inspect(sources);
        List<String> methods =
                guards.code().methods().stream().map(ProvedMethod::id).toList();
        return new ProofInputs(sources, guards, StoredProofs.read(root, sources, methods));
    }

    ProvedCode code() {
        return guards.code();
    }

    /** The changed files on which the proofs of a class may rest. */
    List<String> changedUnder(ProvedClass owner) {
        return stored.changed().stream()
                .filter(file -> code().restsOn(owner, ProvedSources.className(file)))
                .toList();
    }

    /** By method, the stored conditions that still speak of the sources. */
    Map<String, Condition> currentConditions() {
        Map<String, Condition> current = new LinkedHashMap<>(stored.conditions());
        current.values().removeIf(condition -> !isUnchanged(condition.className()));
        return current;
    }

    private boolean isUnchanged(String className) {
        return code().named(className)
                .filter(owner -> changedUnder(owner).isEmpty())
                .isPresent();
    }
}
