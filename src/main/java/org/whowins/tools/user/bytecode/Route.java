package org.whowins.tools.user.bytecode;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import org.whowins.core.smt.term.Truth;

/** The inputs on which a state is reached: a union of branches, kept so that the two sides of a test cancel when they meet. */
final class Route {
    static final Route ALL = new Route(Set.of());

    private record Branch(Route before, Truth test) {}

    private final Set<Branch> branches;
    private final Truth condition;

    private Route(Set<Branch> branches) {
        this.branches = branches;
        condition = branches.isEmpty()
                ? Truth.TRUE
                : Truth.any(branches.stream().map(branch -> branch.before.condition.and(branch.test)));
    }

    Truth condition() {
        return condition;
    }

    Route and(Truth test) {
        return new Route(Set.of(new Branch(this, test)));
    }

    /** The test, or a constant if this route has been through it already. */
    Truth settled(Truth test) {
        Truth opposite = test.not();
        for (Route route = this; route.branches.size() == 1; ) {
            Branch last = route.branches.iterator().next();
            if (last.test == test || last.test == opposite) {
                return Truth.of(last.test == test);
            }
            route = last.before;
        }
        return test;
    }

    /** Of two routes that share no input. */
    Route or(Route other) {
        Set<Branch> union = new LinkedHashSet<>(branches);
        Route restored = null;
        for (Deque<Branch> adding = new ArrayDeque<>(other.branches); !adding.isEmpty(); ) {
            Branch next = adding.pop();
            if (union.remove(new Branch(next.before, next.test.not()))) {
                restored = next.before;
                adding.addAll(restored.branches);
            } else {
                union.add(next);
            }
        }
        return restored != null && restored.branches.equals(union) ? restored : new Route(union);
    }

    /** A condition that tells this route from the rest of a wider one. */
    Truth within(Route whole) {
        if (this == whole) {
            return Truth.TRUE;
        }
        if (branches.size() != 1) {
            return condition;
        }
        Branch only = branches.iterator().next();
        return only.before.within(whole).and(only.test);
    }
}
