package org.whowins.splay;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.whowins.verify.claims.tree.TreeInvariants;

class SplaySequenceTest {
    private static final int[] VALUES = {Integer.MIN_VALUE, -1, 0, 1, 2, Integer.MAX_VALUE};

    private static SplaySequence counting(int length) {
        return new SplaySequence(IntStream.range(0, length).toArray(), length);
    }

    /** Appending splays nothing, so the first element is at the bottom of a path down the left. */
    private static SplaySequence path(int length) {
        SplaySequence tree = counting(0);
        IntStream.range(0, length).forEach(rank -> tree.insert(rank, rank));
        return tree;
    }

    private static String shape(SplaySequence tree) {
        return shape(TreeView.cells(tree), TreeView.root(tree));
    }

    private static String shape(int[] cells, int x) {
        if (x == 0) {
            return ".";
        }
        String own = String.valueOf(cells[8 * x + Layout.WEIGHT]);
        return cells[8 * x + Layout.SIZE] == 1
                ? own
                : "(" + shape(cells, cells[8 * x + Layout.LEFT]) + " " + own + " "
                        + shape(cells, cells[8 * x + Layout.RIGHT]) + ")";
    }

    private static int height(int[] cells, int x) {
        return x == 0
                ? 0
                : 1 + Math.max(height(cells, cells[8 * x + Layout.LEFT]), height(cells, cells[8 * x + Layout.RIGHT]));
    }

    private static List<Long> steps(SplaySequence tree) {
        return List.of(tree.zigs(), tree.zigZigs(), tree.zigZags(), tree.rotations());
    }

    private static void assertMatches(List<Integer> list, SplaySequence tree) {
        assertEquals(Optional.empty(), TreeInvariants.firstBroken(tree, list));
        assertEquals(list.size(), tree.length());
        if (!list.isEmpty()) {
            Integer least = Collections.min(list);
            assertEquals(
                    List.of(least, list.indexOf(least), list.lastIndexOf(least)),
                    List.of(tree.minimum(), tree.firstMinimum(), tree.lastMinimum()));
        }
    }

    @Property(tries = 120, seed = "1")
    void randomEditsWithTiesAndExtremeValuesMatchAList(
            @ForAll @IntRange(max = 5) int least, @ForAll @IntRange(max = 19) int length, @ForAll Random random) {

        int[] start =
                random.ints(length, least, VALUES.length).map(i -> VALUES[i]).toArray();
        List<Integer> list = new ArrayList<>(IntStream.of(start).boxed().toList());
        SplaySequence tree = new SplaySequence(start, start.length);
        for (int edit = 0; edit < 60; edit++) {
            assertMatches(list, tree);
            int value = VALUES[random.nextInt(least, VALUES.length)];
            int rank = random.nextInt(list.size() + 1);
            switch (rank == list.size() ? 0 : random.nextInt(4)) {
                case 0 -> {
                    tree.insert(rank, value);
                    list.add(rank, value);
                }
                case 1 -> {
                    tree.set(rank, value);
                    list.set(rank, value);
                }
                case 2 -> {
                    tree.remove(rank);
                    list.remove(rank);
                }
                default -> assertEquals(list.get(rank), tree.get(rank));
            }
        }
    }

    @Test
    void aNewTreeIsAtMostOneLevelTallerThanAnyMustBe() {
        for (int length = 1; length <= 300; length++) {
            SplaySequence tree = counting(length);
            int least = Integer.SIZE - Integer.numberOfLeadingZeros(length);
            assertTrue(height(TreeView.cells(tree), TreeView.root(tree)) <= least + 1, "length " + length);
            assertEquals(0, tree.rotations());
        }
    }

    @Test
    void aNewTreeHasThePotentialThatTheAmortizedBoundAllows() {
        for (int length = 1; length <= 300; length++) {
            int[] cells = TreeView.cells(counting(length));
            double potential = IntStream.rangeClosed(1, length)
                    .mapToDouble(x -> Math.log(cells[8 * x + Layout.SIZE]) / Math.log(2))
                    .sum();
            assertTrue(potential <= 2 * length, "length " + length);
        }
    }

    @Test
    void onlyTheFirstValuesAreTakenAndTheArrayIsNotKept() {
        int[] values = {4, 3, 1};
        SplaySequence tree = new SplaySequence(values, 2);
        values[0] = 0;
        tree.set(1, 6);
        assertMatches(List.of(4, 6), tree);
        assertArrayEquals(new int[] {0, 3, 1}, values);
    }

    @Test
    void eachStepGivesTheTextbookShapeAndIsCounted() {
        SplaySequence tree = path(5);
        assertEquals("((((0 1 .) 2 .) 3 .) 4 .)", shape(tree));
        tree.get(0);
        assertEquals("(. 0 ((. 1 2) 3 4))", shape(tree));
        assertEquals(List.of(0L, 2L, 0L, 4L), steps(tree));
        tree.get(2);
        assertEquals("((. 0 1) 2 (. 3 4))", shape(tree));
        assertEquals(List.of(1L, 2L, 1L, 7L), steps(tree));
        tree.get(4);
        assertEquals("((((. 0 1) 2 .) 3 .) 4 .)", shape(tree));
        assertEquals(List.of(1L, 3L, 1L, 9L), steps(tree));
    }

    @Test
    void removedNodesAreReusedSoStorageFollowsTheLiveElements() {
        SplaySequence tree = counting(10);
        int cells = TreeView.cells(tree).length;
        for (int edit = 0; edit < 1000; edit++) {
            tree.remove(edit % 10);
            tree.insert(edit % 7, edit);
        }
        assertEquals(cells, TreeView.cells(tree).length);
    }

    @Test
    void storageStartsAnEighthLargerAndGrowsByHalfOnlyWhenFull() {
        SplaySequence tree = counting(80);
        IntStream.range(0, 10).forEach(rank -> tree.insert(rank, 0));
        assertEquals(91, tree.capacity);
        tree.insert(0, 0);
        assertEquals(137, tree.capacity);
    }

    @Test
    void aVeryDeepTreeNeedsNoStack() {
        SplaySequence tree = path(200_000);
        assertEquals(0, tree.get(0));
        assertEquals(199_999, tree.rotations());
    }

    @Test
    void aBadArgumentIsRefusedAndChangesNothing() {
        SplaySequence tree = counting(3);
        SplaySequence empty = counting(0);
        List<Executable> calls = List.of(
                () -> tree.get(-1),
                () -> tree.get(3),
                () -> tree.set(-1, 0),
                () -> tree.set(3, 0),
                () -> tree.insert(-1, 0),
                () -> tree.insert(4, 0),
                () -> tree.remove(-1),
                () -> tree.remove(3),
                empty::minimum,
                empty::firstMinimum,
                empty::lastMinimum,
                () -> new SplaySequence(new int[2], -1),
                () -> new SplaySequence(new int[2], 3));
        calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
        assertMatches(List.of(0, 1, 2), tree);
        assertMatches(List.of(), empty);
    }

    /** A tree that is really full takes 10 GB, so this one only says that it is. */
    @Test
    void aFullSequenceRefusesAnInsertion() {
        SplaySequence tree = counting(1);
        tree.length = Layout.MAX_LENGTH;
        assertThrows(IllegalArgumentException.class, () -> tree.insert(0, 0));
    }

    @Test
    void aCountOfStepsStopsAtItsLimit() {
        SplaySequence tree = path(2);
        tree.zigs = Layout.MOST_STEPS;
        tree.get(0);
        assertEquals(Layout.MOST_STEPS, tree.zigs());
    }
}
