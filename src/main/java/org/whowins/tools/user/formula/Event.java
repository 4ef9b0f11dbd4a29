package org.whowins.tools.user.formula;

import java.util.function.UnaryOperator;
import org.whowins.core.smt.term.Truth;

/**
 * Something that happens while the code runs. It happens on a position if its condition holds for some value of the loops'
 * counters, which are the condition's other variables.
 *
 * @param place the file and the line
 * @param words what happens, such as "an int overflows"
 */
public record Event(Kind kind, String place, String words, Truth when) {
    public enum Kind {
        /** The code throws. */
        THROW,
        /** A number does not fit its type, so Java's value is not the formula's. */
        OVERFLOW,
        /** The code does something that the formula does not describe. */
        UNREAD,
        /** One side of a branch is taken. */
        BRANCH,
        /** A long loop goes round. */
        ROUND
    }

    /** After a fault the formula says nothing of what the code does. */
    public boolean isFault() {
        return kind != Kind.BRANCH && kind != Kind.ROUND;
    }

    public Event when(UnaryOperator<Truth> change) {
        return new Event(kind, place, words, change.apply(when));
    }
}
