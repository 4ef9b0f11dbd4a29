package org.whowins.tools.discover;

import java.util.function.IntPredicate;

/** A set of the examples of a sample, which has at most 256. */
record Bits(long a, long b, long c, long d) {
    static final int MOST = 256;

    static Bits of(int count, IntPredicate member) {
        long[] words = new long[4];
        for (int at = 0; at < count; at++) {
            words[at >> 6] |= member.test(at) ? 1L << at : 0;
        }
        return new Bits(words[0], words[1], words[2], words[3]);
    }

    Bits and(Bits other) {
        return new Bits(a & other.a, b & other.b, c & other.c, d & other.d);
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
        long mix = 0x9E3779B97F4A7C15L;
        return (int) (((((a ^ a >>> 29) * mix + b) * mix ^ b >>> 31) + c * mix + (d ^ d >>> 33)) * mix >>> 32);
    }
}
