package org.whowins.tools.user.bytecode;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.LongStream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Unreadable;

/** Java's arithmetic over the whole numbers, with a fault wherever the two differ. */
record Arithmetic(Log log, Overflow overflow) {
    private static final int MOST_CASES = 128;

    /** @param type {@code int} or {@code long} */
    Num apply(State state, Class<?> type, Num a, Op op, Num b) {
        if (op.divides()) {
            log.throwsIf(state, b.is(Num.ZERO), "it divides by zero");
        }
        Num result = a.apply(op, b);
        boolean grows = op == Op.ADD || op == Op.SUBTRACT || op == Op.MULTIPLY || op.divides() && !op.takesRemainder();
        return grows ? fitted(state, type, result, (type == long.class ? "a long" : "an int") + " overflows") : result;
    }

    /** For where an overflow must stay a fault. */
    Arithmetic exact() {
        return new Arithmetic(log, Overflow.IS_A_FAULT);
    }

    Num cast(State state, Class<?> type, Num number) {
        return fitted(state, type, number, "a cast to " + type + " changes the number");
    }

    private Num fitted(State state, Class<?> type, Num number, String otherwise) {
        long high = type == char.class ? Character.MAX_VALUE : Long.MAX_VALUE >> (Long.SIZE - bits(type));
        long low = type == char.class ? 0 : ~high;
        Truth fits = number.within(low, high);
        if (overflow.wrapsAt(log.place()) && type != long.class && fits != Truth.TRUE) {
            return number.plus(-low).apply(Op.MODULO, Num.of(high - low + 1)).plus(low);
        }
        log.add(state, Event.Kind.OVERFLOW, otherwise, fits.not());
        return number;
    }

    private static int bits(Class<?> type) {
        return type == long.class
                ? Long.SIZE
                : type == int.class ? Integer.SIZE : type == byte.class ? Byte.SIZE : Short.SIZE;
    }

    Num shiftLeft(State state, Class<?> type, Num number, Num by) {
        return fitted(state, type, shifted(type, by, number, Op.MULTIPLY), "a shift loses bits");
    }

    Num shiftRight(Class<?> type, Num number, Num by) {
        return shifted(type, by, number, Op.FLOOR_DIVIDE);
    }

    Num shiftRightUnsigned(State state, Class<?> type, Num number, Num by) {
        log.add(state, Event.Kind.OVERFLOW, ">>> is applied to a negative number", number.below(Num.ZERO));
        return shiftRight(type, number, by);
    }

    /** There is a case for each distance, so that the term stays linear. Java takes the distance modulo the type's size. */
    private static Num shifted(Class<?> type, Num by, Num number, Op op) {
        Num distance = by.apply(Op.MODULO, Num.of(bits(type)));
        Interval distances = distance.range().meet(new Interval(0, bits(type) - 1));
        Num result = null;
        for (long bits = distances.high(); bits >= distances.low(); bits--) {
            // 2^63 is no long, so the power comes in two halves.
            Num moved = bits < Long.SIZE - 1
                    ? number.apply(op, Num.of(1L << bits))
                    : number.apply(op, Num.of(1L << (bits - 1))).apply(op, Num.of(2));
            result = result == null ? moved : distance.is(Num.of(bits)).choose(moved, result);
        }
        return result;
    }

    /** Goes on once for each value from {@code low} to {@code high} that a number may have. The caller logs any other. */
    static List<State> cases(State state, Num number, int low, int high, ObjIntConsumer<State> action) {
        Interval values = number.range().meet(new Interval(low, high));
        Unreadable.unless(
                values.isEmpty() || values.width() < MOST_CASES, "a length or an index has too many possible values");
        return values.isEmpty()
                ? List.of()
                : state.cases(
                        LongStream.range(values.low(), values.high())
                                .mapToObj(value -> number.is(Num.of(value)))
                                .toList(),
                        (one, at) -> action.accept(one, (int) values.low() + at));
    }
}
