package org.whowins.core.smt.term;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A whole number of any size, which may depend on variables. */
public sealed class Num extends Term permits Variable {
    private static final Interner<Shape, Num> KNOWN = new Interner<>(Num::new);

    public static final Num ZERO = of(0);
    public static final Num ONE = of(1);

    /** The outermost step of a number. */
    public sealed interface Shape permits Constant, Variable, Arithmetic, Choice, Entry, Fold, First {
        Interval range();

        List<Term> parts();

        <N> N accept(Visitor<N, ?> visitor);
    }

    public record Constant(long value) implements Shape {
        @Override
        public Interval range() {
            return Interval.of(value);
        }

        @Override
        public List<Term> parts() {
            return List.of();
        }

        @Override
        public <N> N accept(Visitor<N, ?> visitor) {
            return visitor.constant(value);
        }
    }

    public record Arithmetic(Op op, Num left, Num right) implements Shape {
        @Override
        public Interval range() {
            Interval range = left.range.apply(op, right.range);
            return isAbsolute() ? range.apply(Op.MAX, Interval.of(0)) : range;
        }

        /** Whether this is the absolute value of the left operand. */
        boolean isAbsolute() {
            return op == Op.MAX && right == ZERO.minus(left);
        }

        @Override
        public List<Term> parts() {
            return List.of(left, right);
        }

        @Override
        public <N> N accept(Visitor<N, ?> visitor) {
            return visitor.arithmetic(this);
        }
    }

    public record Choice(Truth test, Num then, Num otherwise) implements Shape {
        @Override
        public Interval range() {
            return then.range.hull(otherwise.range);
        }

        @Override
        public List<Term> parts() {
            return List.of(test, then, otherwise);
        }

        @Override
        public <N> N accept(Visitor<N, ?> visitor) {
            return visitor.choice(this);
        }
    }

    public record Entry(ListVariable list, Num index) implements Shape {
        @Override
        public Interval range() {
            return list.entries();
        }

        @Override
        public List<Term> parts() {
            return List.of(index);
        }

        @Override
        public <N> N accept(Visitor<N, ?> visitor) {
            return visitor.entry(this);
        }
    }

    /**
     * The start, combined with the body at each index from {@code from} up to but excluding {@code to}.
     *
     * @param op a sum or an xor, whose start is 0, or a minimum or a maximum
     */
    public record Fold(Op op, Num start, Variable index, Num from, Num to, Num body) implements Shape {
        public Num at(Num place) {
            return body.with(index, place);
        }

        @Override
        public Interval range() {
            Interval rounds = new Interval(
                    0, Math.max(0, to.range.apply(Op.SUBTRACT, from.range).high()));
            return op == Op.ADD
                    ? rounds.apply(Op.MULTIPLY, body.range)
                    : start.range.hull(start.range.apply(op, body.range));
        }

        @Override
        public List<Term> parts() {
            return List.of(start, from, to, body);
        }

        @Override
        public <N> N accept(Visitor<N, ?> visitor) {
            return visitor.fold(this);
        }
    }

    /** The least index from {@code from} on at which the test holds, or which is at least {@code to}. */
    public record First(Variable index, Num from, Num to, Truth test) implements Shape {
        public Truth at(Num place) {
            return test.with(index, place);
        }

        @Override
        public Interval range() {
            return from.range.hull(from.range.apply(Op.MAX, to.range));
        }

        @Override
        public List<Term> parts() {
            return List.of(from, to, test);
        }

        @Override
        public <N> N accept(Visitor<N, ?> visitor) {
            return visitor.first(this);
        }
    }

    private final Shape shape;
    private final Interval range;

    private Num(Shape shape) {
        super(
                shape.parts(),
                shape instanceof Fold fold
                        ? List.of(fold.index)
                        : shape instanceof First first ? List.of(first.index) : List.of(),
                shape instanceof Entry entry ? List.of(entry.list.length()) : List.of());
        this.shape = shape;
        range = shape.range();
    }

    /** For a {@link Variable}, which is its own shape. */
    Num(Interval range) {
        super(List.of(), List.of(), List.of());
        shape = null;
        this.range = range;
    }

