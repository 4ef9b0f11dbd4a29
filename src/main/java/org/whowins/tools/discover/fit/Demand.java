package org.whowins.tools.discover.fit;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;

/** What a case of a periodic rule asks of one number: a range, and some remainders. The ends of {@code int} ask nothing. */
record Demand(int low, int high, int modulus, BitSet remainders) {
    static final Demand NOTHING = new Demand(Integer.MIN_VALUE, Integer.MAX_VALUE, 1, only(0));

    /** A name, a sign and a constant. */
    private static final int COST_OF_COMPARISON = 3;

    private static BitSet only(int remainder) {
        BitSet one = new BitSet();
        one.set(remainder);
        return one;
    }

    boolean spans(int value) {
        return low <= value && value <= high;
    }

    boolean admits(int value) {
        return spans(value) && remainders.get(Math.floorMod(value, modulus));
    }

    Demand between(int least, int most) {
        return new Demand(least, most, modulus, remainders);
    }

    Demand unbounded() {
        return between(NOTHING.low, NOTHING.high);
    }

    /** In place of its remainders, the one that this value leaves. */
    Demand like(int value, int divisor) {
        return new Demand(low, high, divisor, only(Math.floorMod(value, divisor)));
    }

    /** With this value's remainder too. */
    Demand admitting(int value) {
        BitSet more = only(Math.floorMod(value, modulus));
        more.or(remainders);
        return new Demand(low, high, modulus, more);
    }

    /** That a number meets it. */
    Guess on(Num number) {
        int least = (int) Math.max(low, number.range().low());
        int[] first = high == NOTHING.high || least == NOTHING.low
                ? new int[0]
                : IntStream.rangeClosed(least, high)
                        .filter(this::admits)
                        .limit(2)
                        .toArray();
        if (first.length == 1) {
            return compared(number.is(Num.of(first[0])));
        }
        return compared(low == NOTHING.low ? Truth.TRUE : Num.of(low).atMost(number))
                .and(compared(high == NOTHING.high ? Truth.TRUE : number.atMost(Num.of(high))))
                .and(onRemainder(number.apply(Op.MODULO, Num.of(modulus))));
    }

    private Guess onRemainder(Num remainder) {
        int count = remainders.cardinality();
        if (count == modulus) {
            return Guess.ALWAYS;
        }
        if (count == 1) {
            return compared(remainder.is(Num.of(remainders.nextSetBit(0))));
        }
        if (count == modulus - 1) {
            return compared(remainder.is(Num.of(remainders.nextClearBit(0))).not());
        }
        if (remainders.length() == count) {
            return compared(remainder.below(Num.of(count)));
        }
        if (remainders.nextSetBit(0) == modulus - count) {
            return compared(Num.of(modulus - count).atMost(remainder));
        }
        return new Guess(
                Truth.any(remainders.stream().mapToObj(member -> remainder.is(Num.of(member)))),
                COST_OF_COMPARISON + count);
    }

    private static Guess compared(Truth comparison) {
        return new Guess(comparison, comparison.isConstant() ? 0 : COST_OF_COMPARISON);
    }
}
