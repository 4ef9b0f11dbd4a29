package org.whowins.core.smt.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts terms in the place of variables, all at once. It is filled before its first use. */
public final class Substitution extends Rewriter {
    private final Map<Variable, Num> values = new HashMap<>();
    private final Map<ListVariable, RowTerm> lists = new HashMap<>();

    public Substitution put(Variable variable, Num value) {
        values.put(variable, value);
        return this;
    }

    public Substitution putAll(List<Variable> variables, List<? extends Num> replacements) {
        for (int at = 0; at < variables.size(); at++) {
            put(variables.get(at), replacements.get(at));
        }
        return this;
    }

    public Substitution put(ListVariable list, RowTerm row) {
        lists.put(list, row);
        return put(list.length(), row.length());
    }

    @Override
    protected Num visit(Num number) {
        return number.mentionsAny(values.keySet()) ? super.visit(number) : number;
    }

    @Override
    protected Truth visit(Truth truth) {
        return truth.mentionsAny(values.keySet()) ? super.visit(truth) : truth;
    }

    @Override
    protected Num variable(Variable variable) {
        return values.get(variable);
    }

    @Override
    protected Num entry(Num.Entry entry) {
        return lists.containsKey(entry.list()) ? lists.get(entry.list()).at(of(entry.index())) : super.entry(entry);
    }
}
