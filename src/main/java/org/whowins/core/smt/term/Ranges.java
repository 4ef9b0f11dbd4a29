package org.whowins.core.smt.term;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Bounds on terms while some variables range over intervals, and the others have their values at a point. */
final class Ranges extends Visitor<Supplier<Interval>, Supplier<Interval>> {
    /** A truth is bounded as the number 0 or 1. */
    private static final Interval NEVER = Interval.of(0);

    private static final Interval ALWAYS = Interval.of(1);
    private static final Interval MAYBE = NEVER.hull(ALWAYS);

    private final Point point;
    private final List<Variable> ranging;
    private Interval[] box;

    Ranges(Point point, List<Variable> ranging) {
        this.point = point;
        this.ranging = ranging;
    }

    /** @param intervals one for each ranging variable; a new array whenever one of them or the point has changed */
    void moveTo(Interval[] intervals) {
        box = intervals;
    }

    private final class Remembered implements Supplier<Interval> {
        private final Supplier<Interval> code;
        private Interval[] computedIn;
        private Interval value;

        Remembered(Supplier<Interval> code) {
            this.code = code;
        }

        @Override
        public Interval get() {
            if (computedIn != box) {
                value = code.get();
                computedIn = box;
            }
            return value;
        }
    }

    @Override
    protected Supplier<Interval> visit(Num number) {
        if (number.isConstant() || number.mentionsAny(ranging)) {
            return new Remembered(super.visit(number));
        }
        return () -> {
            try {
                return Interval.of(point.value(number));
            } catch (ArithmeticException beyondLong) {
                return number.range();
            }
        };
    }

    @Override
    protected Supplier<Interval> visit(Truth truth) {
        if (truth.mentionsAny(ranging)) {
            return new Remembered(super.visit(truth));
        }
        return () -> {
            try {
                return point.holds(truth) ? ALWAYS : NEVER;
            } catch (ArithmeticException beyondLong) {
                return MAYBE;
            }
        };
    }

    @Override
    protected Supplier<Interval> constant(long value) {
        return () -> Interval.of(value);
    }

    @Override
    protected Supplier<Interval> variable(Variable variable) {
        int place = ranging.indexOf(variable);
        return () -> box[place];
    }

    @Override
    protected Supplier<Interval> arithmetic(Num.Arithmetic step) {
        Supplier<Interval> left = of(step.left());
        Supplier<Interval> right = of(step.right());
        return () -> left.get().apply(step.op(), right.get());
    }

    @Override
    protected Supplier<Interval> choice(Num.Choice choice) {
        Supplier<Interval> test = of(choice.test());
        Supplier<Interval> then = of(choice.then());
        Supplier<Interval> otherwise = of(choice.otherwise());
        return () -> test.get().isPoint()
                ? (test.get().low() == 1 ? then : otherwise).get()
                : then.get().hull(otherwise.get());
    }

    @Override
    protected Supplier<Interval> entry(Num.Entry entry) {
        return onceFixed(Num.of(entry));
    }

    @Override
    protected Supplier<Interval> fold(Num.Fold fold) {
        return onceFixed(Num.of(fold));
    }

    @Override
    protected Supplier<Interval> first(Num.First first) {
        return onceFixed(Num.of(first));
    }

    /** Its own range, until each variable that it mentions has one value. */
    private Supplier<Interval> onceFixed(Num number) {
        if (number.numbers()
                .anyMatch(part -> part.shape() instanceof Num.Entry entry
                        && ranging.contains(entry.list().length()))) {
            // A list whose length ranges has no entries at the point.
            return number::range;
        }
        int[] places = IntStream.range(0, ranging.size())
                .filter(place -> number.mentions(ranging.get(place)))
                .toArray();
        return () -> {
            for (int place : places) {
                if (!box[place].isPoint()) {
                    return number.range();
                }
                point.set(ranging.get(place), box[place].low());
            }
            return Interval.of(point.value(number));
        };
    }

    @Override
    protected Supplier<Interval> literal(boolean value) {
        return constant(value ? 1 : 0);
    }

    @Override
    protected Supplier<Interval> not(Truth operand) {
        Supplier<Interval> code = of(operand);
        return () -> ALWAYS.apply(Op.SUBTRACT, code.get());
    }

    @Override
    protected Supplier<Interval> junction(Truth.Junction junction) {
        Supplier<Interval> left = of(junction.left());
        Supplier<Interval> right = of(junction.right());
        Interval settles = junction.both() ? NEVER : ALWAYS;
        return () ->
                left.get().equals(settles) ? settles : left.get().apply(junction.both() ? Op.MIN : Op.MAX, right.get());
    }

    @Override
    protected Supplier<Interval> comparison(Truth.Comparison comparison) {
        Supplier<Interval> left = of(comparison.left());
        Supplier<Interval> right = of(comparison.right());
        return () -> {
            Interval gap = left.get().apply(Op.SUBTRACT, right.get());
            if (comparison.relation() == Truth.Relation.LESS) {
                return gap.high() < 0 ? ALWAYS : gap.low() >= 0 ? NEVER : MAYBE;
            }
            return gap.low() > 0 || gap.high() < 0 ? NEVER : gap.isPoint() ? ALWAYS : MAYBE;
        };
    }

    @Override
    protected Supplier<Interval> forAll(Truth.ForAll all) {
        return () -> MAYBE;
    }
}
