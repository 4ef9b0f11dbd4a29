package org.whowins.core.model.row;

import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/**
 * A number that sums up a row. The code here is what runs and what the prover reads; {@link #java} is the same for a rule that
 * is pasted elsewhere.
 */
public enum Statistic {
    LENGTH("how many numbers there are", "@.length"),
    SUM("their sum", "Arrays.stream(@).asLongStream().sum()"),
    MIN("the least of them", "Arrays.stream(@).min().getAsInt()"),
    MAX("the greatest of them", "Arrays.stream(@).max().getAsInt()"),
    XOR("their bitwise exclusive or", "Arrays.stream(@).reduce(0, (p_, q_) -> p_ ^ q_)"),
    GCD(
            "their greatest common divisor",
            "Arrays.stream(@).mapToObj(java.math.BigInteger::valueOf).reduce(java.math.BigInteger.ZERO, java.math.BigInteger::gcd).intValue()"),
    ODD("how many of them are odd", "Arrays.stream(@).map(p_ -> p_ & 1).sum()"),
    BEFORE_LEAST(
            "how many numbers stand before the first least one",
            "IntStream.range(0, @.length).reduce(0, (p_, q_) -> @[q_] < @[p_] ? q_ : p_)"),
    AFTER_LEAST(
            "how many numbers stand after the last least one",
            "@.length - 1 - IntStream.range(0, @.length).reduce(0, (p_, q_) -> @[q_] <= @[p_] ? q_ : p_)");

    private final String meaning;
    private final String java;

    Statistic(String meaning, String java) {
        this.meaning = meaning;
        this.java = java;
    }

    public String meaning() {
        return meaning;
    }

    /** An expression on an array of this name. */
    public String java(String array) {
        return java.replace("@", array);
    }

    public boolean dependsOnOrder() {
        return this == BEFORE_LEAST || this == AFTER_LEAST;
    }

    public long of(int[] row) {
        return switch (this) {
            case LENGTH -> row.length;
            case SUM -> sum(row);
            case MIN -> min(row);
            case MAX -> max(row);
            case XOR -> xor(row);
            case GCD -> gcd(row);
            case ODD -> odd(row);
            case BEFORE_LEAST -> beforeLeast(row);
            case AFTER_LEAST -> afterLeast(row);
        };
    }

    private static long sum(int[] row) {
        long sum = 0;
        for (int number : row) {
            sum += number;
        }
        return sum;
    }

    private static int min(int[] row) {
        int least = Integer.MAX_VALUE;
        for (int number : row) {
            least = Math.min(least, number);
        }
        return least;
    }

    private static int max(int[] row) {
        int greatest = Integer.MIN_VALUE;
        for (int number : row) {
            greatest = Math.max(greatest, number);
        }
        return greatest;
    }

    private static int xor(int[] row) {
        int xor = 0;
        for (int number : row) {
            xor ^= number;
        }
        return xor;
    }

    private static long gcd(int[] row) {
        long gcd = 0;
        for (int number : row) {
            gcd = gcd(gcd, Math.abs((long) number));
        }
        return gcd;
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    private static int odd(int[] row) {
        int odd = 0;
        for (int number : row) {
            odd += number & 1;
        }
        return odd;
    }

    private static int beforeLeast(int[] row) {
        int least = min(row);
        int before = 0;
        while (before < row.length && row[before] != least) {
            before++;
        }
        return before;
    }

    private static int afterLeast(int[] row) {
        int least = min(row);
        int after = 0;
        while (after < row.length && row[row.length - 1 - after] != least) {
            after++;
        }
        return after;
    }

    /** Bounds on its values over some rows, whose greatest length must be modest. */
    public LongSummaryStatistics range(RowSpace rows) {
        long low = rows.low();
        long high = rows.high();
        LongStream ends =
                switch (this) {
                    case LENGTH -> LongStream.of(rows.fewest(), rows.most());
                    case SUM -> LongStream.of(low, high, low * rows.most(), high * rows.most());
                    case MIN, MAX -> LongStream.of(low, high);
                    case XOR ->
                        low < 0
                                ? LongStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE)
                                : LongStream.of(0, 2 * Long.highestOneBit(Math.max(1, high)) - 1);
                    case GCD -> LongStream.of(low > 0 ? 1 : 0, Math.max(-low, high));
                    case ODD, BEFORE_LEAST, AFTER_LEAST -> LongStream.of(0, rows.most());
                };
        return ends.summaryStatistics();
    }
}
