package org.whowins.core.smt.term;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IntervalTest {

    private static final long LARGEST = 1L << 62;
    private static final long LOW = Long.MIN_VALUE;
    private static final long HIGH = Long.MAX_VALUE;
    private static final Set<Op> TIGHT = Set.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.MIN, Op.MAX);

    private static Interval in(long low, long high) {
        return new Interval(low, high);
    }

    private static LongStream members(Interval range) {
        return LongStream.rangeClosed(range.low(), range.high());
    }

    @Test
    void anOperationHoldsEveryResultAndTheSimpleOnesNoMore() {
        List<Interval> ranges = List.of(
                in(-5, -2),
                in(-3, 0),
                in(-1, -1),
                in(-2, 4),
                in(0, 0),
                in(0, 3),
                in(1, 2),
                in(3, 3),
                in(4, 5),
                in(2, 9));
        for (Op op : Op.values()) {
            for (Interval left : ranges) {
                ranges.forEach(right -> assertHolds(left, op, right));
            }
        }
    }

    private static void assertHolds(Interval left, Op op, Interval right) {
        Interval results = members(left)
                .flatMap(a -> members(right).map(b -> RandomTerms.meaning(op).applyAsLong(a, b)))
                .mapToObj(Interval::of)
                .reduce(Interval::hull)
                .orElseThrow();
        Interval given = left.apply(op, right);
        boolean tight = TIGHT.contains(op)
                || left.isPoint() && right.isPoint()
                || op.divides() && !op.takesRemainder() && right.low() > 0;
        assertEquals(results, tight ? given : given.meet(results), () -> left + " " + op + " " + right);
    }

    @Test
    void remaindersAndBitsAreBoundedByTheirOperands() {
        assertEquals(in(-4, 4), in(-9, 9).apply(Op.REMAINDER, in(-5, 3)));
        assertEquals(in(0, 2), in(1, 2).apply(Op.REMAINDER, in(1, 9)));
        assertEquals(in(-4, 2), in(-9, 9).apply(Op.MODULO, in(-5, 3)));
        assertEquals(in(1, 3), in(11, 13).apply(Op.MODULO, in(10, 10)));
        assertEquals(in(0, 5), in(0, 5).apply(Op.AND, in(-9, 2)));
        assertEquals(in(0, 5), in(-9, 2).apply(Op.AND, in(0, 5)));
        assertEquals(in(0, 7), in(0, 5).apply(Op.XOR, in(1, 2)));
        assertEquals(in(-8, 7), in(-8, 0).apply(Op.OR, in(1, 2)));
        assertEquals(in(-1, 0), in(-1, 0).apply(Op.XOR, in(-1, 0)));
    }

    @Test
    void whatGoesBeyondALongIsUnbounded() {
        assertEquals(
                List.of(-LARGEST, LARGEST),
                List.of(in(-LARGEST, LARGEST).low(), in(-LARGEST, LARGEST).high()));
        assertEquals(Interval.ALL, in(-LARGEST - 1, LARGEST + 1));
        assertEquals(in(LARGEST, HIGH), Interval.of(LARGEST).apply(Op.ADD, Interval.of(LARGEST)));
        assertEquals(in(LOW, -LARGEST), Interval.of(-LARGEST).apply(Op.SUBTRACT, Interval.of(LARGEST)));
        assertEquals(in(1, LARGEST), in(1, LARGEST).apply(Op.ADD, Interval.of(0)));
        assertEquals(in(LOW, -LARGEST), Interval.of(LARGEST).apply(Op.MULTIPLY, Interval.of(-4)));
        assertEquals(in(LARGEST, HIGH), Interval.of(-LARGEST).apply(Op.MULTIPLY, Interval.of(-4)));
        assertEquals(in(LOW, 5), in(2, 5).apply(Op.SUBTRACT, in(0, HIGH)));
        assertEquals(in(2, HIGH), in(2, 5).apply(Op.SUBTRACT, in(LOW, 0)));
        for (Op op : Op.values()) {
            assertEquals(Interval.ALL, Interval.ALL.apply(op, Interval.ALL), op::name);
        }
        assertEquals(Interval.ALL, Interval.ALL.apply(Op.DIVIDE, in(4, 8)));
        assertEquals(in(0, 7), Interval.ALL.apply(Op.MODULO, in(8, 8)));
    }

    @Test
    void itKnowsItsExtent() {
        assertEquals(
                List.of(7L, 10L, HIGH),
                List.of(in(-7, 3).size(), in(-7, 3).width(), in(0, HIGH).width()));
        assertEquals(List.of(false, true), List.of(in(1, 1).isEmpty(), in(1, 0).isEmpty()));
        assertEquals(
                List.of(true, false, false),
                Stream.of(in(0, 1), in(LOW, 1), in(0, HIGH))
                        .map(Interval::isBounded)
                        .toList());
        assertEquals(
                List.of(true, false, false),
                Stream.of(in(0, 1), in(-1, 1), in(0, 2))
                        .map(range -> range.isWithin(0, 1))
                        .toList());
        assertFalse(Interval.ALL.isWithin(LOW, HIGH));
    }

    @Test
    void anOperationBeyondALongThrows() {
        for (Op op : List.of(Op.ADD, Op.MULTIPLY, Op.DIVIDE, Op.FLOOR_DIVIDE)) {
            assertThrows(ArithmeticException.class, () -> op.apply(LOW, -1), op::name);
        }
        assertThrows(ArithmeticException.class, () -> Op.SUBTRACT.apply(LOW, 1));
        assertEquals(
                List.of(Op.XOR, Op.AND, Op.OR),
                Stream.of(Op.values()).filter(Op::isBitwise).toList());
    }
}
