package org.whowins.tools.discover.fit;

import java.util.function.IntPredicate;

/** A set of the examples of a sample, which has at most 256. */
record Bits(long a, long b, long c, long d) {
    static final int MOST = 256;

    /** The multiplier of Fibonacci hashing. */
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    static Bits of(int count, IntPredicate member) {
        long[] words = new long[4];
        for (int at = 0; at < count; at++) {
            words[at >> 6] |= member.test(at) ? 1L << at : 0;
        }
        return new Bits(words[0], words[1], words[2], words[3]);
    }

    /** Where the first values are below the second. It has no branch, since the search does little else. */
    static Bits below(int[] x, int[] y) {
        return new Bits(below(x, y, 0), below(x, y, Long.SIZE), below(x, y, 2 * Long.SIZE), below(x, y, 3 * Long.SIZE));
    }

    private static long below(int[] x, int[] y, int from) {
        long word = 0;
        for (int at = Math.min(x.length, from + Long.SIZE) - 1; at >= from; at--) {
            word = word << 1 | (x[at] - y[at]) >>> (Integer.SIZE - 1);
        }
        return word;
    }

    boolean isEmpty() {
        return (a | b | c | d) == 0;
    }

    Bits and(Bits other) {
        return new Bits(a & other.a, b & other.b, c & other.c, d & other.d);
    }

    Bits or(Bits other) {
        return new Bits(a | other.a, b | other.b, c | other.c, d | other.d);
    }

    Bits minus(Bits other) {
        return new Bits(a & ~other.a, b & ~other.b, c & ~other.c, d & ~other.d);
    }

    Bits xor(Bits other) {
        return new Bits(a ^ other.a, b ^ other.b, c ^ other.c, d ^ other.d);
    }

    boolean covers(Bits other) {
        return (~a & other.a | ~b & other.b | ~c & other.c | ~d & other.d) == 0;
    }

    int size() {
        return Long.bitCount(a) + Long.bitCount(b) + Long.bitCount(c) + Long.bitCount(d);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bits same && (a ^ same.a | b ^ same.b | c ^ same.c | d ^ same.d) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(mixed(mixed(mixed(mixed(0, a), b), c), d) * GOLDEN >>> Integer.SIZE);
    }

    /** The hash of a sequence that has grown by a value. */
    static long mixed(long hash, long value) {
        return (hash ^ hash >>> (Integer.SIZE - 1)) * GOLDEN + value + 1;
    }
}
