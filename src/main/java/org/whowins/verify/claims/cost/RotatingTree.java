package org.whowins.verify.claims.cost;

import org.whowins.splay.SplaySequence;

/** A tree whose edits return how many rotations they made. Its shape depends on the ranks alone, not the weights. */
interface RotatingTree {
    long change(int rank);

    long insert(int rank);

    long delete(int rank);

    /** The product's tree, freshly built. */
    static RotatingTree splay(int length) {
        SplaySequence tree = new SplaySequence(new int[length], length);
        return new RotatingTree() {
            private long counted = tree.rotations();

            @Override
            public long change(int rank) {
                tree.set(rank, 0);
                return sinceLastEdit();
            }

            @Override
            public long insert(int rank) {
                tree.insert(rank, 0);
                return sinceLastEdit();
            }

            @Override
            public long delete(int rank) {
                tree.remove(rank);
                return sinceLastEdit();
            }

            private long sinceLastEdit() {
                long before = counted;
                counted = tree.rotations();
                return counted - before;
            }
        };
    }
}
