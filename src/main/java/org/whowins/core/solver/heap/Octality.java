package org.whowins.core.solver.heap;

import java.util.List;
import java.util.Optional;

/** Whether a game's moves are proved to be those of an octal code, on all its heaps. */
public sealed interface Octality {
    /** @param script SMT-LIB that is unsatisfiable */
    record Condition(String name, String words, String script) {}

    /** @param conditions what Z3 found to hold; none if the game was given as its code */
    record Shown(OctalCode code, List<Condition> conditions) implements Octality {}

    /** @param why ends a sentence after "since" */
    record NotShown(String why) implements Octality {}

    default Optional<OctalCode> ifShown() {
        return this instanceof Shown shown ? Optional.of(shown.code) : Optional.empty();
    }
}
