package org.whowins.claims.cost;

import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Ways to edit a cycle of up to n edges, each hard for some kind of self-adjusting tree. */
enum EditPattern {
    /** The first pass leaves a path. A tree that only rotates to the root then pays about n for each edit. */
    SWEEP("change every rank in order") {
        @Override
        void edit(Ledger ledger, int n, int step, SplittableRandom random) {
            ledger.change(step % n);
        }
    },

    /** Every append pushes the whole tree one level down for nothing, away from the next deletion. */
    QUEUE("delete the first, append") {
        @Override
        void edit(Ledger ledger, int n, int step, SplittableRandom random) {
            if (step % 2 == 0) {
                ledger.delete(0);
            } else {
                ledger.insert(ledger.length());
            }
        }
    },

    /** Starts with no allowance for a build, and its first deletion lies n / 2 deep. */
    PATH("append n, delete from the middle") {
        @Override
        int startLength(int n) {
            return 0;
        }

        @Override
        void edit(Ledger ledger, int n, int step, SplittableRandom random) {
            if (step / n % 2 == 0) {
                ledger.insert(ledger.length());
            } else {
                ledger.delete(ledger.length() / 2);
            }
        }
    },

    /** Each rank is far from all recent ones, which costs every binary search tree of the order of log n. */
    BIT_REVERSAL("change ranks in bit-reversed order") {
        @Override
        int edits(int n) {
            return LEAST_EDITS;
        }

        @Override
        void edit(Ledger ledger, int n, int step, SplittableRandom random) {
            ledger.change((int) (Integer.toUnsignedLong(Integer.reverse(step)) * n >>> Integer.SIZE));
        }
    },

    RANDOM("delete and insert at random") {
        @Override
        int edits(int n) {
            return LEAST_EDITS;
        }

        @Override
        void edit(Ledger ledger, int n, int step, SplittableRandom random) {
            if (step % 2 == 0) {
                ledger.delete(random.nextInt(n));
            } else {
                ledger.insert(random.nextInt(n));
            }
        }
    };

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
        return n;
    }

    /** A pattern that deforms the whole tree needs n edits to do so, and n more to profit by it. */
    int edits(int n) {
        return Math.max(2 * n, LEAST_EDITS);
    }

    abstract void edit(Ledger ledger, int n, int step, SplittableRandom random);
}
