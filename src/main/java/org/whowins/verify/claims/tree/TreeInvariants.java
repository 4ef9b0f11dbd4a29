package org.whowins.verify.claims.tree;

import static org.whowins.splay.Layout.AFTER;
import static org.whowins.splay.Layout.BEFORE;
import static org.whowins.splay.Layout.MIN;
import static org.whowins.splay.Layout.SIZE;
import static org.whowins.splay.Layout.WEIGHT;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.whowins.splay.SplaySequence;

/** One checker for each named invariant of the tree. A plain list stands in for the ghost sequence. */
public final class TreeInvariants {
    private record Invariant(String name, Predicate<TreeInvariants> holds) {}

    /** Each may take those before it for granted. */
    private static final List<Invariant> ALL = List.of(
            new Invariant("nilIsEmpty", TreeInvariants::nilIsEmpty),
            new Invariant("sizesAddUp", check -> check.everyNode(check::sizesAddUp)),
            new Invariant("rootSpansAll", TreeInvariants::rootSpansAll),
            new Invariant("noNodeIsLost", TreeInvariants::noNodeIsLost),
            new Invariant("sparesAreFree", TreeInvariants::sparesAreFree),
            new Invariant("holdsItsElement", TreeInvariants::holdsItsElement),
            new Invariant("ranksInRange", check -> check.everyNode(check::ranksInRange)),
            new Invariant("minIsLeast", check -> check.everyNode(check::minIsLeast)),
            new Invariant("beforeFirstMinimum", check -> check.everyNode(check::beforeFirstMinimum)),
            new Invariant("afterLastMinimum", check -> check.everyNode(check::afterLastMinimum)));

    private final Snapshot tree;
    private final int[] nodes;
    private final List<Integer> sequence;

    private TreeInvariants(Snapshot tree, int[] nodes, List<Integer> sequence) {
        this.tree = tree;
        this.nodes = nodes;
        this.sequence = sequence;
    }

    /** Names the first invariant that the tree breaks. It takes linear time, and does not splay. */
    public static Optional<String> firstBroken(SplaySequence tree, List<Integer> sequence) {
        return firstBroken(Snapshot.of(tree), sequence);
    }

    static Optional<String> firstBroken(Snapshot tree, List<Integer> sequence) {
        Optional<int[]> nodes = tree.inOrder();
        if (nodes.isEmpty()) {
            // Children can be given adjoining runs of ranks exactly when the links form a tree.
            return Optional.of("childrenAdjoin");
        }
        TreeInvariants check = new TreeInvariants(tree, nodes.get(), sequence);
        for (Invariant invariant : ALL) {
            if (!invariant.holds().test(check)) {
                return Optional.of(invariant.name());
            }
        }
        return Optional.empty();
    }

    private boolean everyNode(IntPredicate holds) {
        for (int node : nodes) {
            if (!holds.test(node)) {
                return false;
            }
        }
        return true;
    }

    private boolean nilIsEmpty() {
        return tree.read(0, SIZE) == 0
                && tree.read(0, MIN) == Integer.MAX_VALUE
                && tree.read(0, BEFORE) == 0
                && tree.read(0, AFTER) == 0;
    }

    private boolean sizesAddUp(int x) {
        return tree.read(x, SIZE) == tree.ofLeft(x, SIZE) + 1 + tree.ofRight(x, SIZE);
    }

    private boolean rootSpansAll() {
        return tree.read(tree.root(), SIZE) == tree.length() && tree.length() == sequence.size();
    }

    private boolean noNodeIsLost() {
        return tree.length() + tree.spares().length + 1 == tree.used();
    }

    private boolean sparesAreFree() {
        boolean[] taken = new boolean[tree.used()];
        for (int node : nodes) {
            taken[node] = true;
        }
        for (int node : tree.spares()) {
            if (node <= 0 || node >= taken.length || taken[node]) {
                return false;
            }
            taken[node] = true;
        }
        return true;
    }

    private boolean holdsItsElement() {
        for (int rank = 0; rank < nodes.length; rank++) {
            if (tree.read(nodes[rank], WEIGHT) != sequence.get(rank)) {
                return false;
            }
        }
        return true;
    }

    private boolean ranksInRange(int x) {
        return Math.min(tree.read(x, BEFORE), tree.read(x, AFTER)) >= 0
                && Math.max(tree.read(x, BEFORE), tree.read(x, AFTER)) < tree.read(x, SIZE);
    }

    private boolean minIsLeast(int x) {
        return tree.read(x, MIN) == Math.min(tree.read(x, WEIGHT), Math.min(tree.ofLeft(x, MIN), tree.ofRight(x, MIN)));
    }

    private boolean beforeFirstMinimum(int x) {
        if (tree.ofLeft(x, MIN) == tree.read(x, MIN)) {
            return tree.read(x, BEFORE) == tree.ofLeft(x, BEFORE);
        }
        int further = tree.read(x, WEIGHT) == tree.read(x, MIN) ? 0 : 1 + tree.ofRight(x, BEFORE);
        return tree.read(x, BEFORE) == tree.ofLeft(x, SIZE) + further;
    }

    private boolean afterLastMinimum(int x) {
        if (tree.ofRight(x, MIN) == tree.read(x, MIN)) {
            return tree.read(x, AFTER) == tree.ofRight(x, AFTER);
        }
        int further = tree.read(x, WEIGHT) == tree.read(x, MIN) ? 0 : 1 + tree.ofLeft(x, AFTER);
        return tree.read(x, AFTER) == tree.ofRight(x, SIZE) + further;
    }
}
