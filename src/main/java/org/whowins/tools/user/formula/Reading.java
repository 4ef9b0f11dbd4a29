package org.whowins.tools.user.formula;

import java.util.List;
import org.whowins.core.smt.term.Truth;

/**
 * What a piece of code gives on a position, wherever none of its faults happens.
 *
 * @param readsState whether it looks at a field, an array or a collection that other code could change
 */
public record Reading<R>(R result, List<Event> events, boolean readsState) {
    public static <R> Reading<R> of(R result) {
        return new Reading<>(result, List.of(), false);
    }

    public List<Event> faults() {
        return events.stream().filter(Event::isFault).toList();
    }

    /** That some fault happens, for some value of the loops' counters. */
    public Truth fault() {
        return Truth.any(faults().stream().map(Event::when));
    }
}
