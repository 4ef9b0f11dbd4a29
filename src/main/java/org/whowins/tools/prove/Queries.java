package org.whowins.tools.prove;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.SmtScript;
import org.whowins.core.smt.Term;
import org.whowins.core.smt.solver.Z3;

/** Asks Z3 for a position that breaks a condition, and keeps the conditions that have none. Past the deadline it is undecided. */
final class Queries {
    private static final long FIRST_TRY_MILLIS = 1500;

    private final Z3 z3;
    private final long deadline;
    private final Map<String, Proof.Condition> held = new LinkedHashMap<>();

    Queries(Z3 z3, Duration time) {
        this.z3 = z3;
        deadline = System.nanoTime() + time.toNanos();
    }

    List<Proof.Condition> held() {
        return List.copyOf(held.values());
    }

    /**
     * Empty if the condition holds, and it is then kept.
     *
     * @param failure true where the condition fails
     */
    Optional<long[]> breach(String name, String words, Term failure) {
        return example(
                words,
                failure,
                script -> held.put(name, new Proof.Condition(name, words, script.text() + "(check-sat)\n")));
    }

    /** Bit vectors stand for whole numbers only if no variable can leave their range, which is shown on whole numbers. */
    boolean isBounded(String name, Term where) {
        Term failure = where.and(SmtScript.bounded(where.variables()).not());
        SmtScript script = new SmtScript(failure, false);
        String words = "the numbers and the parameters fit the bit vectors";
        held.put(name, new Proof.Condition(name, words, script.text() + "(check-sat)\n"));
        return model(words, failure, script).isEmpty();
    }

    Optional<long[]> example(String words, Term formula) {
        return example(words, formula, script -> {});
    }

    /** Remainders are slow on bit vectors. If their bits are wanted they are small, so integers get the first try. */
    private Optional<long[]> example(String words, Term formula, Consumer<SmtScript> unsatisfiable) {
        if (formula == Term.FALSE) {
            return Optional.empty();
        }
        boolean divides =
                formula.subterms(true).stream().anyMatch(term -> term.op() == Op.REMAINDER || term.op() == Op.MODULO);
        SmtScript script = new SmtScript(formula, formula.isBitwise() && !divides);
        Optional<long[]> found = model(words, formula, script);
        if (formula.isBitwise()
                && divides
                && found.isPresent()
                && (isQuantified(formula) || !formula.holds(found.get()))) {
            script = new SmtScript(formula, true);
            found = model(words, formula, script);
        }
        if (found.isEmpty()) {
            unsatisfiable.accept(script);
        }
        return found;
    }

    private static boolean isQuantified(Term formula) {
        return formula.subterms(false).stream().anyMatch(term -> term.op() == Op.FOR_ALL);
    }

    /** Z3's methods differ widely on one formula, so each gets a short try and then a longer one. */
    private Optional<long[]> model(String words, Term formula, SmtScript script) {
        String smt = "(using-params smt :mbqi true :auto_config true)";
        List<String> methods = isQuantified(formula)
                ? List.of("(then simplify qe-light qsat)", smt)
                : script.text().contains("BitVec")
                        ? List.of("qfbv")
                        : List.of(
                                "(then simplify " + smt + ")",
                                "(then simplify (using-params smt :arith.solver 2))",
                                "default");
        for (long millis = FIRST_TRY_MILLIS / methods.size(); millis < Integer.MAX_VALUE / 4; millis *= 4) {
            for (String method : methods) {
                long left = (deadline - System.nanoTime()) / 1_000_000;
                if (left <= 0) {
                    throw new Undecided(Undecided.Reason.TIME, "Z3 did not decide in time whether " + words);
                }
                String asked = script.text() + "(check-sat-using (try-for " + method + " "
                        + (methods.size() == 1 ? left : Math.min(millis, left)) + "))\n";
                String reply = z3.interpreter().apply(asked).strip();
                if (reply.equals("unsat")) {
                    return Optional.empty();
                }
                if (reply.equals("sat")) {
                    String values =
                            z3.interpreter().apply("(set-option :produce-models true)\n" + asked + script.question());
                    if (values.startsWith("sat")) {
                        return Optional.of(script.model(values));
                    }
                }
            }
        }
        throw new Undecided(Undecided.Reason.INCONCLUSIVE, "Z3 answers 'unknown' to whether " + words);
    }
}
