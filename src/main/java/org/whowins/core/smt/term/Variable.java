package org.whowins.core.smt.term;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A named number. Two variables are distinct whatever their names. A term says nothing of values outside a variable's range. */
public final class Variable extends Num implements Num.Shape {
    /** Wide enough for an index of any {@code int} range, shifted by any {@code int}. */
    public static final Interval INDICES = new Interval(-(1L << 33), 1L << 33);

    private static final Map<Integer, Variable> BOUND = new ConcurrentHashMap<>();

    private final String name;
    private final Set<Variable> itself = Set.of(this);

    public Variable(String name, Interval range) {
        super(range);
        this.name = name;
    }

    /** A new variable for a fold or a row to run over. */
    public static Variable index() {
        return new Variable("j", INDICES);
    }

    /** What a fold binds once it is built, so that equal folds are one term. It is never free in a finished term. */
    static Variable boundAt(int nesting) {
        return BOUND.computeIfAbsent(nesting, depth -> new Variable(depth == 0 ? "j" : "j" + depth, INDICES));
    }

    public String name() {
        return name;
    }

    @Override
    public Shape shape() {
        return this;
    }

    @Override
    public Set<Variable> variables() {
        return itself;
    }

    @Override
    public <N> N accept(Visitor<N, ?> visitor) {
        return visitor.variable(this);
    }
}
