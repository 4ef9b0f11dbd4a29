package org.whowins.tools.prove;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.lists.Facts;
import org.whowins.tools.prove.lists.Unrolled;

/** Asks for values that break a condition, and keeps the conditions that have none. Past its budget it is undecided. */
public final class Queries {
    /** An example is sought within each of these in turn. */
    private static final List<Long> SIZES = List.of(1L << 4, 1L << 8, 1L << 12, 1L << 16, 1L << 20, 1L << 26);

    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** With few facts about lists, a question that takes longer is likelier to need more facts than more time. */
    private static final double SHARE_OF_AN_EFFORT = 0.7;

    /** Examples are sought first among tiny lists, and last among short ones. */
    private static final int TINY = 3;

    private static final Interval TINY_ENTRIES = new Interval(-7, 7);
    static final int SHORT = 6;

    private final Z3 z3;
    private final Budget budget;
    private final Optional<ListVariable> list;
    private final Map<String, Proof.Condition> held;

    /** What was found out about a formula: a point where it holds, or else a script that shows that there is none. */
    private record Finding(Optional<Point> example, SmtScript script) {}

    public Queries(Z3 z3, Budget budget) {
        this(z3, budget, Optional.empty(), new LinkedHashMap<>());
    }

    private Queries(Z3 z3, Budget budget, Optional<ListVariable> list, Map<String, Proof.Condition> held) {
        this.z3 = z3;
        this.budget = budget;
        this.list = list;
        this.held = held;
    }

    /** For formulas about a list of any length. */
    public Queries about(ListVariable unknown) {
        return new Queries(z3, budget, Optional.of(unknown), held);
    }

    Budget budget() {
        return budget;
    }

    List<Proof.Condition> held() {
        return List.copyOf(held.values());
    }

