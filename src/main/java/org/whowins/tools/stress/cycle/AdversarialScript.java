package org.whowins.tools.stress.cycle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.splay.SplaySequence;

/** Scripts that each press on one weakness of a program: its array sizes, its tree's balance, its ties, its speed. */
enum AdversarialScript {
    RANDOM(now -> now.edit(now.anyKind(), now.random.nextInt(now.length() + 1) + 1)),
    /** The longest cycle, and the most nodes, that the limits allow. */
    APPEND(now -> now.edit(Edit.Kind.INSERT, now.length() + 1)),
    PREPEND(now -> now.edit(Edit.Kind.INSERT, 1)),
    /** One block of a blocked list takes every insertion. */
    INSERT_IN_THE_MIDDLE(now -> now.edit(Edit.Kind.INSERT, now.length() / 2 + 1)),
    DELETE_ALL(now -> now.edit(Edit.Kind.DELETE, now.random.nextInt(now.length() + 1))),
    QUEUE(now -> now.step % 2 == 0 ? now.edit(Edit.Kind.DELETE, 1) : now.edit(Edit.Kind.INSERT, now.length() + 1)),
    /** Two passes over half the ranks. The first leaves a path, and a tree that only rotates to the root stays one. */
    SWEEP(now -> now.edit(Edit.Kind.CHANGE, 1 + now.step % Math.max(1, now.length() / 2))),
    /** A path from an empty start, and then a visit to its far end: deep for a recursive tree. */
    PATH(now -> now.step < now.steps - now.steps / 10
            ? now.edit(Edit.Kind.INSERT, now.length() + 1)
            : now.edit(Edit.Kind.DELETE, now.step % 2 == 0 ? 1 : now.length() / 2)),
    BOTH_ENDS(now -> now.edit(now.anyKind(), now.step % 2 == 0 ? 1 : now.length() + 1)),
    /** Every edit is at the first or the last minimum, so that a stale summary shows at once. */
    HUNT_THE_MINIMUM(now -> now.edit(now.anyKind(), now.outerMinimum())),
    /** Nearly every weight is the heaviest, which a program may have taken for infinity. */
    TIED_AT_THE_TOP(HUNT_THE_MINIMUM.plan),
    TIED_AT_ZERO(BOTH_ENDS.plan),
    /** The cycle keeps running empty, while a program that never frees a node fills up. */
    NEARLY_EMPTY(now ->
            now.edit(now.length() > 6 ? Edit.Kind.DELETE : now.anyKind(), now.random.nextInt(now.length() + 1) + 1));

    private interface Plan {
        Edit next(State now);
    }

    private final Plan plan;

    AdversarialScript(Plan plan) {
        this.plan = plan;
    }

    /** {@code maxWeight} is at least 2. */
    EditScript script(Random random, int edges, int edits, int maxWeight) {
        int[] start = Cycles.ofLength(random, this == PATH || this == NEARLY_EMPTY ? 0 : edges, maxWeight)
                .toArray();
        if (this == TIED_AT_THE_TOP || this == TIED_AT_ZERO) {
            Arrays.fill(start, this == TIED_AT_ZERO ? 0 : maxWeight);
        }
        State now = new State(random, start, edits, maxWeight);
        List<Edit> script = new ArrayList<>();
        while (now.step < edits) {
            script.add(plan.next(now));
            now.step++;
        }
        return new EditScript(Cycle.of(start), script);
    }

    /** The cycle as the edits so far have left it. */
    private static final class State {
        final Random random;
        final int steps;
        int step;
        private final SplaySequence weights;
        private final int maxWeight;
        private final int startMinimum;

        State(Random random, int[] start, int steps, int maxWeight) {
            this.random = random;
            this.steps = steps;
            this.maxWeight = maxWeight;
            weights = new SplaySequence(start, start.length);
            startMinimum = start.length == 0 ? maxWeight / 2 : weights.minimum();
        }

        int length() {
            return weights.length();
        }

        Edit.Kind anyKind() {
            return Edit.Kind.values()[random.nextInt(3)];
        }

        int outerMinimum() {
            return length() == 0 ? 1 : 1 + (random.nextBoolean() ? weights.firstMinimum() : weights.lastMinimum());
        }

        /** Makes the nearest edit that fits. */
        Edit edit(Edit.Kind wanted, int wantedRank) {
            Edit.Kind kind = length() == 0 ? Edit.Kind.INSERT : wanted;
            int rank = Math.max(1, Math.min(wantedRank, kind.lastRank(length())));
            int weight = kind == Edit.Kind.DELETE ? 0 : weight();
            Edit edit = new Edit(kind, rank, weight);
            edit.applyTo(weights);
            return edit;
        }

        /** A floor sinks from the starting minimum to 0. Few weights lie on it, so the minima stay rare and keep moving. */
        private int weight() {
            if (length() <= 8) {
                return random.nextBoolean() ? random.nextInt(3) : maxWeight - random.nextInt(3);
            }
            int floor = (int) ((startMinimum + 1L) * (steps - 1 - step) / steps);
            boolean onTheFloor = floor == maxWeight || random.nextInt(Math.min(length(), 500)) < 2;
            if (onTheFloor) {
                return floor;
            }
            return startMinimum == maxWeight ? maxWeight : floor + 1 + random.nextInt(maxWeight - floor);
        }
    }
}
