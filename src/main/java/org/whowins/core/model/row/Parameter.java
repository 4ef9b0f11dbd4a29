package org.whowins.core.model.row;

/** A number with a name and bounds of its own. Parameters stand first in a row, and are never sorted or dropped. */
public record Parameter(String name, int low, int high) {

    /** The same name with those of its values that lie between two numbers, or else with the one that is nearest to them. */
    Parameter between(long least, long most) {
        return new Parameter(name, clamp(least), clamp(most));
    }

    int clamp(long value) {
        return (int) Math.max(low, Math.min(high, value));
    }
}