    /** For a question that the proof can do without. It is empty if there is no answer in this time. */
    public <R> Optional<R> briefly(Duration time, Function<Queries, R> question) {
        try {
            return Optional.of(question.apply(new Queries(z3, budget.limitedTo(time), list, held)));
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
        if (failure == Truth.FALSE) {
            return Optional.empty();
        }
        Finding finding = decide(words, failure);
        if (finding.example.isEmpty()) {
            held.put(name, new Proof.Condition(name, words, finding.script.text() + "(check-sat)\n"));
        }
        return finding.example;
    }

    public Optional<Point> example(String words, Truth formula) {
        return formula == Truth.FALSE ? Optional.empty() : decide(words, formula).example;
    }

    /** Whether the fewest facts about the list show that a formula never holds. */
    public boolean isPlainlyFalse(Truth formula) {
        return formula == Truth.FALSE
                || new Tactics(z3, budget)
                        .model("it holds", ground(formula, Facts.Effort.FEW_LEMMAS))
                        .isEmpty();
    }

    /** A point with small numbers at which a formula holds, given some point at which it does. */
    Point smaller(Point found, AnyPosition position, Truth formula) {
        long largest =
                Arrays.stream(found.values(position.row())).map(Math::abs).max().orElse(0);
        return SIZES.stream()
                .filter(size -> size < largest)
                .map(size -> formula.and(position.each(number -> number.within(-size, size))))
                .flatMap(small -> briefly(PATIENCE, quick -> quick.example("a smaller position exists", small))
                        .flatMap(Function.identity())
                        .stream())
                .findFirst()
                .orElse(found);
    }

    private Finding decide(String words, Truth formula) {
        return list.isPresent() ? onLists(words, formula) : onNumbers(words, formula);
    }

    /** Most remainders are slow on bit vectors. If their bits are wanted they are small, so the integers get the first try. */
    private Finding onNumbers(String words, Truth formula) {
        List<SmtScript> scripts = formula.uses(Op::isBitwise) && SmtScript.hasSlowRemainders(formula)
                ? List.of(SmtScript.onIntegers(formula), SmtScript.onBitsWhereNeeded(formula))
                : List.of(SmtScript.onBitsWhereNeeded(formula));
        for (SmtScript script : scripts) {
            Optional<Point> found = new Tactics(z3, budget).model(words, script);
            if (found.isEmpty() || isExample(found.get(), formula, script)) {
                return new Finding(found, script);
            }
        }
        throw new Budget.Exhausted(
                Undecided.Reason.INCONCLUSIVE, "it needs the bits of unbounded numbers to tell whether " + words);
    }

    /** A model is checked, unless the formula has a quantifier or leaves the range of a long there. */
    private static boolean isExample(Point model, Truth formula, SmtScript script) {
        try {
            return script.isQuantified() ? script.isExact() : model.holds(formula);
        } catch (ArithmeticException beyondLong) {
            return script.isExact();
        }
    }

    /** A model of some facts is no example, so examples are sought among the short lists, and checked. */
    private Finding onLists(String words, Truth formula) {
        Interval entries = list.orElseThrow().entries();
        List<Function<Tactics, Optional<Finding>>> cheapestFirst = List.of(
                tactics -> refuted(words, formula, Facts.Effort.FEW_LEMMAS, tactics),
                tactics -> shortExample(words, formula, TINY, entries.meet(TINY_ENTRIES), tactics),
                tactics -> refuted(words, formula, Facts.Effort.MORE_LEMMAS, tactics),
                tactics -> refuted(words, formula, Facts.Effort.ALL_LEMMAS, tactics),
                tactics -> shortExample(words, formula, SHORT, entries, tactics));
        for (Function<Tactics, Optional<Finding>> attempt : cheapestFirst) {
            try {
                Optional<Finding> finding = attempt.apply(new Tactics(z3, budget.share(SHARE_OF_AN_EFFORT)));
                if (finding.isPresent()) {
                    return finding.get();
                }
            } catch (Budget.Exhausted tooHard) {
                if (budget.timeLeft().toMillis() == 0) {
                    throw tooHard;
                }
            }
        }
        throw new Budget.Exhausted(Undecided.Reason.INCONCLUSIVE, "it was not shown that " + words);
    }

    private Optional<Finding> refuted(String words, Truth formula, Facts.Effort effort, Tactics tactics) {
        SmtScript script = ground(formula, effort);
        return tactics.model(words, script).isEmpty()
                ? Optional.of(new Finding(Optional.empty(), script))
                : Optional.empty();
    }

    private SmtScript ground(Truth formula, Facts.Effort effort) {
        return SmtScript.onBitsWhereNeeded(Facts.ground(formula, list.orElseThrow(), effort, budget));
    }

    private Optional<Finding> shortExample(String words, Truth formula, int longest, Interval range, Tactics tactics) {
        ListVariable unknown = list.orElseThrow();
        for (int length = 0; length <= longest && !range.isEmpty(); length++) {
            List<Variable> entries = Stream.generate(() -> new Variable("entry", range))
                    .limit(length)
                    .toList();
            Truth unrolled = Unrolled.of(formula, unknown, entries);
            SmtScript script = SmtScript.onBitsWhereNeeded(unrolled);
            Optional<Point> found = Optional.of(script)
                    .filter(any -> unrolled != Truth.FALSE)
                    .flatMap(any -> tactics.model(words, script))
                    .map(point -> inRange(point, Stream.concat(entries.stream(), formula.variables().stream())))
                    .map(point -> point.set(
                            unknown, entries.stream().mapToLong(point::value).toArray()))
                    .filter(point -> point.holds(formula));
            if (found.isPresent()) {
                return Optional.of(new Finding(found, script));
            }
        }
        return Optional.empty();
    }

    /** A model says nothing of the variables that its script does not need. */
    private static Point inRange(Point point, Stream<Variable> variables) {
        variables.forEach(variable -> point.set(
                variable,
                Math.max(variable.range().low(), Math.min(variable.range().high(), point.value(variable)))));
        return point;
    }
}
