package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final int MOST = Integer.MAX_VALUE;
    private static final int LEAST = Integer.MIN_VALUE;
    private static final String INT = "an int overflows";
    private static final String LONG = "a long overflows";

    @Test
    void eachOperationIsJavas() {
        Snippet.row(w -> new int[] {
                    w[0] + w[1],
                    w[0] - 100,
                    w[0] * 1000,
                    w[0] / w[1],
                    w[0] % w[2],
                    -w[0],
                    ~w[1],
                    w[0] & w[1],
                    w[0] | w[1],
                    w[0] ^ 100_000
                })
                .isExact();
        Snippet.wide(w -> {
                    long a = w[0] * 5_000_000_000L;
                    long b = w[1] + 1L;
                    return (a - b) / w[2] + a % b + (a & b) - (a | 6L) + (-a ^ b) * 3;
                })
                .isExact();
        Snippet.row(w -> new int[] {w[0] << (w[1] & 7), w[0] >> w[1], (w[0] + 2) >>> w[2], w[0] << 33})
                .isExact();
        Snippet.wide(w -> ((long) w[0] << 40) + (Long.MIN_VALUE >> w[1]) / 4 + (Long.MAX_VALUE >>> w[2]) / 4)
                .isExact()
                .isExactAt(1, 63, 62);
    }

    @Test
    void eachComparisonIsJavas() {
        Snippet.row(w -> new int[] {
                    w[0] < w[1] ? 1 : 0,
                    w[0] <= w[1] ? 1 : 0,
                    w[0] > w[1] ? 1 : 0,
                    w[0] >= w[1] ? 1 : 0,
                    w[0] == w[1] ? 1 : 0,
                    w[0] != w[1] ? 1 : 0
                })
                .isExact();
        Snippet.row(w -> new int[] {
                    w[0] < 0 ? 1 : 0,
                    w[0] <= 0 ? 1 : 0,
                    w[0] > 0 ? 1 : 0,
                    w[0] >= 0 ? 1 : 0,
                    w[0] == 0 ? 1 : 0,
                    (long) w[0] < w[1] ? 1 : 0
                })
                .isExact();
        Snippet.number(w -> switch (w[0]) {
                    case 0, 2 -> 7;
                    case 1 -> 8;
                    case 3 -> w[1];
                    default ->
                        switch (w[0]) {
                            case -2 -> 1;
                            case 70 -> 2;
                            default -> 3;
                        };
                })
                .isExact();
    }

    @Test
    void anOverflowIsAFaultFromTheFirstNumberThatDoesNotFit() {
        Snippet.number(w -> w[0] + 1)
                .isExactAt(MOST - 1)
                .faults(INT, MOST)
                .wrapping()
                .isExactAt(MOST);
        Snippet.number(w -> w[0] - 1)
                .isExactAt(LEAST + 1)
                .faults(INT, LEAST)
                .wrapping()
                .isExactAt(LEAST);
        Snippet.number(w -> w[0] * w[0])
                .isExactAt(46_340)
                .faults(INT, 46_341)
                .wrapping()
                .isExactAt(MOST);
        Snippet.number(w -> w[0] / w[1]).faults(INT, LEAST, -1).faults("it divides by zero", 1, 0);
        Snippet.number(w -> -w[0]).faults(INT, LEAST);
        Snippet.number(w -> w[0] << 4)
                .faults("a shift loses bits", 1 << 27)
                .wrapping()
                .isExactAt(MOST);
        Snippet.number(w -> w[0] >>> 1).faults(">>> is applied to a negative number", -1);
    }

    @Test
    void aLongACounterAndAnExactMethodNeverWrap() {
        Snippet sum = Snippet.wide(w -> Long.MAX_VALUE - 5 + w[0]).wrapping().isExactAt(5);
        assertEquals(LONG, sum.reading().faults().get(0).words());
        Snippet.number(w -> {
                    int k = w[0];
                    k += 3;
                    return k;
                })
                .wrapping()
                .isExactAt(MOST - 3)
                .faults(INT, MOST - 2);
        Snippet.number(w -> Math.addExact(w[0], 1)).wrapping().faults(INT, MOST);
        Snippet.number(w -> Integer.sum(w[0], 1)).wrapping().isExactAt(MOST);
    }

    @Test
    void aCastThatChangesTheNumberIsAFault() {
        Snippet.number(w -> (byte) w[0])
                .isExactAt(127)
                .isExactAt(-128)
                .faults("a cast to byte changes the number", 128)
                .wrapping()
                .isExactAt(-129);
        Snippet.number(w -> (short) w[0])
                .isExactAt(-32_768)
                .faults("a cast to short changes the number", -32_769)
                .wrapping()
                .isExactAt(40_000);
        Snippet.number(w -> (char) w[0])
                .isExactAt(65_535)
                .faults("a cast to char changes the number", -1)
                .wrapping()
                .isExactAt(-1);
        Snippet.number(w -> (int) (w[0] + 1L))
                .faults("a cast to int changes the number", MOST)
                .wrapping()
                .isExactAt(MOST);
        Snippet.number(w -> w[0] / 2 + 1).wrapping().reads("[w0 / 2 + 1]");
    }

    @Test
    void aSideEffectHappensWhereJavaHasIt() {
        Snippet.row(w -> {
                    int k = 0;
                    w[k++] += w[k] = w[k++] * 2;
                    w[k] = w[0]-- - --w[1] + k;
                    return w;
                })
                .isExact();
        Snippet.wide(w -> {
                    long[] v = {w[0], 1};
                    long a;
                    long b = a = v[1]++;
                    Math.max(a, b);
                    return (v[0] += a) + b * v[1];
                })
                .isExact();
    }

    @Test
    void theJdksMethodsOnNumbersAreRead() {
        Snippet.row(w -> new int[] {
                    Math.min(w[0], w[1]),
                    Integer.max(w[0], w[1]),
                    Math.floorMod(w[0], w[1]),
                    Math.floorDiv(w[0], w[2]),
                    Math.abs(w[0]),
                    Integer.compare(w[0], w[1])
                })
                .isExact();
        Snippet.number(w -> {
                    Integer a = w[0];
                    Long b = (long) w[1];
                    Boolean c = a.equals(w[1]);
                    return (c ? 1 : 0) + (b.equals(1L) ? 2 : 0) + (b.equals(a) ? 4 : 0);
                })
                .isExact();
        Snippet.number(w -> Integer.reverse(w[0])).isRefused("Integer.reverse is not read");
        Snippet.number(w -> Integer.rotateLeft(w[0], 1)).isRefused("Integer.rotateLeft is not read");
    }

    @Test
    void floatingPointAndStringsAreRefused() {
        String why = "floating point is not read";
        Snippet.number(w -> (int) (w[0] * 0.5)).isRefused(why);
        Snippet.number(w -> (int) (2.5 * w[0])).isRefused(why);
        Snippet.number(w -> (int) (2.5f * w[0])).isRefused(why);
        Snippet.number(w -> (int) Math.random()).isRefused(why);
        Snippet.number(w -> new double[1].length).isRefused(why);
        Snippet.number(w -> new float[1].length).isRefused(why);
        Snippet.number(w -> "four".length()).isRefused("String.length is not read");
        Snippet.truth(w -> Object.class == null).isRefused("this constant is not read");
    }

    @Test
    void aLongIsShiftedByAllItsBits() {
        Snippet.wide(w -> (long) w[0] >> 63).isExact();
        Snippet.truth(w -> -(w[0] & 1L) << 63 < 0).isExact();
    }
}
