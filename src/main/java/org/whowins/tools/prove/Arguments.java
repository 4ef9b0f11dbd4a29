package org.whowins.tools.prove;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Bounds;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** Formulas that a winning move's parameter often has, in a position of known length. */
final class Arguments {
    private static final int GREATEST_CONSTANT = 80;
    private static final int MOST_PARTS = 24;

    /** A plain formula is tried with offsets up to this, and any other with an offset of 1. */
    private static final int GREATEST_OFFSET = 12;

    private static final int PLAIN_SIZE = 3;

    /** A formula with an offset up to this is also tried halved, thirded and quartered. */
    private static final int GREATEST_DIVIDED_OFFSET = 2;

    private static final int GREATEST_DIVISOR = 4;

    private Arguments() {}

    /** The simplest first. */
    static List<Num> of(Stage stage, Truth won) {
        Set<Num> values = new LinkedHashSet<>();
        LongStream.rangeClosed(0, GREATEST_CONSTANT).mapToObj(Num::of).forEach(values::add);
        List<Num> bases = bases(stage, won);
        for (int offset = 0; offset <= GREATEST_OFFSET; offset++) {
            for (Num base : bases) {
                if (offset <= 1 || base.size() <= PLAIN_SIZE) {
                    values.addAll(near(base, offset));
                }
            }
        }
        return List.copyOf(values);
    }

    private static List<Num> near(Num base, int offset) {
        return Stream.of(base.plus(-offset), base.plus(offset))
                .flatMap(near -> LongStream.rangeClosed(1, offset <= GREATEST_DIVIDED_OFFSET ? GREATEST_DIVISOR : 1)
                        .mapToObj(divisor -> near.apply(Op.FLOOR_DIVIDE, Num.of(divisor))))
                .toList();
    }

    /** The position's numbers, the parts of the rule, the ends of the parameters' ranges, and differences of those. */
    private static List<Num> bases(Stage stage, Truth won) {
        List<Variable> row = stage.position().variables();
        Stream<Num> ends = stage.moves().stream()
                .flatMap(move -> move.parameters().stream().map(parameter -> Bounds.of(parameter, move.guard())))
                .flatMap(bounds -> Stream.concat(bounds.low().stream(), bounds.high().stream()));
        List<Num> parts = Stream.concat(won.numbers(), ends)
                .filter(number -> !number.isConstant() && row.containsAll(number.variables()))
                .distinct()
                .limit(MOST_PARTS)
                .toList();
        Set<Num> bases = new LinkedHashSet<>(row);
        bases.addAll(parts);
        for (Num number : row) {
            Stream.concat(row.stream(), parts.stream()).forEach(other -> bases.add(number.minus(other)));
        }
        // A move often leads to a number that the rule names.
        won.numbers()
                .filter(number -> number.isConstant() && number.value() > GREATEST_OFFSET)
                .limit(MOST_PARTS)
                .forEach(named -> row.forEach(number -> bases.add(number.minus(named))));
        divisors(stage).forEach(divisor -> row.forEach(number -> bases.add(number.apply(Op.FLOOR_DIVIDE, divisor))));
        won.numbers().filter(number -> isStep(number, Op.XOR::equals)).forEach(sum -> {
            // In a sum of games, one part takes the value of all the others.
            List<Num> summands = summands(sum).toList();
            for (Num part : summands) {
                Num others =
                        summands.stream().filter(other -> other != part).reduce(Num.ZERO, (a, b) -> a.apply(Op.XOR, b));
                bases.add(others);
                bases.add(part.minus(others));
            }
        });
        return List.copyOf(bases);
    }

    private static Stream<Num> summands(Num number) {
        return number.shape() instanceof Num.Arithmetic step && step.op() == Op.XOR
                ? Stream.of(step.left(), step.right()).flatMap(Arguments::summands)
                : Stream.of(number);
    }

    /** The constants by which the moves multiply. */
    private static Stream<Num> divisors(Stage stage) {
        return stage.hasMove()
                .numbers()
                .filter(number -> isStep(number, Op.MULTIPLY::equals))
                .map(number -> ((Num.Arithmetic) number.shape()).right())
                .filter(Num::isConstant)
                .distinct();
    }

    private static boolean isStep(Num number, Predicate<Op> kind) {
        return number.shape() instanceof Num.Arithmetic step && kind.test(step.op());
    }
}
