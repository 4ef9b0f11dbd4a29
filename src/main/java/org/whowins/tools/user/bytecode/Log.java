package org.whowins.tools.user.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;

/** What happens in a run, and where in the user's code the run is. */
final class Log {
    private final List<Event> events = new ArrayList<>();
    private String place;

    Log(String place) {
        this.place = place;
    }

    String place() {
        return place;
    }

    void moveTo(String other) {
        place = other;
    }

    /** It happens where the state is reached and the condition holds. */
    void add(State state, Event.Kind kind, String words, Truth condition) {
        if (condition != Truth.FALSE) {
            add(new Event(kind, place, words, state.route.condition().and(condition)));
        }
    }

    void add(Event event) {
        if (event.when() != Truth.FALSE) {
            events.add(event);
        }
    }

    void throwsIf(State state, Truth condition, String words) {
        add(state, Event.Kind.THROW, words, condition);
    }

    int mark() {
        return events.size();
    }

    /** Takes back what was added after a mark. */
    List<Event> takeSince(int mark) {
        List<Event> recent = events.subList(mark, events.size());
        List<Event> taken = List.copyOf(recent);
        recent.clear();
        return taken;
    }
}
