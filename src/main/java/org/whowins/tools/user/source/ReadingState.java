package org.whowins.tools.user.source;

import com.github.javaparser.ast.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.smt.Term;

/** Where reading has got to: under which condition the code runs, with which variables, and what could go wrong on the way. */
final class ReadingState {
    /** The condition under which something was made, and how many loops over a parameter were open. */
    record Birth(Term live, int depth) {}

    static final class Variable {
        final Birth birth;
        Value value;

        Variable(Value value, Birth birth) {
            this.value = value;
            this.birth = birth;
        }
    }

    final List<Term> faults = new ArrayList<>();

    /** The first value of each open loop over a parameter. */
    final List<Term> parameters = new ArrayList<>();

    Term live = Term.TRUE;
    Map<String, Variable> variables = new HashMap<>();

    /** How many moves have been added so far. */
    int added;

    private final String source;
    private final boolean overflows;

    /** @param overflows whether Java's overflow is a fault; if not, numbers have no bound */
    ReadingState(String source, boolean overflows) {
        this.source = source;
        this.overflows = overflows;
    }

    Birth birth() {
        return new Birth(live, parameters.size());
    }

    void declare(String name, Value value) {
        variables.put(name, new Variable(value, birth()));
    }

    /** What a place holds after a write under the present condition. */
    Term written(Node node, Birth birth, Term before, Term after) {
        if (birth.depth != parameters.size()) {
            throw unread(node, "it changes what was declared outside a loop whose length depends on the position");
        }
        return birth.live == live ? after : live.choose(after, before);
    }

    <R> R under(Term condition, Supplier<R> reading) {
        Term before = live;
        live = live.and(condition);
        R result = reading.get();
        live = before;
        return result;
    }

    void faultIf(Term condition) {
        faults.add(live.and(condition));
    }

    Value.Scalar number(Term term, boolean isLong) {
        if (overflows && !term.isTruth()) {
            faultIf(term.within(
                            isLong ? Long.MIN_VALUE : Integer.MIN_VALUE, isLong ? Long.MAX_VALUE : Integer.MAX_VALUE)
                    .not());
        }
        return new Value.Scalar(term, isLong);
    }

    String place(Node node) {
        return source
                + node.getBegin()
                        .filter(begin -> !overflows)
                        .map(begin -> ", line " + begin.line)
                        .orElse("");
    }

    Undecided unread(Node node, String why) {
        return new Undecided(
                Undecided.Reason.UNREADABLE,
                place(node) + ": the prover cannot read '"
                        + Counterexample.brief(node.removeComment()
                                .toString()
                                .lines()
                                .findFirst()
                                .orElse("")) + "'"
                        + (why.isEmpty() ? "" : ": " + why));
    }
}
