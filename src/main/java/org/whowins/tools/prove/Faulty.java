package org.whowins.tools.prove;

import org.whowins.core.model.Undecided;
import org.whowins.tools.user.formula.Event;

/** The code throws, overflows or does what is not read on some position, so its terms do not say what it does. */
final class Faulty extends Undecided {
    private static final long serialVersionUID = 1L;

    private final String place;
    private final boolean overflow;

    Faulty(Event fault, String position) {
        super(
                fault.kind() == Event.Kind.UNREAD ? Reason.UNREADABLE : Reason.INCONCLUSIVE,
                fault.place() + ": " + fault.words() + " at " + position);
        place = fault.place();
        overflow = fault.kind() == Event.Kind.OVERFLOW;
    }

    String place() {
        return place;
    }

    boolean isOverflow() {
        return overflow;
    }
}
