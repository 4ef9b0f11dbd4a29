package org.whowins.verify.claims.cost;

/**
 * Edits a tree, and keeps the rotations it has made beside the rotations that the bound allows so far. The allowances
 * are those of spec/amortized-bound.md.
 */
final class Ledger {
    /** The allowance that the potential of a balanced tree needs, for each of its nodes. */
    private static final int BUILD_ALLOWANCE = 2;

    private final RotatingTree tree;
    int length;
    int edits;
    long rotations;
    long costliestEdit;
    double allowed;

    Ledger(RotatingTree tree, int length) {
        this.tree = tree;
        this.length = length;
        this.allowed = (double) BUILD_ALLOWANCE * length;
    }

    static double log2(int n) {
        return Math.log(n) / Math.log(2);
    }

    void change(int rank) {
        enter(tree.change(rank), 3 * log2(length) + 1);
    }

    void insert(int rank) {
        length++;
        enter(tree.insert(rank), 4 * log2(length) + 1);
    }

    void delete(int rank) {
        enter(tree.delete(rank), 6 * log2(length) + 2);
        length--;
    }

    private void enter(long cost, double allowance) {
        edits++;
        rotations += cost;
        costliestEdit = Math.max(costliestEdit, cost);
        allowed += allowance;
    }

    /** The bound holds after every edit, not only the last, because the potential is never negative. */
    boolean withinBound() {
        return rotations <= allowed;
    }
}
