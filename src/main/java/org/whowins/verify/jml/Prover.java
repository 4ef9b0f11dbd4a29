package org.whowins.verify.jml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Z3;
import org.whowins.verify.jml.openjml.OpenJml;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;

/** The two long steps that a check and a refresh share. */
record Prover(ProvedSources sources, ProvedCode code, Progress progress, Predicate<String> wanted) {
    /** One OpenJML for each package: they run side by side, and an edit leaves the packages below it as they were. */
    Map<String, Condition> translate(OpenJml openJml) {
        Map<String, List<ProvedMethod>> packages = code.methods().stream()
                .filter(method -> wanted.test(method.owner().name()))
                .collect(Collectors.groupingBy(
                        method -> method.owner().file().replaceFirst("/[^/]*$", ""),
                        TreeMap::new,
                        Collectors.toList()));
        List<List<ProvedMethod>> jobs = new ArrayList<>(packages.values());
        jobs.sort(Comparator.comparingInt(methods -> -methods.size()));
        Map<String, Condition> conditions = new LinkedHashMap<>();
        Workers.map("OpenJML translates", progress, jobs, methods -> openJml.translate(sources, methods))
                .forEach(made -> made.forEach(condition -> conditions.put(condition.method(), condition)));
        return conditions;
    }

    /** Attempts every method that has a condition, and returns the attempts in the order of the sources. */
    List<Attempt> decide(String step, Z3 z3, Map<String, Condition> conditions, Attempt.Search search) {
        List<ProvedMethod> methods = code.methods();
        List<ProvedMethod> longestFirst = methods.stream()
                .filter(method -> conditions.containsKey(method.id())
                        && wanted.test(method.owner().name()))
                .sorted(Comparator.comparingInt(
                        method -> -conditions.get(method.id()).script().length()))
                .toList();
        return Workers.map(
                        step,
                        progress,
                        longestFirst,
                        method -> Attempt.make(z3, method, conditions.get(method.id()), Attempt.PROOF_BUDGET, search))
                .stream()
                .sorted(Comparator.comparingInt(attempt -> methods.indexOf(attempt.method())))
                .toList();
    }
}
