package org.whowins.verify.claims.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.whowins.splay.Layout.AFTER;
import static org.whowins.splay.Layout.BEFORE;
import static org.whowins.splay.Layout.LEFT;
import static org.whowins.splay.Layout.MIN;
import static org.whowins.splay.Layout.RIGHT;
import static org.whowins.splay.Layout.SIZE;
import static org.whowins.splay.Layout.WEIGHT;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.splay.SplaySequence;

/** Damages one cell of a sound tree at a time, and expects the invariant's name. */
class TreeInvariantsTest {
    private static final List<Integer> SEQUENCE = List.of(5, 2, 7, 2, 9);

    private final Snapshot sound = withTwoSpares();
    private final int root = sound.root();

    private static Snapshot withTwoSpares() {
        SplaySequence tree = new SplaySequence(new int[] {5, 2, 7, 2, 9, 0, 0}, 7);
        tree.remove(6);
        tree.remove(5);
        tree.get(2);
        return Snapshot.of(tree);
    }

    private static void assertBroken(String name, Snapshot tree) {
        assertEquals(Optional.of(name), TreeInvariants.firstBroken(tree, SEQUENCE));
    }

    private Snapshot with(int node, int field, int value) {
        int[] cells = sound.cells().clone();
        cells[8 * node + field] = value;
        return new Snapshot(root, sound.length(), cells, sound.spares());
    }

    private Snapshot withSpares(int... spares) {
        return new Snapshot(root, sound.length(), sound.cells(), spares);
    }

    @Test
    void aSoundTreeBreaksNone() {
        assertEquals(Optional.empty(), TreeInvariants.firstBroken(sound, SEQUENCE));
        assertEquals(Optional.empty(), TreeInvariants.firstBroken(new SplaySequence(new int[0], 0), List.of()));
    }

    @Test
    void linksThatFormNoTreeAreFoundWithoutHangingOrThrowing() {
        assertBroken("childrenAdjoin", with(root, LEFT, root));
        assertBroken("childrenAdjoin", with(root, RIGHT, sound.read(root, LEFT)));
        assertBroken("childrenAdjoin", with(root, RIGHT, sound.used()));
        assertBroken("childrenAdjoin", with(root, LEFT, -1));
    }

    @Test
    void everyFieldOfNilIsChecked() {
        for (int field : List.of(SIZE, MIN, BEFORE, AFTER)) {
            assertBroken("nilIsEmpty", with(0, field, 1));
        }
    }

    @Test
    void aWrongFieldBreaksItsOwnInvariantInAnyNode() {
        for (int node : sound.inOrder().orElseThrow()) {
            int size = sound.read(node, SIZE);
            assertBroken("sizesAddUp", with(node, SIZE, size + 1));
            assertBroken("holdsItsElement", with(node, WEIGHT, 8));
            assertBroken("minIsLeast", with(node, MIN, 1));
            assertBroken("ranksInRange", with(node, BEFORE, -1));
            assertBroken("ranksInRange", with(node, AFTER, size));
            if (size > 1) {
                assertBroken("beforeFirstMinimum", with(node, BEFORE, (sound.read(node, BEFORE) + 1) % size));
                assertBroken("afterLastMinimum", with(node, AFTER, (sound.read(node, AFTER) + 1) % size));
            }
        }
    }

    @Test
    void theRootMustHoldTheWholeSequence() {
        assertBroken("rootSpansAll", new Snapshot(sound.read(root, LEFT), 5, sound.cells(), sound.spares()));
        assertEquals(Optional.of("rootSpansAll"), TreeInvariants.firstBroken(sound, SEQUENCE.subList(0, 4)));
    }

    @Test
    void everyNodeIsInTheTreeOrSpareAndNeverBoth() {
        int spare = sound.spares()[0];
        assertBroken("noNodeIsLost", withSpares(spare));
        for (int other : List.of(spare, root, 0, sound.used())) {
            assertBroken("sparesAreFree", withSpares(spare, other));
        }
    }
}
