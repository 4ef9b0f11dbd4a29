package org.whowins.verify.claims.cost;

import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Ways to edit a cycle of up to n edges, each hard for some kind of self-adjusting tree. */
enum EditPattern {
    /** The first pass leaves a path. A tree that only rotates to the root then pays about n for each edit. */
    SWEEP("change every rank in order"),
    /** Every append pushes the whole tree one level down for nothing, away from the next deletion. */
    QUEUE("delete the first, append"),
    /** Starts with no allowance for a build, and its first deletion lies n / 2 deep. */
    PATH("append n, delete from the middle"),
    /** Each rank is far from all recent ones, which costs every binary search tree of the order of log n. */
    BIT_REVERSAL("change ranks in bit-reversed order"),
    RANDOM("delete and insert at random");

    static final int LEAST_EDITS = 100_000;

    private final String description;

    EditPattern(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    /** Runs the pattern, and stops at the first edit past the bound: a tree that breaks it may be quadratic. */
    Ledger run(IntFunction<RotatingTree> build, int n, long seed) {
        Ledger ledger = new Ledger(build.apply(startLength(n)), startLength(n));
        SplittableRandom random = new SplittableRandom(seed);
        for (int step = 0; step < edits(n) && ledger.withinBound(); step++) {
            edit(ledger, n, step, random);
        }
        return ledger;
    }

    int startLength(int n) {
        return this == PATH ? 0 : n;
    }

    /** A pattern that deforms the whole tree needs n edits to do so, and n more to profit by it. */
    int edits(int n) {
        return this == BIT_REVERSAL || this == RANDOM ? LEAST_EDITS : Math.max(2 * n, LEAST_EDITS);
    }

    private void edit(Ledger ledger, int n, int step, SplittableRandom random) {
        if (this == SWEEP || this == BIT_REVERSAL) {
            ledger.change(
                    this == SWEEP
                            ? step % n
                            : (int) (Integer.toUnsignedLong(Integer.reverse(step)) * n >>> Integer.SIZE));
        } else if (this == PATH ? step / n % 2 == 0 : step % 2 == 1) {
            ledger.insert(this == RANDOM ? random.nextInt(n) : ledger.length);
        } else {
            ledger.delete(this == RANDOM ? random.nextInt(n) : this == PATH ? ledger.length / 2 : 0);
        }
    }
}
