package org.whowins.tools.prove.lean.rule;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Answer;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.Queries;

/** Z3, as far as it is asked what to write. */
record Advisor(Z3 z3, Budget budget) {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** In Z3's own units, of which it does some millions in a second. */
    private static final long MOST_WORK = 30_000_000;

    private static final long LITTLE_WORK = 300_000;

    private static final String FACT = "fact";
    private static final Pattern CITED = Pattern.compile(FACT + "(\\d+)");

    /** For a formula about numbers. Empty also if none is found soon. */
    Optional<Point> example(Truth formula) {
        return new Queries(z3, budget)
                .briefly(PATIENCE, quick -> quick.example("a case is complete", formula))
                .flatMap(Function.identity());
    }

    /** False also if that is not seen soon, or follows only from what the folds mean. */
    boolean implies(Truth given, Truth claim) {
        Truth exception = given.and(claim.not());
        Rewriter withoutFolds = new Rewriter() {
            @Override
            protected Num visit(Num number) {
                return Folds.isOne(number) ? new Variable("fold", number.range()) : super.visit(number);
            }
        };
        budget.check();
        return exception == Truth.FALSE
                || z3.solve(
                                        SmtScript.onBitsWhereNeeded(withoutFolds.of(exception))
                                                        .text() + "(check-sat)",
                                        LITTLE_WORK)
                                .verdict()
                        == Answer.Verdict.UNSAT;
    }

    /** The places of some facts that contradict each other, none of which can be left out. They have no folds. */
    Optional<SortedSet<Integer>> contradiction(List<Truth> facts) {
        Optional<SortedSet<Integer>> found =
                core(facts, IntStream.range(0, facts.size()).boxed().toList());
        for (int place = facts.size() - 1; found.isPresent() && place >= 0; place--) {
            Set<Integer> fewer = new TreeSet<>(found.get());
            Optional<SortedSet<Integer>> smaller = fewer.remove(place) ? core(facts, fewer) : Optional.empty();
            found = smaller.isPresent() ? smaller : found;
        }
        return found;
    }

    private Optional<SortedSet<Integer>> core(List<Truth> facts, Collection<Integer> places) {
        budget.check();
        Map<Integer, Variable> switches = new TreeMap<>();
        places.stream()
                .filter(place -> facts.get(place) != Truth.TRUE)
                .forEach(place -> switches.put(place, new Variable("on", new Interval(0, 1))));
        SmtScript script = SmtScript.onBitsWhereNeeded(Truth.all(switches.keySet().stream()
                .map(place -> switches.get(place).is(Num.ONE).implies(facts.get(place)))));
        StringBuilder text = new StringBuilder("(set-option :produce-unsat-cores true)\n" + script.text());
        switches.forEach(
                (place, on) -> text.append("(assert (! (= " + script.name(on) + " 1) :named " + FACT + place + "))\n"));
        text.append("(set-option :reproducible-resource-limit " + MOST_WORK + ")\n(check-sat)\n(get-unsat-core)\n");
        String reply = z3.interpreter().apply(text.toString());
        return Optional.of(reply)
                .filter(any -> any.startsWith("unsat"))
                .map(any -> CITED.matcher(reply)
                        .results()
                        .map(cited -> Integer.valueOf(cited.group(1)))
                        .collect(Collectors.toCollection(TreeSet::new)));
    }
}