    public static Num of(long value) {
        return KNOWN.of(new Constant(value));
    }

    static Num of(Shape shape) {
        Num number = KNOWN.of(shape);
        return number.range.isPoint() ? of(number.range.low()) : number;
    }

    public static Num sum(Stream<Num> numbers) {
        return numbers.reduce(ZERO, Num::plus);
    }

    /** See {@link Fold}. An end beyond the range of a {@link Variable#index} counts as the end of that range. */
    public static Num fold(Op op, Num start, Num begin, Num end, UnaryOperator<Num> body) {
        Num from = begin.asIndex();
        Num to = end.asIndex();
        Variable index = Variable.index();
        Num each = to.shape instanceof First stop && stop.from == from
                ? Rewriter.granting(stop.at(index).not()).of(body.apply(index))
                : body.apply(index);
        boolean totals = op == Op.ADD || op == Op.XOR;
        if (from.below(to) == Truth.FALSE || each == (totals ? ZERO : start)) {
            return start;
        }
        if (op == Op.ADD && each.isConstant()) {
            return start.plus(to.minus(from).max(ZERO).times(each));
        }
        Variable bound = Variable.boundAt(each.nesting());
        Num fold = of(new Fold(op, totals ? ZERO : start, bound, from, to, each.with(index, bound)));
        return totals ? start.apply(op, fold) : fold;
    }

    /** See {@link First}. The ends count as for a {@link #fold}. */
    public static Num first(Num begin, Num end, Function<Num, Truth> test) {
        Num from = begin.asIndex();
        Num to = end.asIndex();
        Variable index = Variable.index();
        Truth each = test.apply(index);
        if (!each.mentions(index) || from.below(to) == Truth.FALSE) {
            return each.mentions(index) ? from : each.choose(from, from.max(to));
        }
        Variable bound = Variable.boundAt(each.nesting());
        return of(new First(bound, from, to, each.with(index, bound)));
    }

    private Num asIndex() {
        return max(of(Variable.INDICES.low())).min(of(Variable.INDICES.high()));
    }

    public Shape shape() {
        return shape;
    }

    /** Holds its value, whatever values the variables have in their ranges. */
    public final Interval range() {
        return range;
    }

    public final boolean isConstant() {
        return shape instanceof Constant;
    }

    /** Of a constant. */
    public final long value() {
        return ((Constant) shape).value;
    }

    public final Num with(Variable variable, Num value) {
        return new Substitution().put(variable, value).of(this);
    }

    public final Num apply(Op op, Num other) {
        return Simplifier.arithmetic(op, this, other);
    }

    public final Num plus(Num other) {
        return apply(Op.ADD, other);
    }

    public final Num plus(long other) {
        return plus(of(other));
    }

    public final Num minus(Num other) {
        return apply(Op.SUBTRACT, other);
    }

    public final Num times(Num other) {
        return apply(Op.MULTIPLY, other);
    }

    public final Num min(Num other) {
        return apply(Op.MIN, other);
    }

    public final Num max(Num other) {
        return apply(Op.MAX, other);
    }

    public final Num abs() {
        return max(ZERO.minus(this));
    }

    public final Truth is(Num other) {
        return Simplifier.comparison(Truth.Relation.EQUAL, this, other);
    }

    public final Truth below(Num other) {
        return Simplifier.comparison(Truth.Relation.LESS, this, other);
    }

    public final Truth atMost(Num other) {
        return other.below(this).not();
    }

    public final Truth within(long low, long high) {
        return of(low).atMost(this).and(atMost(of(high)));
    }

    /** An infinite end asks nothing. */
    public final Truth within(Interval bounds) {
        return (bounds.low() == Long.MIN_VALUE ? Truth.TRUE : of(bounds.low()).atMost(this))
                .and(bounds.high() == Long.MAX_VALUE ? Truth.TRUE : atMost(of(bounds.high())));
    }

    /** That it is an index from {@code from} up to but excluding {@code to}. */
    public final Truth inside(Num from, Num to) {
        return from.atMost(this).and(below(to));
    }
}
