package org.whowins.tools.prove;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.tool.ToolTrouble;

/** Has Z3 decide one script. Its methods differ widely on one formula, so each gets a short try and then ever longer ones. */
record Tactics(Z3 z3, Budget budget) {
    private static final long FIRST_TRY_MILLIS = 1500;
    private static final int LONGER = 4;
    private static final String SMT = "(using-params smt :mbqi true :auto_config true)";

    private static List<String> methods(SmtScript script) {
        if (script.isQuantified()) {
            return List.of("(then simplify qe-light qsat)", SMT);
        }
        if (script.usesLists() || script.usesBits() && script.usesIntegers()) {
            return List.of("(then simplify " + SMT + ")");
        }
        if (script.usesBits()) {
            return List.of("(then simplify bit-blast sat)", "qfbv");
        }
        return List.of("(then simplify " + SMT + ")", "(then simplify (using-params smt :arith.solver 2))", "default");
    }

    /**
     * Empty if the script is unsatisfiable.
     *
     * @param words what is asked, for the message if there is no answer
     */
    Optional<Point> model(String words, SmtScript script) {
        List<String> methods = new ArrayList<>(methods(script));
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
