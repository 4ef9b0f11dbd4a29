package org.whowins.tools.prove;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.tool.ToolTrouble;

/** Asks Z3 for values that break a condition, and keeps the conditions that have none. Past its budget it is undecided. */
final class Queries {
    private static final long FIRST_TRY_MILLIS = 1500;
    private static final int LONGER = 4;
    private static final String SMT = "(using-params smt :mbqi true :auto_config true)";

    /** An example is sought within each of these in turn. */
    private static final List<Long> SIZES = List.of(1L << 4, 1L << 8, 1L << 12, 1L << 16, 1L << 20, 1L << 26);

    private final Z3 z3;
    private final Budget budget;
    private final Map<String, Proof.Condition> held;

    Queries(Z3 z3, Budget budget) {
        this(z3, budget, new LinkedHashMap<>());
    }

    private Queries(Z3 z3, Budget budget, Map<String, Proof.Condition> held) {
        this.z3 = z3;
        this.budget = budget;
        this.held = held;
    }

    Budget budget() {
        return budget;
    }

    List<Proof.Condition> held() {
        return List.copyOf(held.values());
    }

    /** For a question that the proof can do without. It is empty if Z3 has no answer in this time. */
    <R> Optional<R> briefly(Duration time, Function<Queries, R> question) {
        try {
            return Optional.of(question.apply(new Queries(z3, budget.limitedTo(time), held)));
        } catch (Budget.Exhausted tooHard) {
            budget.check();
            return Optional.empty();
        }
    }

    /**
     * Empty if the condition holds. It is then kept, in the place of any earlier one of that name.
     *
     * @param failure true where the condition fails
     */
    Optional<Point> breach(String name, String words, Truth failure) {
        held.remove(name);
        return example(
                words,
                failure,
                script -> held.put(name, new Proof.Condition(name, words, script.text() + "(check-sat)\n")));
    }

    Optional<Point> example(String words, Truth formula) {
        return example(words, formula, script -> {});
    }

    /** A point with small numbers at which a formula holds, given some point at which it does. */
    Point smaller(Point found, AnyPosition position, Truth formula) {
        long largest =
                Arrays.stream(found.values(position.row())).map(Math::abs).max().orElse(0);
        return SIZES.stream()
                .filter(size -> size < largest)
                .flatMap(size -> briefly(
                        Duration.ofSeconds(1),
                        quick -> quick.example(
                                "a smaller position exists",
                                formula.and(position.each(number -> number.within(-size, size)))))
                        .flatMap(Function.identity())
                        .stream())
                .findFirst()
                .orElse(found);
    }

    /** Remainders are slow on bit vectors. If their bits are wanted they are small, so the integers get the first try. */
    private Optional<Point> example(String words, Truth formula, Consumer<SmtScript> unsatisfiable) {
        if (formula == Truth.FALSE) {
            return Optional.empty();
        }
        List<SmtScript> scripts = formula.uses(Op::isBitwise) && formula.uses(Op::takesRemainder)
                ? List.of(SmtScript.onIntegers(formula), SmtScript.onBitsWhereNeeded(formula))
                : List.of(SmtScript.onBitsWhereNeeded(formula));
        for (SmtScript script : scripts) {
            Optional<Point> found = model(words, script, isQuantified(formula));
            if (found.isEmpty()) {
                unsatisfiable.accept(script);
                return found;
            }
            if (isQuantified(formula) ? script.isExact() : found.get().holds(formula)) {
                return found;
            }
        }
        throw new Undecided(
                Undecided.Reason.INCONCLUSIVE, "it needs the bits of unbounded numbers to tell whether " + words);
    }

    private static boolean isQuantified(Truth formula) {
        return formula.truths().anyMatch(truth -> truth.shape() instanceof Truth.ForAll);
    }

    private static List<String> methods(SmtScript script, boolean quantified) {
        if (quantified) {
            return List.of("(then simplify qe-light qsat)", SMT);
        }
        if (script.usesBits()) {
            return List.of(script.usesIntegers() ? "(then simplify " + SMT + ")" : "qfbv");
        }
        return List.of("(then simplify " + SMT + ")", "(then simplify (using-params smt :arith.solver 2))", "default");
    }

    /** Z3's methods differ widely on one formula, so each gets a short try and then ever longer ones. */
    private Optional<Point> model(String words, SmtScript script, boolean quantified) {
        List<String> methods = new ArrayList<>(methods(script, quantified));
        String text = script.text();
        for (long millis = FIRST_TRY_MILLIS / methods.size(); !methods.isEmpty(); millis *= LONGER) {
            for (String method : List.copyOf(methods)) {
                long left = budget.timeLeft().toMillis();
                if (left == 0) {
                    throw new Budget.Exhausted(Undecided.Reason.TIME, "Z3 did not decide in time whether " + words);
                }
                Duration limit = Duration.ofMillis(methods.size() == 1 ? left : Math.min(millis, left));
                Z3.Reply reply = z3.ask(text, method, limit, script.question());
                switch (reply.answer().verdict()) {
                    case UNSAT -> {
                        return Optional.empty();
                    }
                    case SAT -> {
                        Point point = new Point();
                        script.model(reply.values()).forEach(point::set);
                        return Optional.of(point);
                    }
                    case GAVE_UP -> methods.remove(method);
                    case ERROR ->
                        throw new ToolTrouble("asked whether " + words + ", Z3 gave "
                                + reply.answer().words());
                    case OUT_OF_BUDGET -> {}
                }
            }
        }
        throw new Budget.Exhausted(Undecided.Reason.INCONCLUSIVE, "Z3 answers 'unknown' to whether " + words);
    }
}
