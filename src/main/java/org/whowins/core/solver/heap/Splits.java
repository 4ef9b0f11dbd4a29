package org.whowins.core.solver.heap;

/** The moves that leave two heaps of this total, the smaller of which is from 1 to {@code lastPart}. */
record Splits(int total, int lastPart) {
    static Splits all(int total) {
        return new Splits(total, total / 2);
    }

    static Splits unequal(int total) {
        return new Splits(total, total < 1 ? 0 : (total - 1) / 2);
    }

    int[] at(int part) {
        return new int[] {part, total - part};
    }

    boolean isEmpty() {
        return lastPart < 1;
    }
}
