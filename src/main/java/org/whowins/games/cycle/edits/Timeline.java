package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.whowins.core.shrink.Span;
import org.whowins.games.cycle.Cycle;

/**
 * A script seen by edges instead of ranks. Every edge that ever exists gets a slot, in clockwise order, and an edit
 * names a slot. When something is taken out, the later ranks are counted anew, so each edit still meets its own edge.
 * It does not use the splay tree, since that may be what is broken.
 */
public final class Timeline {
    private static final int CHUNK = 512;

    private final EditScript script;
    private final int[] startSlots;
    private final int[] editSlots;
    private final int slots;

    public Timeline(EditScript script) {
        this.script = script;
        int edges = script.start().length();
        List<Edit> edits = script.edits();
        // Edges are numbered from 1 as they appear, and linked clockwise from the head, 0. Deleted ones stay linked.
        int[] next = new int[edges + edits.size() + 1];
        List<List<Integer>> present = new ArrayList<>(List.of(new ArrayList<>(List.of(0))));
        for (int edge = 1; edge <= edges; edge++) {
            next[edge - 1] = edge;
            if (edge % CHUNK == 0) {
                present.add(new ArrayList<>());
            }
            present.get(present.size() - 1).add(edge);
        }
        int[] edited = new int[edits.size()];
        int born = edges;
        for (int index = 0; index < edited.length; index++) {
            Edit edit = edits.get(index);
            born += edit.kind() == Edit.Kind.INSERT ? 1 : 0;
            edited[index] = follow(edit, present, next, born);
        }
        slots = born;
        int[] slotOf = new int[born + 1];
        for (int edge = next[0], slot = 0; edge != 0; edge = next[edge]) {
            slotOf[edge] = slot++;
        }
        startSlots = Arrays.copyOfRange(slotOf, 1, edges + 1);
        editSlots = Arrays.stream(edited).map(edge -> slotOf[edge]).toArray();
    }

    EditScript script() {
        return script;
    }

    /** The number of edges that ever exist. */
    int slots() {
        return slots;
    }

    /** The script as if these edges had never existed. */
    EditScript withoutSlots(Span dropped) {
        return rebuild(dropped::contains, index -> false, index -> false);
    }

    /** The script without these edits, and without later edits of edges that they inserted. */
    public EditScript withoutEdits(Span dropped) {
        return rebuild(slot -> false, dropped::contains, index -> false);
    }

    /** The same for all edits of one kind. */
    EditScript withoutEdits(Edit.Kind dropped) {
        return rebuild(slot -> false, index -> script.edits().get(index).kind() == dropped, index -> false);
    }

    /** The script that starts from the cycle which the first edits leave. */
    public EditScript folded(int leading) {
        return rebuild(slot -> false, index -> false, index -> index < leading);
    }

    /** The script in which the edge that this edit inserts is there from the start. */
    EditScript hoisted(int insertion) {
        return rebuild(slot -> false, index -> false, index -> index == insertion);
    }

    /** Applies an edit to the chunks of edges present, and returns the edge that it concerns. */
    private static int follow(Edit edit, List<List<Integer>> present, int[] next, int newest) {
        int offset = edit.kind() == Edit.Kind.INSERT ? edit.rank() - 1 : edit.rank();
        int at = 0;
        while (offset >= present.get(at).size()) {
            offset -= present.get(at++).size();
        }
        List<Integer> chunk = present.get(at);
        if (edit.kind() != Edit.Kind.INSERT) {
            return edit.kind() == Edit.Kind.DELETE ? chunk.remove(offset) : chunk.get(offset);
        }
        next[newest] = next[chunk.get(offset)];
        next[chunk.get(offset)] = newest;
        chunk.add(offset + 1, newest);
        if (chunk.size() > 2 * CHUNK) {
            List<Integer> tail = chunk.subList(CHUNK, chunk.size());
            present.add(at + 1, new ArrayList<>(tail));
            tail.clear();
        }
        return newest;
    }

    private EditScript rebuild(IntPredicate droppedSlot, IntPredicate droppedEdit, IntPredicate foldedEdit) {
        Slots now = new Slots(slots);
        for (int edge = 0; edge < startSlots.length; edge++) {
            if (!droppedSlot.test(startSlots[edge])) {
                now.put(startSlots[edge], script.start().weights().get(edge));
            }
        }
        IntStream.range(0, editSlots.length)
                .filter(foldedEdit)
                .forEach(index -> now.apply(script.edits().get(index), editSlots[index]));
        Cycle start = now.cycle();
        List<Edit> kept = new ArrayList<>();
        for (int index = 0; index < editSlots.length; index++) {
            Edit edit = script.edits().get(index);
            int slot = editSlots[index];
            boolean fits = edit.kind() == Edit.Kind.INSERT || now.holds(slot);
            if (fits && !foldedEdit.test(index) && !droppedEdit.test(index) && !droppedSlot.test(slot)) {
                int rank = now.rank(slot);
                kept.add(rank == edit.rank() ? edit : new Edit(edit.kind(), rank, edit.weight()));
                now.apply(edit, slot);
            }
        }
        return new EditScript(start, kept);
    }

    /** The weight in each slot, with a Fenwick tree that counts the slots in use. */
    private static final class Slots {
        private static final int EMPTY = -1;

        private final int[] weights;
        private final int[] counts;

        Slots(int size) {
            weights = new int[size];
            counts = new int[size + 1];
            Arrays.fill(weights, EMPTY);
        }

        boolean holds(int slot) {
            return weights[slot] != EMPTY;
        }

        void apply(Edit edit, int slot) {
            put(slot, edit.kind() == Edit.Kind.DELETE ? EMPTY : edit.weight());
        }

        void put(int slot, int weight) {
            int change = (weight == EMPTY ? 0 : 1) - (holds(slot) ? 1 : 0);
            weights[slot] = weight;
            for (int node = slot + 1; node < counts.length; node += node & -node) {
                counts[node] += change;
            }
        }

        int rank(int slot) {
            int rank = 1;
            for (int node = slot; node > 0; node -= node & -node) {
                rank += counts[node];
            }
            return rank;
        }

        Cycle cycle() {
            return Cycle.of(
                    Arrays.stream(weights).filter(weight -> weight != EMPTY).toArray());
        }
    }
}
