package org.whowins.verify.claims.tree;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import org.whowins.splay.Layout;
import org.whowins.splay.SplaySequence;
import org.whowins.splay.TreeView;

/** A copy of a tree's storage, which may be in any state. Node 0 is nil. */
record Snapshot(int root, int length, int[] cells, int[] spares) {
    static Snapshot of(SplaySequence tree) {
        return new Snapshot(TreeView.root(tree), tree.length(), TreeView.cells(tree), TreeView.spares(tree));
    }

    /** How many nodes have been handed out, nil included. */
    int used() {
        return cells.length / 8;
    }

    int read(int node, int field) {
        return cells[8 * node + field];
    }

    int ofLeft(int node, int field) {
        return read(read(node, Layout.LEFT), field);
    }

    int ofRight(int node, int field) {
        return read(read(node, Layout.RIGHT), field);
    }

    /** The nodes under the root, from left to right. Absent if a link leads to no node, or to one met before. */
    Optional<int[]> inOrder() {
        boolean[] met = new boolean[used()];
        int[] nodes = new int[used()];
        int count = 0;
        Deque<Integer> above = new ArrayDeque<>();
        int node = root;
        while (node != 0 || !above.isEmpty()) {
            if (node == 0) {
                nodes[count] = above.pop();
                node = read(nodes[count++], Layout.RIGHT);
            } else if (node < 0 || node >= used() || met[node]) {
                return Optional.empty();
            } else {
                met[node] = true;
                above.push(node);
                node = read(node, Layout.LEFT);
            }
        }
        return Optional.of(Arrays.copyOf(nodes, count));
    }
}
