package org.whowins.tools.user.bytecode;

/** Methods of {@link Math}, {@link Integer} and {@link Long}, as plain Java. */
final class NumberModels {
    private NumberModels() {}

    @Models("Math.abs(int)")
    static int abs(int number) {
        return Math.max(number, -number);
    }

    @Models("Math.abs(long)")
    static long abs(long number) {
        return Math.max(number, -number);
    }

    @Models({"Integer.compare(int,int)"})
    static int compare(int a, int b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    @Models("Long.compare(long,long)")
    static int compare(long a, long b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    @Models("Integer.signum(int)")
    static int signum(int number) {
        return compare(number, 0);
    }

    @Models("Math.toIntExact(long)")
    static int toIntExact(long number) {
        if (number < Integer.MIN_VALUE || number > Integer.MAX_VALUE) {
            throw new ArithmeticException();
        }
        return (int) number;
    }

    @Models("Integer.bitCount(int)")
    static int bitCount(int number) {
        int ones = 0;
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            ones += number >> bit & 1;
        }
        return ones;
    }

    @Models("Integer.lowestOneBit(int)")
    static int lowestOneBit(int number) {
        return (int) (number & -(long) number);
    }

    @Models("Integer.highestOneBit(int)")
    static int highestOneBit(int number) {
        int highest = number < 0 ? Integer.MIN_VALUE : 0;
        for (int bit = 0; bit < Integer.SIZE - 1; bit++) {
            highest = number >= 1 << bit ? 1 << bit : highest;
        }
        return highest;
    }

    @Models("Integer.numberOfLeadingZeros(int)")
    static int numberOfLeadingZeros(int number) {
        int zeros = number < 0 ? 0 : Integer.SIZE;
        for (int bit = 0; bit < Integer.SIZE - 1; bit++) {
            zeros = number >= 1 << bit ? Integer.SIZE - 1 - bit : zeros;
        }
        return zeros;
    }

    @Models("Integer.numberOfTrailingZeros(int)")
    static int numberOfTrailingZeros(int number) {
        int zeros = Integer.SIZE;
        for (int bit = Integer.SIZE - 1; bit >= 0; bit--) {
            zeros = (number >> bit & 1) == 1 ? bit : zeros;
        }
        return zeros;
    }
}
