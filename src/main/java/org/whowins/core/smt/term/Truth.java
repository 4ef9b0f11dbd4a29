package org.whowins.core.smt.term;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** True or false, which may depend on variables. */
public final class Truth extends Term {
    private static final Interner<Shape, Truth> KNOWN = new Interner<>(Truth::new);

    public static final Truth TRUE = of(new Literal(true));
    public static final Truth FALSE = of(new Literal(false));

    public enum Relation {
        EQUAL,
        LESS
    }

    /** The outermost step of a truth. */
    public sealed interface Shape {
        List<Term> parts();

        <T> T accept(Visitor<?, T> visitor);
    }

    public record Literal(boolean value) implements Shape {
        @Override
        public List<Term> parts() {
            return List.of();
        }

        @Override
        public <T> T accept(Visitor<?, T> visitor) {
            return visitor.literal(value);
        }
    }

    public record Not(Truth operand) implements Shape {
        @Override
        public List<Term> parts() {
            return List.of(operand);
        }

        @Override
        public <T> T accept(Visitor<?, T> visitor) {
            return visitor.not(operand);
        }
    }

    /** @param both true for "and", and false for "or" */
    public record Junction(boolean both, Truth left, Truth right) implements Shape {
        @Override
        public List<Term> parts() {
            return List.of(left, right);
        }

        @Override
        public <T> T accept(Visitor<?, T> visitor) {
            return visitor.junction(this);
        }
    }

    public record Comparison(Relation relation, Num left, Num right) implements Shape {
        @Override
        public List<Term> parts() {
            return List.of(left, right);
        }

        @Override
        public <T> T accept(Visitor<?, T> visitor) {
            return visitor.comparison(this);
        }
    }

    /** That the body holds for all values of the variables in their ranges. */
    public record ForAll(List<Variable> variables, Truth body) implements Shape {
        @Override
        public List<Term> parts() {
            return List.of(body);
        }

        @Override
        public <T> T accept(Visitor<?, T> visitor) {
            return visitor.forAll(this);
        }
    }

    private final Shape shape;

    private Truth(Shape shape) {
        super(shape.parts(), shape instanceof ForAll all ? all.variables : List.of(), List.of());
        this.shape = shape;
    }

    static Truth of(Shape shape) {
        return KNOWN.of(shape);
    }

    public static Truth of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Truth any(Stream<Truth> truths) {
        return truths.reduce(FALSE, Truth::or);
    }

    public static Truth all(Stream<Truth> truths) {
        return truths.reduce(TRUE, Truth::and);
    }

    public Shape shape() {
        return shape;
    }

    public boolean isConstant() {
        return shape instanceof Literal;
    }

    public Truth with(Variable variable, Num value) {
        return new Substitution().put(variable, value).of(this);
    }

    public Truth not() {
        return isConstant() ? of(this == FALSE) : shape instanceof Not not ? not.operand : of(new Not(this));
    }

    public Truth and(Truth other) {
        return Simplifier.junction(true, this, other);
    }

    public Truth or(Truth other) {
        return Simplifier.junction(false, this, other);
    }

    public Truth implies(Truth other) {
        return not().or(other);
    }

    public Truth iff(Truth other) {
        return choose(other, other.not());
    }

    public Truth choose(Truth then, Truth otherwise) {
        if (then == otherwise) {
            return then;
        }
        return then == TRUE
                ? or(otherwise)
                : otherwise == TRUE ? implies(then) : and(then).or(not().and(otherwise));
    }

    public Num choose(Num then, Num otherwise) {
        return Simplifier.choice(this, then, otherwise);
    }

    /** 1 where it holds, and 0 elsewhere. */
    public Num bit() {
        return choose(Num.ONE, Num.ZERO);
    }

    public Truth forAll(Collection<Variable> variables) {
        List<Variable> used =
                variables.stream().filter(this::mentions).distinct().toList();
        return used.isEmpty() ? this : of(new ForAll(used, this));
    }

    /** The truths whose conjunction this is. */
    public List<Truth> conjuncts() {
        Set<Truth> found = new LinkedHashSet<>();
        addConjuncts(found, new HashSet<>());
        return List.copyOf(found);
    }

    private void addConjuncts(Set<Truth> found, Set<Truth> seen) {
        if (this == TRUE || !seen.add(this)) {
            return;
        }
        if (shape instanceof Junction and && and.both) {
            and.left.addConjuncts(found, seen);
            and.right.addConjuncts(found, seen);
        } else if (shape instanceof Not not && not.operand.shape instanceof Junction or && !or.both) {
            or.left.not().addConjuncts(found, seen);
            or.right.not().addConjuncts(found, seen);
        } else {
            found.add(this);
        }
    }
}
