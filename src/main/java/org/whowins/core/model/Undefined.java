package org.whowins.core.model;

/** Stands for a name's value on a position where it has none, and is thrown if a rule reads it there. */
public final class Undefined extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String condition;

    /** @param condition the boolean name that tells where the value exists */
    public Undefined(String name, String condition) {
        super(name, null, false, false);
        this.condition = condition;
    }

    public String name() {
        return getMessage();
    }

    public String condition() {
        return condition;
    }
}
